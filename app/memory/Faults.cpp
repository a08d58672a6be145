#include "memory/Faults.h"

#include "source/Indexer.h"

#include <QRegularExpression>
#include <QSet>

namespace faultline {
namespace {

/// `first` counts from 0, as in a Hunk.
QList<int> codeLinesAmong(const SourceFile& file, int first, int count)
{
    QList<int> lines;
    for (int line = first + 1; line <= first + count; ++line) {
        if (line <= file.lineCount && file.holdsCode(line))
            lines << line;
    }
    return lines;
}

/// The nearest line with code above the hunk, and the nearest below it.
QList<int> codeLinesAround(const SourceFile& file, const Hunk& hunk)
{
    QList<int> lines;
    for (const auto& [start, step] : {std::pair(hunk.before, -1), {hunk.before + hunk.removed + 1, 1}}) {
        int line = start;
        while (line >= 1 && line <= file.lineCount && !file.holdsCode(line))
            line += step;
        if (line >= 1 && line <= file.lineCount)
            lines << line;
    }
    return lines;
}

/// What is left of some lines without their layout: their text without white space, how deep their statements are, and
/// their tokens.
QStringList withoutLayout(const SourceFile& file, int first, int count)
{
    static const QRegularExpression layout(R"(,\s*\n\s*(?=[)\]}])|\s+)");
    QStringList parts = {count > 0 ? file.lines(first + 1, first + count).remove(layout) : QString()};
    for (const Statement& statement : onLines(file.statements, first + 1, first + count))
        parts << QString::number(statement.depth);
    for (const Token& token : onLines(file.tokens, first + 1, first + count))
        parts << toString(token.text);
    return parts;
}

/// Blank lines in a long string are its text.
bool changesOnlyLayout(const Hunk& hunk, const SourceFile& before, const SourceFile& after)
{
    const auto stringAbove = [](const SourceFile& file, int line) {
        const std::span<const Token> above = onLines(file.tokens, 1, line);
        return !above.empty() && above.back().kind == TokenKind::String ? above.back().text : std::string_view();
    };
    return before.isParsed && stringAbove(before, hunk.before) == stringAbove(after, hunk.after) &&
           withoutLayout(before, hunk.before, hunk.removed) == withoutLayout(after, hunk.after, hunk.added);
}

/// For code that was missing altogether.
Fault faultOfClass(const SourceFile& file, const QString& name, int lineOfGap)
{
    const auto looseCode = std::ranges::find_if(file.methods, [&](const Method& method) {
        return method.isLooseCode && file.classes[method.owner].name == name;
    });
    return faultIn({&file, looseCode == file.methods.end() ? 0 : int(looseCode - file.methods.begin())},
                   {std::max(1, lineOfGap)});
}

} // namespace

Fault faultIn(MethodRef method, QList<int> lines)
{
    if (lines.isEmpty()) {
        const std::vector<int> all = method.file->statementLines(method.index);
        lines = all.empty() ? QList{method->line} : QList<int>(all.begin(), all.end());
    }
    return {method.file->path, method->line, method->endLine, lines, method.qualifiedName()};
}

QList<Fault> faultsOf(const Fix::File& change, const SourceFile& before)
{
    const std::unique_ptr<SourceFile> after = indexSource(before.path, change.after);
    QMap<int, QList<int>> byMethod;
    QList<Fault> missing;
    for (const Hunk& hunk : change.hunks()) {
        if (changesOnlyLayout(hunk, before, *after))
            continue;
        const QList<int> added = codeLinesAmong(*after, hunk.after, hunk.added);
        QList<int> lines = codeLinesAmong(before, hunk.before, hunk.removed);
        if (lines.isEmpty() && !added.isEmpty()) {
            // The neighbours of a new method are innocent.
            QSet<QString> grown;
            for (const int line : added)
                grown << after->qualifiedName(after->methodAt(line));
            lines = codeLinesAround(before, hunk);
            lines.removeIf([&](int line) { return !grown.contains(before.qualifiedName(before.methodAt(line))); });
            if (lines.isEmpty())
                missing << faultOfClass(before, MethodRef{after.get(), after->methodAt(added[0])}.owner().name,
                                        hunk.before);
        }
        for (const int line : std::as_const(lines)) {
            if (QList<int>& known = byMethod[before.methodAt(line)]; !known.contains(line))
                known << line;
        }
    }
    QList<Fault> faults;
    for (const auto& [method, lines] : byMethod.asKeyValueRange())
        faults << faultIn({&before, method}, lines);
    return faults.isEmpty() ? missing.mid(0, 1) : faults;
}

QList<Fault> faultsOf(const Fix& fix, const SourceIndex& sources)
{
    QList<Fault> faults;
    for (const auto& [path, change] : fix.files.asKeyValueRange()) {
        if (const SourceFile& file = sources.file(path); file.text == change.before)
            faults << faultsOf(change, file);
    }
    return faults;
}

} // namespace faultline
