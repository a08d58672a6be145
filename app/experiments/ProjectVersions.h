#pragma once

#include "git/Repository.h"
#include "source/ChangeSet.h"
#include "source/SourceIndex.h"

namespace faultline {

/// A checkout's earlier versions, as changes to what is on disk. It only reads. Files that git does not track stay as
/// they are in every version, apart from new source files, which count as uncommitted work.
class ProjectVersions {
public:
    ProjectVersions(const SourceIndex& sources, const QString& head, const Task& task);

    const Repository& repository() const { return m_repository; }
    const QString& head() const { return m_head; }
    /// The work on disk as if it were a commit, which has no hash.
    const Commit& uncommitted() const { return m_uncommitted; }

    QList<FileChange> changesBetween(const QString& older, const QString& newer) const
    {
        return m_repository.changesBetween(older, newer, m_task);
    }
    ChangeSet changesTo(const QString& commit, bool keepsTodaysTests);
    /// A blob as it would be on disk at this path. Missing for an empty name. Throws an Error if git lacks it.
    std::optional<QByteArray> contentOf(const QByteArray& blob, const QString& path);
    std::optional<QByteArray> contentToday(const QString& path) { return contentOf(m_today.value(path), path); }
    /// The name of a blob like `product`, but with the tests that stand inside `tests`. Only `contentOf` knows it.
    QByteArray withTestsOf(const QByteArray& product, const QByteArray& tests, const QString& path);
    /// Reads many blobs with one call of git.
    void prefetch(QByteArrayList blobs);
    void prefetch(const QList<FileChange>& changes);
    bool staysAsItIs(const QString& path) const;

private:
    void readDisk(const SourceIndex& sources);

    const Repository m_repository;
    const QString m_head;
    const Task& m_task;
    /// The blob that each file on disk would be.
    QHash<QString, QByteArray> m_today;
    /// Git turns the line ends of these into CRLF as it checks them out.
    QSet<QString> m_converted;
    /// Too large to read, or kept by Git LFS. They stay as they are.
    QSet<QString> m_untouched;
    QHash<QByteArray, QByteArray> m_contents;
    Commit m_uncommitted;
};

} // namespace faultline
