#include "source/Fix.h"

#include "source/CommitTree.h"
#include "source/Indexer.h"
#include "source/InlineTests.h"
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

QString marked(char mark, const QStringList& wholeLines)
{
    QString text;
    for (const QString& line : wholeLines)
        text += mark + line + (line.endsWith('\n') ? "" : "\n\\ No newline at end of file\n");
    return text;
}

/// `versions` has every file that may have been different when the bug was there, and `now` supplies the others.
Fix fixFrom(const QMap<QString, Fix::File>& versions, std::shared_ptr<const SourceTree> now, const QString& origin)
{
    Fix fix;
    QHash<QString, QByteArray> textsBefore;
    for (const auto& [path, file] : versions.asKeyValueRange()) {
        if (isTestPath(path) || file.before.isEmpty())
            continue;
        textsBefore.insert(path, file.before);
        // Tests beside the code are left out too, in a way that moves none of the bug's lines.
        const QByteArray after = mayHoldInlineTests(path) && file.before != file.after
                                     ? withInlineTestsOf(path, file.after, file.before)
                                     : file.after;
        if (file.before != after)
            fix.files.insert(path, {file.before, after});
    }
    if (fix.files.isEmpty())
        throw Error(ErrorCode::NothingToDo,
                    Tr::tr("%1: it changes none of the project's source, tests apart.").arg(origin));
    fix.treeBefore = std::make_shared<const SavedTree>(std::move(textsBefore), std::move(now));
    return fix;
}

