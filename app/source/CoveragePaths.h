#pragma once

#include "evidence/Evidence.h"
#include "source/SourceIndex.h"

namespace faultline {

/// Renames the covered files to the project's, and warns of those with no file or several. These keep their
/// reported paths, so their lines are still ranked.
void matchCoveragePaths(Evidence& evidence, const SourceIndex& sources);

/// The covered paths that were not matched, though the project has a file of that name. A mapped prefix may help.
QStringList unmatchedPaths(const Evidence& evidence, const SourceIndex& sources);

/// The project's file for a stack frame; empty if the frame is in somebody else's code.
QString projectFileOf(const Frame& frame, const SourceIndex& sources, const QString& package = {});

} // namespace faultline
