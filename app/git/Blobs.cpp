#include "git/Blobs.h"

#include "git/Git.h"

#include <QCryptographicHash>
#include <QFile>

namespace faultline {
namespace {

/// A checkout is seldom further from its CI's run than this, and the search stays quick in a long history.
constexpr int commitsSearched = 300;
constexpr int versionsOfFile = 10;

} // namespace

QByteArray blobNameOf(const QByteArray& content)
{
    return QCryptographicHash::hash("blob " + QByteArray::number(content.size()) + '\0' + content,
                                    QCryptographicHash::Sha1)
        .toHex();
}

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

QHash<QByteArray, QByteArray> readBlobs(const QString& folder, QByteArrayList names, const Task& task)
{
    names.removeAll(QByteArray());
    QHash<QByteArray, QByteArray> contents;
    if (names.isEmpty())
        return contents;
    const QByteArray output =
        runGit(folder, {"cat-file", "--batch=%(objectsize)"}, task, names.join('\n') + '\n').value_or("");
    for (qsizetype position = 0; const QByteArray& name : std::as_const(names)) {
        const qsizetype start = output.indexOf('\n', position) + 1;
        bool isPresent = false;
        const qsizetype size = output.mid(position, start - position).trimmed().toLongLong(&isPresent);
        if (isPresent)
            contents.insert(name, output.mid(start, size));
        position = isPresent ? start + size + 1 : start;
    }
    return contents;
}

QHash<QString, QByteArrayList> recentBlobsOf(const QString& folder, const QStringList& paths, const Task& task)
{
    QHash<QString, QByteArrayList> blobs;
    for (const QString& path : paths)
        blobs.insert(path, {});
    const QByteArray commits =
        runGit(folder, {"rev-list", "--all", "--max-count=" + QString::number(commitsSearched)}, task).value_or("");
    const QByteArrayList fields =
        runGit(folder, {"diff-tree", "--stdin", "--no-commit-id", "--relative", "--no-renames", "--raw", "-r", "-z"},
               task, commits)
            .value_or("")
            .split('\0');
    // Each change is ":mode mode before after status", and then its path.
    for (qsizetype index = 0; index + 1 < fields.size(); index += 2) {
        const auto versions = blobs.find(QFile::decodeName(fields[index + 1]));
        if (versions == blobs.end())
            continue;
        const QByteArrayList change = fields[index].split(' ');
        for (const QByteArray& blob : {change.value(3), change.value(2)}) {
            if (versions->size() < versionsOfFile && !versions->contains(blob))
                *versions << blob;
        }
    }
    return blobs;
}

} // namespace faultline
