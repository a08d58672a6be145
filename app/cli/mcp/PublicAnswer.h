#pragma once

#include "bug/Bug.h"

#include <QJsonObject>

namespace faultline::mcp {

// An assistant sends what it reads to its model. So its answers lose the text of files that git ignores, as exports do,
// and also whatever looks like a secret. Both throw an Error if git cannot tell what it ignores.

/// Names, paths, code and diffs stay as they are, so the caller must leave out those of ignored files.
QJsonObject publicAnswer(const QJsonObject& answer, const Bug& bug, const Task& task);
/// The same where no run is at hand.
QJsonObject publicAnswer(const QJsonObject& answer, const SourceIndex& sources, const Task& task);
/// A run that broke off quotes its tool's output, and leaves no coverage that would say which files it read.
QString publicError(const QString& message, const QString& projectFolder, const Task& task);

} // namespace faultline::mcp
