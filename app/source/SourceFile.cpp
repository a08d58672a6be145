#include "source/SourceFile.h"

namespace faultline {

const Statement* SourceFile::statementAt(int line) const
{
    return line > 0 && line <= lineCount && statementOfLine[line] >= 0 ? &statements[statementOfLine[line]] : nullptr;
}

std::vector<int> SourceFile::statementLines(int method) const
{
    std::vector<int> lines;
    for (const Statement& statement : onLines(statements, methods[method].line, methods[method].endLine)) {
        if (methodAt(statement.line) == method && (lines.empty() || lines.back() != statement.line))
            lines.push_back(statement.line);
    }
    return lines;
}

QString SourceFile::qualifiedName(int index) const
{
    const Method& method = methods[index];
    return method.owner == 0 && !method.isLooseCode ? method.name : classes[method.owner].name + '.' + method.name;
}

QString SourceFile::lines(int first, int last) const
{
    qsizetype begin = 0;
    qsizetype end = 0;
    for (int line = 1; line <= last && end < text.size(); ++line) {
        const qsizetype lineEnd = text.indexOf('\n', end);
        end = lineEnd < 0 ? text.size() : lineEnd + 1;
        if (line < first)
            begin = end;
    }
    return QString::fromUtf8(QByteArrayView(text).sliced(begin, end - begin));
}

} // namespace faultline
