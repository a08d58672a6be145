#pragma once

#include "support/Error.h"
#include "support/Task.h"

#include <QDateTime>
#include <QHash>
#include <QStringList>

namespace faultline {

/// What a commit did to one regular file. A blob's name is empty on the side that has no file.
struct FileChange {
    QString path;
    /// Differs only if the file was renamed.
    QString pathBefore;
    QByteArray before;
    QByteArray after;
};

struct Commit {
    QString hash;
    QStringList parents;
    QString subject;
    /// Against its first parent.
    QList<FileChange> changes;
    /// The message after its subject.
    QString body;
    /// When it was written.
    QDate date;
};

/// The commit that last changed a line.
struct LineOrigin {
    QString commit;
    QString subject;
    QDate date;
    int lineAtHead = 0;
    /// Where the line was in that commit, with the file's bytes before it and after it.
    int line = 0;
    QByteArray before;
    QByteArray after;
    /// A shallow clone ends there, so the line may be older.
    bool mayBeOlder = false;
};

/// What git knows of a project, which may lie anywhere in a checkout. Paths are relative to the project's folder, and
/// files outside it are not seen. It only reads, runs none of the repository's programs, and remembers nothing, so any
/// thread may use it.
///
/// An empty answer means that there is no such thing. If git cannot tell, an Error is thrown: ErrorCode::ToolMissing,
/// or ErrorCode::ToolFailed with git's own words.
class Repository {
public:
    explicit Repository(QString projectFolder) : m_folder(std::move(projectFolder)) {}

    const QString& folder() const { return m_folder; }
    /// Whether the folder or one above it has a ".git". Git is not asked.
    bool isCheckout() const;
    bool isShallow(const Task& task) const;
    /// How to get the commits that a shallow clone lacks, for the user. Empty for any other.
    QString adviceIfShallow(const Task& task) const;
    QString userName(const Task& task) const;

    // A commit is given by its full hash, or as "HEAD". A revision is whatever the user might type for one.

    QString findCommit(const QString& revision, const Task& task) const;
    /// The same, but throws an Error with ErrorCode::NotFound if there is none.
    QString requireCommit(const QString& revision, const Task& task) const;
    /// For those who can do without: also empty if git cannot tell.
    QString headIfKnown(const Task& task) const;
    /// Where two lines of history parted.
    QString mergeBase(const QString& commit, const QString& other, const Task& task) const;
    /// The newest of `commit` and its ancestors that had been made by then.
    QString lastCommitBefore(const QString& commit, const QDateTime& time, const Task& task) const;

    /// Its name as a revision, such as "origin/main".
    QString defaultBranch(const Task& task) const;
    /// How many of `tip` and its first parents are not in the history of `base`.
    int countCommits(const QString& base, const QString& tip, const Task& task) const;
    /// For the one that changed last among these lines of the file as HEAD has it.
    LineOrigin originOf(const QString& path, int first, int last, const Task& task) const;
    /// Where HEAD left the default branch.
    QString branchPoint(const Task& task) const;
    /// `tip` and its first parents, newest first. `withBranches` adds the commits that were merged in.
    /// `isWanted` sees each without its changes, which take long to find, and can leave it out.
    QList<Commit> history(const QString& tip, int limit, const Task& task, bool withBranches = false,
                          const std::function<bool(const Commit&)>& isWanted = {}) const;
    QList<FileChange> changesBetween(const QString& older, const QString& newer, const Task& task) const;

    /// The names of the blobs of a commit's regular files, by path. Links and submodules are left out.
    QHash<QString, QByteArray> blobsAt(const QString& commit, const Task& task) const;
    /// For each file, the blobs that it was in the last commits that changed it, on any branch, newest first.
    QHash<QString, QByteArrayList> recentBlobsOf(const QStringList& paths, const Task& task) const;
    /// The contents of those blobs that git has, by name.
    QHash<QByteArray, QByteArray> readBlobs(QByteArrayList names, const Task& task) const;

    /// The files in the index.
    QStringList trackedFiles(const Task& task) const;
    /// Those, and the new ones that git does not ignore.
    QStringList trackedAndNewFiles(const Task& task) const;

private:
    QString m_folder;
};

/// What git calls a file with this content.
QByteArray blobNameOf(const QByteArray& content);

/// For work that history improves, but that must also go on without it.
template <typename Question>
auto emptyIfGitFails(const Question& question) -> decltype(question())
{
    try {
        return question();
    } catch (const Error&) {
        return {};
    }
}

} // namespace faultline
