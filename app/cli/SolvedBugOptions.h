#pragma once

#include "cli/Command.h"
#include "learning/Learning.h"

namespace faultline {

/// The options of every command that reads a folder of solved bugs.
QList<QCommandLineOption> solvedBugOptions();
std::vector<SolvedBug> solvedBugsFrom(const Invocation& invocation);
QStringList familiesLeftOut(const Invocation& invocation);

QList<QCommandLineOption> scheduleOptions();
LearningSchedule scheduleFrom(const Invocation& invocation);

} // namespace faultline
