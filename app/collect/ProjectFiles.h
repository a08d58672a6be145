#pragma once

#include "support/Task.h"

#include <QStringList>

#include <optional>

namespace faultline {

/// A project's files, for telling how it is built.
struct ProjectFiles {
    ProjectFiles(const QString& projectFolder, const Task& task);

    bool has(const QString& path) const;
    /// Build folders are left out. The first call lists the project's files, so only one thread may make it.
    QStringList matching(const QString& pattern) const;
    /// Spares `matching` the listing, where the project's files are known already.
    void useListing(QStringList paths);
    /// Empty if it cannot be read.
    QString textOf(const QString& path) const;

    /// Absolute, with no links in it, as tools report it.
    QString folder;

private:
    Task m_task;
    mutable std::optional<QStringList> m_files;
};

} // namespace faultline
