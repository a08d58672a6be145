#include "source/ChangedLines.h"

#include "git/Blobs.h"
#include "git/Git.h"
#include "source/Encoding.h"
#include "source/Indexer.h"
#include "support/Error.h"
#include "support/Tr.h"

#include <QDir>
#include <QRegularExpression>
#include <QTemporaryDir>

namespace faultline {
namespace {

struct Pair {
    QString path;
    QByteArray blob;
    QByteArray now;
};

QString askGit(const QString& folder, const QStringList& arguments, const Task& task)
{
    return QString::fromLatin1(runGit(folder, arguments, task).value_or("").trimmed());
}

QString cureIfShallow(const QString& folder, const Task& task)
{
    if (askGit(folder, {"rev-parse", "--is-shallow-repository"}, task) != "true")
        return {};
    return Tr::tr("This is a shallow clone. Deepen it with: %1").arg("git fetch --unshallow");
}

QString resolve(const QString& folder, const QString& revision, const Task& task)
{
    const QString commit =
        askGit(folder, {"rev-parse", "--verify", "--quiet", "--end-of-options", revision + "^{commit}"}, task);
    if (!commit.isEmpty())
        return commit;
    if (const QString why = whyGitRefuses(folder, task); !why.isEmpty())
        throw Error(ErrorCode::ToolFailed, why);
    throw Error(ErrorCode::NotFound,
                (Tr::tr("Git finds no commit \"%1\" in %2.").arg(revision, folder) + ' ' + cureIfShallow(folder, task))
                    .trimmed());
}

/// Fills in the problem where git cannot tell.
QString commitOf(const QString& folder, ChangedLines& changes, const Task& task)
{
    if (!changes.base.isEmpty()) {
        const QString parting = askGit(folder, {"merge-base", resolve(folder, changes.base, task), "HEAD"}, task);
        if (!parting.isEmpty())
            return parting;
        // Comparing with the base's tip instead would raise other people's work.
        changes.problem =
            (Tr::tr("Git cannot tell where \"%1\" and HEAD parted, so only uncommitted lines count as changed.")
                 .arg(std::exchange(changes.base, {})) +
             ' ' + cureIfShallow(folder, task))
                .trimmed();
    }
    const QString head = headCommit(folder, task);
    if (const QString why = head.isEmpty() ? whyGitRefuses(folder, task) : QString(); !why.isEmpty())
        changes.problem = Tr::tr("Recent changes are not known.") + ' ' + why;
    return head;
}

void writeFile(const QString& path, const QByteArray& text)
{
    QFile file(path);
    if (!file.open(QIODevice::WriteOnly) || file.write(text) != text.size() || !file.flush())
        throw cannotWrite(path, file.errorString());
}

/// Each pair's committed text: empty if it has none, and as it is now if git lacks the object.
QByteArrayList oldTextsOf(const QString& folder, const std::vector<Pair>& pairs, const Task& task)
{
    QByteArrayList names;
    for (const Pair& pair : pairs)
        names << pair.blob;
    const QHash<QByteArray, QByteArray> blobs = readBlobs(folder, names, task);
    QByteArrayList texts;
    for (const Pair& pair : pairs)
        texts << (pair.blob.isEmpty() || blobs.contains(pair.blob) ? sourceTextOf(blobs[pair.blob]) : pair.now);
    return texts;
}

/// Git compares copies outside the repository, where none of its filters or diff programs apply.
QByteArray diffOf(const QString& folder, const std::vector<Pair>& pairs, const Task& task)
{
    const QByteArrayList old = oldTextsOf(folder, pairs, task);
    const QTemporaryDir scratch;
    QDir(scratch.path()).mkdir("old");
    QDir(scratch.path()).mkdir("new");
    for (qsizetype index = 0; index < old.size(); ++index) {
        writeFile(scratch.filePath("old/" + QString::number(index)), old[index]);
        writeFile(scratch.filePath("new/" + QString::number(index)), pairs[index].now);
    }
    return runGit(scratch.path(),
                  {"diff", "--no-index", "--no-ext-diff", "--no-textconv", "--no-color", "--no-renames", "--no-prefix",
                   "--text", "--ignore-space-at-eol", "--unified=0", "--inter-hunk-context=0", "old", "new"},
                  task)
        .value_or("");
}

} // namespace

bool ChangedLines::touches(const QString& file, int first, int last) const
{
    const auto changed = lines.constFind(file);
    if (changed == lines.cend())
        return false;
    const auto line = std::ranges::lower_bound(*changed, first);
    return line != changed->cend() && *line <= last;
}

bool ChangedLines::touchesStatement(const SourceFile& file, int line) const
{
    const Statement* statement = file.statementAt(line);
    return touches(file.path, line, statement ? statement->headEnd : line);
}

QString headCommit(const QString& folder, const Task& task)
{
    return askGit(folder, {"rev-parse", "--verify", "--quiet", "HEAD^{commit}"}, task);
}

QHash<QString, QByteArray> textsAt(const SourceIndex& sources, const QString& revision, const Task& task)
{
    const QHash<QString, QByteArray> blobs = blobsAt(sources.folder(), resolve(sources.folder(), revision, task), task);
    std::vector<Pair> pairs;
    for (const auto& [path, blob] : blobs.asKeyValueRange()) {
        task.throwIfCancelled();
        if (QByteArray now = isIndexable(path) ? sources.textOf(path) : "";
            isIndexable(path) && blobNameOf(now) != blob)
            pairs.push_back({path, blob, std::move(now)});
    }
    QHash<QString, QByteArray> texts;
    for (size_t index = 0; const QByteArray& old : oldTextsOf(sources.folder(), pairs, task)) {
        if (const Pair& pair = pairs[index++]; old != pair.now)
            texts.insert(pair.path, old);
    }
    for (const QString& path : sources.paths()) {
        if (isIndexable(path) && !blobs.contains(path))
            texts.insert(path, {});
    }
    return texts;
}

ChangedLines findChangedLines(const SourceIndex& sources, const QStringList& coveredFiles, const QString& base,
                              const Task& task)
{
    ChangedLines changes{base};
    const QString& folder = sources.folder();
    const QString commit = commitOf(folder, changes, task);
    const QHash<QString, QByteArray> blobs =
        commit.isEmpty() ? QHash<QString, QByteArray>() : blobsAt(folder, commit, task);
    // A project that merely lies inside some other checkout has no history there.
    if (blobs.isEmpty())
        return changes;
    task.report(Tr::tr("Looking for recent changes"));

    const QSet<QString> covered(coveredFiles.begin(), coveredFiles.end());
    const QStringList listed =
        QFile::decodeName(runGit(folder, {"ls-files", "-z", "--cached", "--others", "--exclude-standard"}, task)
                              .value_or("")
                              .replace('\0', '\n'))
            .split('\n');
    std::vector<Pair> pairs;
    for (const QString& path : listed) {
        task.throwIfCancelled();
        if (!sources.contains(path) || !(isIndexable(path) || covered.contains(path)))
            continue;
        if (QByteArray now = sources.textOf(path); !now.isEmpty() && blobNameOf(now) != blobs.value(path))
            pairs.push_back({path, blobs.value(path), std::move(now)});
    }
    if (pairs.empty())
        return changes;

    static const QRegularExpression record(R"(^(?:diff --git old/(\d+) |@@ -\S+ \+(\d+)(?:,(\d+))? @@))",
                                           QRegularExpression::MultilineOption);
    QString path;
    for (const QRegularExpressionMatch& match : record.globalMatch(QString::fromLatin1(diffOf(folder, pairs, task)))) {
        if (match.hasCaptured(1)) {
            path = pairs.at(match.captured(1).toInt()).path;
            continue;
        }
        const int first = match.captured(2).toInt();
        const int count = match.hasCaptured(3) ? match.captured(3).toInt() : 1;
        QList<int>& lines = changes.lines[path];
        for (int line = std::max(first, lines.isEmpty() ? 1 : lines.last() + 1); line < first + (count ? count : 2);
             ++line)
            lines << line;
    }
    return changes;
}

} // namespace faultline
