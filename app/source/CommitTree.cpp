#include "source/CommitTree.h"

#include "source/Encoding.h"
#include "support/Tr.h"

#include <QDir>

namespace faultline {

CommitTree::CommitTree(const Repository& repository, const QString& commit, const Task& task)
    : CommitTree(repository, repository.blobsAt(commit, task))
{
}

CommitTree::CommitTree(const Repository& repository, QHash<QString, QByteArray> blobs)
    : SourceTree(repository.folder(), ownFilesAmong(blobs.keys(), QDir(repository.folder()).absolutePath())),
      m_repository(repository), m_blobs(std::move(blobs))
{
}

QStringList CommitTree::ownFilesAmong(QStringList paths, const QString& projectFolder)
{
    QHash<QString, bool> isFolderLeftOut;
    paths.removeIf([&](const QString& path) {
        for (qsizetype slash = path.indexOf('/'); slash >= 0; slash = path.indexOf('/', slash + 1)) {
            const QString folder = path.left(slash);
            if (!isFolderLeftOut.contains(folder))
                isFolderLeftOut.insert(folder, isLeftOut(projectFolder + '/' + folder));
            if (isFolderLeftOut.value(folder))
                return true;
        }
        return false;
    });
    paths.sort();
    return paths;
}

bool CommitTree::hasBytes(const QString& path, const QByteArray& bytes) const
{
    return contains(path) && m_blobs.value(path) == blobNameOf(bytes);
}

QHash<QString, QByteArray> CommitTree::readAll(const QStringList& paths, const Task& task) const
{
    QHash<QString, QByteArray> names;
    for (const QString& path : paths) {
        if (contains(path))
            names.insert(path, m_blobs.value(path));
    }
    const QHash<QByteArray, QByteArray> contents = m_repository.readBlobs(names.values(), task);
    QHash<QString, QByteArray> texts;
    for (const auto& [path, name] : names.asKeyValueRange()) {
        if (contents.contains(name) && contents[name].size() <= maxFileBytes)
            texts.insert(path, sourceTextOf(contents[name]));
    }
    return texts;
}

SourceTree::Content CommitTree::readListed(const QString& path) const
{
    const QByteArray name = m_blobs.value(path);
    QString cause = Tr::tr("git does not have its content");
    try {
        const QHash<QByteArray, QByteArray> contents = m_repository.readBlobs({name}, Task());
        if (contents.contains(name))
            return contents[name].size() > maxFileBytes ? tooLarge(path) : Content{sourceTextOf(contents[name])};
    } catch (const Error& error) {
        cause = error.message();
    }
    return {.problem = Tr::tr("%1 cannot be read (%2).").arg(path, cause)};
}

} // namespace faultline
