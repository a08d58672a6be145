#pragma once

#include "cli/Command.h"
#include "learning/Learning.h"

namespace faultline {

/// The options of every command that reads a folder of solved bugs.
QList<QCommandLineOption> solvedBugOptions();
/// Those that `confirm` has recorded, and not a benchmark's.
bool takesProjectsOwnBugs(const Invocation& invocation);
QStringList projectFoldersFrom(const Invocation& invocation);
std::vector<SolvedBug> solvedBugsFrom(const Invocation& invocation);
QStringList familiesLeftOut(const Invocation& invocation);

QList<QCommandLineOption> scheduleOptions();
LearningSchedule scheduleFrom(const Invocation& invocation);

} // namespace faultline
