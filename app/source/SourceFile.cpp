#include "source/SourceFile.h"

namespace faultline {

const Statement* SourceFile::statementAt(int line) const
{
    return line > 0 && line <= lineCount && statementOfLine[line] >= 0 ? &statements[statementOfLine[line]] : nullptr;
}

LineSpan SourceFile::statementSpan(int line) const
{
    const Statement* statement = statementAt(line);
    if (!statement) {
        // After a callback's body, the statement that it was given to goes on.
        int index = int(std::ranges::upper_bound(statements, line, {}, &Statement::line) - statements.begin()) - 1;
        while (index >= 0 && statements[index].endLine < line)
            index = statements[index].parent;
        if (index >= 0 && !statements[index].isCompound())
            statement = statementAt(statements[index].line);
    }
    if (!statement || methodAt(statement->line) != methodAt(line))
        return {line, line};
    const auto next = std::ranges::upper_bound(statements, statement->line, {}, &Statement::line);
    int last = std::min(statement->headEnd, next == statements.end() ? lineCount : next->line - 1);
    // Comments and blank lines may lie between a head and its body.
    if (const std::span<const Token> own = onLines(tokens, statement->line, last); last < statement->endLine)
        last = own.empty() ? statement->line : own.back().line;
    return {statement->line, last};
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

bool SourceFile::isLocal(int index, std::string_view name) const
{
    const Method& method = methods[index];
    return !method.isLooseCode &&
           std::ranges::any_of(onLines(writes, method.line, method.endLine),
                               [&](const Write& write) { return write.name == name && write.declares(*language); });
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

bool SourceFile::holdsCode(int line) const
{
    return !isParsed || statementAt(line) || !onLines(tokens, line, line).empty();
}

} // namespace faultline
