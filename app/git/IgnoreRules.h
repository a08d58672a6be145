#pragma once

#include "support/Task.h"

#include <QHash>
#include <QSet>
#include <QStringList>

#include <optional>

namespace faultline {

/// Tells which of a project's files git ignores. A folder that is no checkout goes by its own .gitignore files.
///
/// It asks git about each file only once, so make one for each save, export or prompt, on that work's thread. Never
/// keep one while the user could edit a .gitignore, not even while a dialog is open.
class IgnoreRules {
public:
    explicit IgnoreRules(QString projectFolder) : m_folder(std::move(projectFolder)) {}
    Q_DISABLE_COPY_MOVE(IgnoreRules)
    ~IgnoreRules() = default;

    /// Paths are relative to the project's folder, and need not exist. Throws an Error if there are rules and git
    /// cannot apply them.
    QSet<QString> ignoredAmong(const QStringList& paths, const Task& task) const;
    /// The others, in their order.
    QStringList notIgnored(QStringList paths, const Task& task) const;

private:
    QSet<QString> askGit(const QStringList& paths, const Task& task) const;
    QSet<QString> askIn(const QString& folder, const QStringList& paths, const Task& task) const;

    QString m_folder;
    mutable QHash<QString, bool> m_isIgnored;
    /// For the project's folder and those of its submodules. Nothing for one that is no checkout's own.
    mutable QHash<QString, std::optional<QSet<QString>>> m_trackedIn;
};

} // namespace faultline
