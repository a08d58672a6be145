#pragma once

#include "collect/Plan.h"
#include "source/SourceFile.h"

#include <QSet>
#include <QTemporaryDir>

namespace faultline {

/// A copy of a project in the cache, where its code can be changed and run. It goes with this object.
class ScratchCopy {
public:
    static constexpr qint64 maxBytes = qint64(2) << 30;

    /// Installed packages are linked, and version control and CMake's builds left out. Throws an Error if the copy
    /// cannot be made, or if one of the `subjects`, which are to be changed, is no longer on disk as it was read.
    ScratchCopy(const Plan& plan, const QList<const SourceFile*>& subjects, const Task& task);
    ~ScratchCopy();
    Q_DISABLE_COPY_MOVE(ScratchCopy)

    /// The plan, for the copy.
    const Plan& plan() const { return m_plan; }
    QString pathOf(const QString& file) const { return m_plan.projectFolder + '/' + file; }
    /// Beside the copy, for reports and logs.
    QString outputFolder() const { return m_parent.filePath(".out"); }
    /// A subject's text with the line ends that it has on disk.
    QByteArray asOnDisk(const SourceFile& subject, QByteArray text) const;

private:
    void copy(const QString& from, const Task& task) const;

    QTemporaryDir m_parent;
    Plan m_plan;
    QSet<QString> m_filesWithCrLf;
};

} // namespace faultline
