#include "source/Changes.h"

#include "git/Git.h"
#include "source/Encoding.h"
#include "source/Indexer.h"
#include "support/Error.h"
#include "support/Tr.h"

#include <QCryptographicHash>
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

QString resolve(const QString& folder, const QString& revision, const Task& task)
{
    const QString commit =
        askGit(folder, {"rev-parse", "--verify", "--quiet", "--end-of-options", revision + "^{commit}"}, task);
    if (commit.isEmpty())
        throw Error(Tr::tr("Git finds no commit \"%1\" in %2.").arg(revision, folder));
    return commit;
}

QString commitOf(const QString& folder, const QString& base, const Task& task)
{
    if (base.isEmpty())
        return headCommit(folder, task);
    const QString commit = resolve(folder, base, task);
    const QString parting = askGit(folder, {"merge-base", commit, "HEAD"}, task);
    return parting.isEmpty() ? commit : parting;
}

/// Object names by path, below `folder`.
QHash<QString, QByteArray> blobsAt(const QString& folder, const QString& commit, const Task& task)
{
    QHash<QString, QByteArray> blobs;
    for (const QByteArray& entry : runGit(folder, {"ls-tree", "-r", "-z", commit}, task).value_or("").split('\0')) {
        const qsizetype tab = entry.indexOf('\t');
        if (const QByteArrayList fields = entry.left(tab).split(' '); fields.value(1) == "blob")
            blobs.insert(QFile::decodeName(entry.mid(tab + 1)), fields.value(2));
    }
    return blobs;
}

QByteArray blobNameOf(const QByteArray& text)
{
    return QCryptographicHash::hash("blob " + QByteArray::number(text.size()) + '\0' + text, QCryptographicHash::Sha1)
        .toHex();
}

void writeFile(const QString& path, const QByteArray& text)
{
    QFile file(path);
    if (!file.open(QIODevice::WriteOnly) || file.write(text) != text.size() || !file.flush())
        throw Error(Tr::tr("%1: it cannot be written (%2).").arg(path, file.errorString()));
}

/// Each pair's committed text: empty if it has none, and as it is now if git lacks the object.
QByteArrayList oldTextsOf(const QString& folder, const std::vector<Pair>& pairs, const Task& task)
{
    QByteArray names;
    for (const Pair& pair : pairs)
        names += pair.blob.isEmpty() ? QByteArray() : pair.blob + '\n';
    const QByteArray blobs = runGit(folder, {"cat-file", "--batch=%(objectsize)"}, task, names).value_or("");
    QByteArrayList texts;
    qsizetype position = 0;
    for (const Pair& pair : pairs) {
        QByteArray& old = texts.emplace_back();
        if (pair.blob.isEmpty())
            continue;
        const qsizetype start = blobs.indexOf('\n', position) + 1;
        bool isPresent = false;
        const qsizetype size = blobs.mid(position, start - position).trimmed().toLongLong(&isPresent);
        old = isPresent ? sourceTextOf(blobs.mid(start, size)) : pair.now;
        position = isPresent ? start + size + 1 : start;
    }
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

bool Changes::touches(const QString& file, int first, int last) const
{
    const auto changed = lines.constFind(file);
    if (changed == lines.cend())
        return false;
    const auto line = std::ranges::lower_bound(*changed, first);
    return line != changed->cend() && *line <= last;
}

bool Changes::touchesStatement(const SourceFile& file, int line) const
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

Changes findChanges(const SourceIndex& sources, const QStringList& coveredFiles, const QString& base, const Task& task)
{
    Changes changes{base};
    const QString& folder = sources.folder();
    const QString commit = commitOf(folder, base, task);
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
