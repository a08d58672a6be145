#pragma once

#include "git/Repository.h"
#include "source/SourceTree.h"

namespace faultline {

/// The project as it was committed, without the links and folders that a DiskTree leaves out too. Nothing is checked
/// out. It has no files if the project's folder is not in that commit.
class CommitTree final : public SourceTree {
public:
    /// `commit` is a full hash. Fails as Repository does.
    CommitTree(const Repository& repository, const QString& commit, const Task& task);

    /// Whether the file was committed as exactly these bytes. Nothing is read.
    bool hasBytes(const QString& path, const QByteArray& bytes) const;
    /// The texts of those files that it has and can read, with one call of git where `read` makes one for each.
    /// Fails as Repository does.
    QHash<QString, QByteArray> readAll(const QStringList& paths, const Task& task) const;

private:
    CommitTree(const Repository& repository, QHash<QString, QByteArray> blobs);

    static QStringList ownFilesAmong(QStringList paths, const QString& projectFolder);
    Content readListed(const QString& path) const override;

    Repository m_repository;
    QHash<QString, QByteArray> m_blobs;
};

} // namespace faultline
