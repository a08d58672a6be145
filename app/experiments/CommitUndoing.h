#pragma once

#include "experiments/HistorySearch.h"
#include "experiments/Undoing.h"

namespace faultline {

// Taking back commits in today's files, which may have been edited and renamed since.

/// A file that the breakage has renamed is mended where it is now, unless `movesBack`.
QList<UndoStep> stepsUndoing(const Breakage& breakage, bool movesBack, ProjectVersions& versions);
/// For a commit that only edited files. Missing if one of them has gone, or the same lines have been edited since.
std::optional<ChangeSet> cleanUndoingOf(const Commit& commit, ProjectVersions& versions);
/// Whether the commit has changed any of these lines of today's files.
bool hasChanged(const Commit& commit, const QList<LineRange>& places, ProjectVersions& versions);

/// The steps that take a commit back in its own files.
QList<UndoStep> stepsWithin(const Commit& commit, ProjectVersions& versions);
/// Where the lines of such steps are today.
QList<LineRange> placesToday(const QList<UndoStep>& steps, const Commit& commit, ProjectVersions& versions);

} // namespace faultline
