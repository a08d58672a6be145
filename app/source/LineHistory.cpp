#include "source/LineHistory.h"

#include "git/Repository.h"
#include "source/CommitTree.h"
#include "source/Encoding.h"
#include "source/LineMap.h"
#include "support/Text.h"
#include "support/Tr.h"

namespace faultline {
namespace {

constexpr int mostLinesOfDiff = 12;

QString diffAt(const LineMap& map, int line, const QByteArray& before, const QByteArray& after)
{
    const Hunk hunk = map.hunkAt(line).value_or(Hunk());
    const int skipped =
        std::max(0, std::min(line - 1 - hunk.after - mostLinesOfDiff / 2, hunk.added - mostLinesOfDiff));
    QStringList lines;
    const auto add = [&](char sign, const QByteArray& text, int first, int count) {
        const int offset = std::max(0, std::min(skipped, count - mostLinesOfDiff));
        if (offset > 0)
            lines << "…";
        for (const QByteArray& each : text.split('\n').mid(first + offset, std::min(count, mostLinesOfDiff)))
            lines << sign + QString::fromUtf8(each).left(300);
        if (offset + mostLinesOfDiff < count)
            lines << "…";
    };
    add('-', before, hunk.before, hunk.removed);
    add('+', after, hunk.after, hunk.added);
    return lines.join('\n');
}

} // namespace

QString LineHistory::description() const
{
    if (commit.isEmpty())
        return Tr::tr("The last change to line %1 is not committed.").arg(line);
    return (mayBeOlder ? Tr::tr("Line %1 is as old as %2 “%3” of %4, where the shallow clone ends.")
                       : Tr::tr("Line %1 was last changed in %2 “%3”, on %4."))
        .arg(QString::number(line), commit.left(7), elided(withoutControlCodes(subject), 80),
             date.toString(Qt::ISODate));
}

std::optional<LineHistory> historyOfLines(const QString& projectFolder, const QString& path, LineSpan lines,
                                          const QByteArray& text, const Task& task)
{
    return emptyIfGitFails([&]() -> std::optional<LineHistory> {
        const Repository repository(projectFolder);
        const QString head = repository.findCommit("HEAD", task);
        if (head.isEmpty() || lines.line < 1 || lines.endLine > text.count('\n') + (text.endsWith('\n') ? 0 : 1))
            return std::nullopt;
        const QHash<QString, QByteArray> committed = CommitTree(repository, head, task).readAll({path}, task);
        if (committed.isEmpty())
            return std::nullopt;
        const LineMap edits(committed[path], text);
        for (int line = lines.line; line <= lines.endLine; ++line) {
            if (edits.hunkAt(line))
                return LineHistory{.diff = diffAt(edits, line, committed[path], text), .line = line};
        }
        const LineOrigin origin =
            repository.originOf(path, edits.earlier(lines.line), edits.earlier(lines.endLine), task);
        const QByteArray before = sourceTextOf(origin.before);
        const QByteArray after = sourceTextOf(origin.after);
        return LineHistory{origin.commit,
                           origin.subject,
                           origin.date,
                           origin.mayBeOlder,
                           before.isEmpty() ? QString() : diffAt({before, after}, origin.line, before, after),
                           edits.later(origin.lineAtHead)};
    });
}

} // namespace faultline
