#pragma once

#include "experiments/ProjectVersions.h"

namespace faultline {

/// The ranking's chance for each line, by file.
using Suspicion = QHash<QString, QMap<int, double>>;

/// For each commit, newest first, a guess at the chance that it broke the tests. Most goes to those that changed
/// suspect lines, some to those that changed their files, and a little to all. `suspicion` is of today's files.
QList<double> weighCommits(const QList<Commit>& commits, const Suspicion& suspicion, ProjectVersions& versions);

} // namespace faultline