/// The source files that differ at a revision from what `sources` has, as they were then: empty for one that was not
/// there. Only those are read from git.
QHash<QString, QByteArray> sourceDifferingAt(const QString& revision, const SourceIndex& sources, const Task& task)
{
    const Repository repository(sources.folder());
    const CommitTree commit(repository, repository.requireCommit(revision, task), task);
    QStringList differing;
    for (const QString& path : commit.paths()) {
        task.throwIfCancelled();
        if (isIndexable(path) && !commit.hasBytes(path, sources.textOf(path)))
            differing << path;
    }
    QHash<QString, QByteArray> texts = commit.readAll(differing, task);
    for (const QString& path : std::as_const(differing)) {
        // Its bytes may differ only in their line ends or encoding.
        if (texts.value(path) == sources.textOf(path))
            texts.remove(path);
    }
    for (const QString& path : sources.paths()) {
        if (isIndexable(path) && !commit.contains(path))
            texts.insert(path, {});
    }
    return texts;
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
                const char markOfOtherSide = side == 0 ? '+' : '-';
                if (!line.startsWith('\\') && !line.startsWith(markOfOtherSide)) {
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

/// The text before and after the hunks, whichever of the two `now` is.
std::optional<Fix::File> versionsAround(const QByteArray& now, const QList<PatchHunk>& hunks)
{
    // A hunk's longer side is tried first, as the shorter may fit either way.
    const std::array<QStringList, 2>& sides = hunks.first().sides;
    const int longer = sides[1].size() > sides[0].size() ? 1 : 0;
    for (const int from : {longer, 1 - longer}) {
        if (const std::optional<QByteArray> other = applied(now, hunks, from))
            return from == 0 ? Fix::File{now, *other} : Fix::File{*other, now};
    }
    return std::nullopt;
}

} // namespace

QList<Hunk> Fix::File::hunks() const
{
    return diff(linesOf(before), linesOf(after));
}

QString Fix::patch() const
{
    QString text;
    for (const auto& [path, file] : files.asKeyValueRange()) {
        const QStringList before = wholeLinesOf(file.before);
        const QStringList after = wholeLinesOf(file.after);
        const QList<Hunk> hunks = diff(before, after);
        text += "--- a/" + path + "\n+++ b/" + path + '\n';
        const auto endOf = [](const Hunk& hunk) { return hunk.before + hunk.removed; };
        for (qsizetype first = 0, last = 0; first < hunks.size(); first = ++last) {
            // Changes whose surroundings would touch go under one heading.
            while (last + 1 < hunks.size() && hunks[last + 1].before - endOf(hunks[last]) <= 2 * contextLines)
                ++last;
            const int lead = std::min(contextLines, hunks[first].before);
            const int tail = std::min(contextLines, int(before.size()) - endOf(hunks[last]));
            int shown = hunks[first].before - lead;
            const int start = hunks[first].after - lead;
            text += QString("@@ -%1,%2 +%3,%4 @@\n")
                        .arg(shown + 1)
                        .arg(endOf(hunks[last]) + tail - shown)
                        .arg(start + 1)
                        .arg(hunks[last].after + hunks[last].added + tail - start);
            for (const Hunk& hunk : hunks.mid(first, last + 1 - first)) {
                text += marked(' ', before.mid(shown, hunk.before - shown)) +
                        marked('-', before.mid(hunk.before, hunk.removed)) +
                        marked('+', after.mid(hunk.after, hunk.added));
                shown = endOf(hunk);
            }
            text += marked(' ', before.mid(shown, tail));
        }
    }
    return text;
}

QString withoutIgnoredFiles(const QString& patch, const IgnoreRules& rules, const Task& task)
{
    static const QRegularExpression start(R"(^(?=--- a/(.*)\n\+\+\+ b/\1$))", QRegularExpression::MultilineOption);
    QMap<QString, QString> parts;
    for (const QString& part : patch.split(start, Qt::SkipEmptyParts))
        parts[part.section('\n', 0, 0).mid(qstrlen("--- a/"))] = part;
    parts.remove({});
    QString kept;
    for (const QString& path : rules.notIgnored(parts.keys(), task))
        kept += parts[path];
    return kept;
}

Fix fixInCommit(const SourceIndex& sources, const QString& revision, const Task& task)
{
    const QHash<QString, QByteArray> after = sourceDifferingAt(revision, sources, task);
    const QHash<QString, QByteArray> before = sourceDifferingAt(revision + '^', sources, task);
    QMap<QString, Fix::File> versions;
    for (const QString& path : before.keys() + after.keys()) {
        const QByteArray now = sources.textOf(path);
        versions.insert(path, {before.value(path, now), after.value(path, now)});
    }
    return fixFrom(versions, sources.tree(), revision);
}

Fix fixInPatch(const SourceIndex& sources, const QString& path)
{
    const QMap<QString, QList<PatchHunk>> files = parsePatch(withoutControlCodes(readText(path, maxPatchBytes)));
    QMap<QString, Fix::File> versions;
    for (const auto& [named, hunks] : files.asKeyValueRange()) {
        const QString file = sources.contains(named.mid(2)) ? named.mid(2) : sources.matcher().match(named).file();
        if (file.isEmpty() || isTestPath(file))
            continue;
        const std::optional<Fix::File> both = versionsAround(sources.textOf(file), hunks);
        if (!both)
            throw Error(ErrorCode::BadInput,
                        Tr::tr("%1: it does not fit %2, either forwards or backwards.").arg(path, file));
        versions.insert(file, *both);
    }
    return fixFrom(versions, sources.tree(), path);
}

Fix fixInWorkingTree(const SourceIndex& sources, const Task& task)
{
    const QHash<QString, QByteArray> committed = sourceDifferingAt("HEAD", sources, task);
    QMap<QString, Fix::File> versions;
    for (const auto& [path, before] : committed.asKeyValueRange())
        versions.insert(path, {before, sources.textOf(path)});
    return fixFrom(versions, sources.tree(), Tr::tr("The working tree"));
}

Fix fixSinceRead(const SourceIndex& sources, const Task& task)
{
    const auto disk = std::make_shared<const DiskTree>(sources.folder(), task);
    QMap<QString, Fix::File> versions;
    for (const SourceFile* file : sources.loadedFiles())
        versions.insert(file->path, {file->text, disk->read(file->path).text});
    return fixFrom(versions, disk, Tr::tr("The working tree"));
}

} // namespace faultline
