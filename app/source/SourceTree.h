#pragma once

#include "support/Task.h"

#include <QDateTime>
#include <QHash>
#include <QStringList>

namespace faultline {

/// The files of one version of a project: a DiskTree, a SavedTree or a CommitTree. They are listed when it is made,
/// and read each time that they are asked for. Safe to share between threads.
class SourceTree {
public:
    static constexpr qint64 maxFileBytes = 16 << 20;

    struct Content {
        /// In UTF-8, with "\n" line ends. Empty if there is a problem.
        QByteArray text;
        /// Why it cannot be read, for the user.
        QString problem;
    };

    virtual ~SourceTree() = default;
    Q_DISABLE_COPY_MOVE(SourceTree)

    /// The project's, as an absolute path.
    const QString& folder() const { return m_folder; }
    /// Sorted, and relative to the folder.
    const QStringList& paths() const { return m_paths; }
    bool contains(const QString& path) const;

    /// Reads only files that it has listed, whatever path it is given.
    Content read(const QString& path) const;
    /// When the file was last written. Invalid unless its text comes from the disk.
    virtual QDateTime timeWritten(const QString& path) const;

protected:
    SourceTree(const QString& folder, QStringList sortedPaths);

    /// Whether a folder, given by its absolute path, holds something other than the project's own source.
    static bool isLeftOut(const QString& folder);
    static Content tooLarge(const QString& path);

private:
    virtual Content readListed(const QString& path) const = 0;

    QString m_folder;
    QStringList m_paths;
};

/// The regular files below a folder. Links are not followed.
class DiskTree final : public SourceTree {
public:
    DiskTree(const QString& folder, const Task& task);

    QDateTime timeWritten(const QString& path) const override;

private:
    Content readListed(const QString& path) const override;
};

/// Texts that were kept, laid over another tree that supplies the rest of the project. This is how a saved
/// investigation keeps its line numbers, and how a bug is seen as it was before its fix.
class SavedTree final : public SourceTree {
public:
    SavedTree(QHash<QString, QByteArray> texts, std::shared_ptr<const SourceTree> base);
    static std::shared_ptr<const SavedTree> overDisk(QHash<QString, QByteArray> texts, const QString& folder,
                                                     const Task& task);

    QDateTime timeWritten(const QString& path) const override;
    /// The saved files that differ in the tree below, or that it lacks. Sorted.
    QStringList changedSinceSaved() const;

private:
    Content readListed(const QString& path) const override;

    QHash<QString, QByteArray> m_texts;
    std::shared_ptr<const SourceTree> m_base;
};

} // namespace faultline
