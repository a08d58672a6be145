#include "collect/WatchedMethods.h"

#include "collect/SuitePass.h"

namespace faultline {

void WatchedMethods::writeForHelper(const QString& projectFolder) const
{
    QStringList rows;
    for (const MethodRef method : methods) {
        QStringList lines;
        for (const int line : method.file->statementLines(method.index))
            lines << QString::number(line);
        rows << QStringList{QString::number(method->line), QString::number(method->endLine), lines.join(' '),
                            namesIn(method).join(' '), projectFolder + '/' + method.file->path}
                    .join('\t');
    }
    writeLines(folder + "/watch", rows);
}

QStringList namesIn(MethodRef method)
{
    QStringList names;
    for (const Token& token : onLines(method.file->tokens, method->line, method->endLine)) {
        if (token.isIdentifier())
            names << toString(token.text);
    }
    names.removeDuplicates();
    return names;
}

} // namespace faultline
