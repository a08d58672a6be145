#pragma once

#include "bug/Bug.h"
#include "source/ChangedLines.h"

namespace faultline {

/// Reads a project and its reports; with no reports, those that build tools have left in it.
/// `tree` is the version of that project which the tests ran. Without one, it is what is on disk.
std::shared_ptr<const Bug> importBug(const QString& projectFolder, QStringList reports, const Task& task,
                                     std::shared_ptr<const SourceTree> tree = nullptr);

/// What differs in the bug's source from `base`, or if that is empty from the last commit.
ChangedLines changedLinesOf(const Bug& bug, const QString& base, const Task& task);

} // namespace faultline
