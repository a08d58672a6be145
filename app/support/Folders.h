#pragma once

#include "support/Task.h"

#include <QStringList>

namespace faultline {

/// Whether it holds version control, caches or other people's packages.
bool isForeignFolder(const QString& folder);

/// The regular files below `root`, as sorted relative paths. Links are not followed, and folders that hold
/// version control, caches or other people's packages are passed over, as are those that `skip` accepts.
QStringList filesBelow(const QString& root, const Task& task,
                       const std::function<bool(const QString& folderPath)>& skip = {});

/// Whether `path` is `folder` or lies below it, going by their text alone.
bool isWithin(const QString& path, const QString& folder);

/// What follows the last "/".
QString fileNameOf(const QString& path);

/// What precedes the last "/"; empty if there is none.
QString folderOf(const QString& path);

/// Gives it as an absolute path. Throws an Error if there is no such folder.
QString existingProjectFolder(const QString& folder);

} // namespace faultline
