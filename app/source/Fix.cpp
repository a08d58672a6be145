#include "source/Fix.h"

#include "git/IgnoredFiles.h"
#include "source/ChangedLines.h"
#include "support/Diff.h"
#include "support/Error.h"
#include "support/Files.h"
#include "support/Text.h"
#include "support/Tr.h"

#include <QRegularExpression>
#include <QStringDecoder>

namespace faultline {
namespace {

constexpr int contextLines = 3;
constexpr qint64 maxPatchBytes = 16 << 20;

QStringList linesOf(const QByteArray& text)
{
    return QString::fromUtf8(text).split('\n');
}

/// Each with its end, if it has one, and the first with any byte order mark.
QStringList wholeLinesOf(const QByteArray& text)
{
    static const QRegularExpression afterEnd(R"((?<=\n))");
    const QString decoded = QStringDecoder(QStringConverter::Utf8, QStringConverter::Flag::ConvertInitialBom)(text);
    return decoded.split(afterEnd, Qt::SkipEmptyParts);
}

void add(Fix& fix, const QString& path, const QByteArray& before, const QByteArray& after)
{
    if (isTestPath(path) || before.isEmpty())
        return;
    fix.textsBefore[path] = before;
    if (before != after)
        fix.files[path] = {before, after};
}

Fix found(Fix fix, const QString& where)
{
    if (fix.files.isEmpty())
        throw Error(ErrorCode::NothingToDo,
                    Tr::tr("%1: it changes none of the project's source, tests apart.").arg(where));
    return fix;
}

/// Editors and mail programs add and remove spaces at the ends of a patch's lines.
QString withoutTrailingSpace(QString line)
{
    while (!line.isEmpty() && line.back().isSpace())
        line.chop(1);
    return line;
}

struct PatchHunk {
    int line = 0;
    /// Before and after.
    std::array<QStringList, 2> sides;
};

QMap<QString, QList<PatchHunk>> parsePatch(const QString& text)
{
    static const QRegularExpression head(R"(^@@ -(\d+)(?:,(\d+))? \+\d+(?:,(\d+))? @@)");
    QMap<QString, QList<PatchHunk>> files;
    QString path;
    std::array<int, 2> left{};
    for (const QString& line : text.split('\n')) {
        if (left[0] > 0 || left[1] > 0) {
            for (const int side : {0, 1}) {
                if (!line.startsWith('\\') && !line.startsWith("+-"[side])) {
                    files[path].last().sides[side] << withoutTrailingSpace(line.mid(1));
                    --left[side];
                }
            }
        } else if (line.startsWith("+++ ")) {
            path = line.mid(4).section('\t', 0, 0).trimmed().replace('\\', '/');
        } else if (const QRegularExpressionMatch match = head.match(line); match.hasMatch()) {
            files[path] << PatchHunk{match.captured(1).toInt()};
            for (const int side : {0, 1})
                left[side] = match.hasCaptured(2 + side) ? match.captured(2 + side).toInt() : 1;
        }
    }
    return files;
}

/// Turns side `from` of each hunk into the other, at the nearest place where it fits.
std::optional<QByteArray> applied(const QByteArray& text, const QList<PatchHunk>& hunks, int from)
{
    QStringList lines = linesOf(text);
    const auto isSame = [](const QString& ofPatch, const QString& ofFile) {
        return ofPatch == withoutTrailingSpace(ofFile);
    };
    for (auto hunk = hunks.rbegin(); hunk != hunks.rend(); ++hunk) {
        const QStringList& old = hunk->sides[from];
        qsizetype best = -1;
        for (qsizetype start = 0; start + old.size() <= lines.size(); ++start) {
            const bool isNearer = best < 0 || std::abs(start + 1 - hunk->line) <= std::abs(best + 1 - hunk->line);
            if (isNearer && std::equal(old.begin(), old.end(), lines.cbegin() + start, isSame))
                best = start;
        }
        if (best < 0)
            return std::nullopt;
        // Only what differs is replaced, so that the lines around it stay as the file has them.
        const QStringList& other = hunk->sides[1 - from];
        for (const Hunk& change : diff(old, other))
            lines = lines.first(best + change.after) + other.mid(change.after, change.added) +
                    lines.sliced(best + change.after + change.removed);
    }
    return lines.join('\n').toUtf8();
}

} // namespace

QList<int> Fix::File::changedLines() const
{
    QList<int> lines;
    for (const Hunk& hunk : diff(linesOf(before), linesOf(after))) {
        for (int line = hunk.before + (hunk.removed > 0); line <= hunk.before + std::max(hunk.removed, 1); ++line)
            lines << line;
    }
    return lines;
}

QString Fix::patch() const
{
    QString text;
    for (const auto& [path, file] : files.asKeyValueRange()) {
        const QStringList before = wholeLinesOf(file.before);
        const QStringList after = wholeLinesOf(file.after);
        const QList<Hunk> hunks = diff(before, after);
        text += "--- a/" + path + "\n+++ b/" + path + '\n';
        for (int index = 0, shown = 0; index < hunks.size(); ++index) {
            const Hunk& hunk = hunks[index];
            const int end = hunk.before + hunk.removed;
            const int lead = std::min(contextLines, hunk.before - shown);
            const int tail = std::clamp((index + 1 < hunks.size() ? hunks[index + 1].before : int(before.size())) - end,
                                        0, contextLines);
            text += QString("@@ -%1,%2 +%3,%4 @@\n")
                        .arg(hunk.before - lead + 1)
                        .arg(lead + hunk.removed + tail)
                        .arg(hunk.after - lead + 1)
                        .arg(lead + hunk.added + tail);
            for (const auto& [mark, lines] : {std::pair(' ', before.mid(hunk.before - lead, lead)),
                                              {'-', before.mid(hunk.before, hunk.removed)},
                                              {'+', after.mid(hunk.after, hunk.added)},
                                              {' ', before.mid(end, tail)}}) {
                for (const QString& line : lines)
                    text += mark + line + (line.endsWith('\n') ? "" : "\n\\ No newline at end of file\n");
            }
            shown = end + tail;
        }
    }
    return text;
}

QString withoutIgnoredFiles(const QString& patch, const QString& projectFolder, const Task& task)
{
    static const QRegularExpression start(R"(^(?=--- a/(.*)\n\+\+\+ b/\1$))", QRegularExpression::MultilineOption);
    QMap<QString, QString> parts;
    for (const QString& part : patch.split(start, Qt::SkipEmptyParts))
        parts[part.section('\n', 0, 0).mid(qstrlen("--- a/"))] = part;
    parts.remove({});
    QString kept;
    for (const QString& path : notIgnored(projectFolder, parts.keys(), task))
        kept += parts[path];
    return kept;
}

Fix fixInCommit(const SourceIndex& sources, const QString& revision, const Task& task)
{
    const QHash<QString, QByteArray> after = textsAt(sources, revision, task);
    const QHash<QString, QByteArray> before = textsAt(sources, revision + '^', task);
    Fix fix;
    for (const QString& path : before.keys() + after.keys()) {
        const auto textIn = [&](const QHash<QString, QByteArray>& texts) {
            return texts.contains(path) ? texts[path] : sources.textOf(path);
        };
        add(fix, path, textIn(before), textIn(after));
    }
    return found(fix, revision);
}

Fix fixInPatch(const SourceIndex& sources, const QString& path)
{
    Fix fix;
    const QMap<QString, QList<PatchHunk>> files = parsePatch(withoutControlCodes(readText(path, maxPatchBytes)));
    for (const auto& [named, hunks] : files.asKeyValueRange()) {
        const QString file = sources.contains(named.mid(2)) ? named.mid(2) : sources.matcher().match(named).file();
        if (file.isEmpty() || isTestPath(file))
            continue;
        const QByteArray now = sources.textOf(file);
        // A hunk's longer side is tried first, as the shorter may fit either way.
        const int first = hunks.first().sides[1].size() > hunks.first().sides[0].size();
        const int from = applied(now, hunks, first) ? first : 1 - first;
        const std::optional<QByteArray> other = applied(now, hunks, from);
        if (!other)
            throw Error(ErrorCode::BadInput,
                        Tr::tr("%1: it does not fit %2, either forwards or backwards.").arg(path, file));
        add(fix, file, from == 0 ? now : *other, from == 0 ? *other : now);
    }
    return found(fix, path);
}

Fix fixInWorkingTree(const SourceIndex& sources, const Task& task)
{
    Fix fix;
    const QHash<QString, QByteArray> committed = textsAt(sources, "HEAD", task);
    for (const auto& [path, before] : committed.asKeyValueRange())
        add(fix, path, before, sources.textOf(path));
    return found(fix, Tr::tr("The working tree"));
}

Fix fixSinceRead(const SourceIndex& sources, const Task& task)
{
    const SourceIndex onDisk(sources.folder(), task);
    Fix fix;
    for (const SourceFile* file : sources.loadedFiles())
        add(fix, file->path, file->text, onDisk.textOf(file->path));
    return found(fix, Tr::tr("The working tree"));
}

} // namespace faultline
