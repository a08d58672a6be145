#pragma once

#include "support/Task.h"

#include <QSet>
#include <QStringList>

namespace faultline {

/// Those of a project's files that git ignores. Paths are relative to its folder, and need not exist. A folder that is
/// no checkout goes by its own .gitignore files. Throws an Error if there are rules and git cannot apply them.
QSet<QString> ignoredAmong(const QString& projectFolder, const QStringList& paths, const Task& task);
/// The others.
QStringList notIgnored(const QString& projectFolder, QStringList paths, const Task& task);

} // namespace faultline
