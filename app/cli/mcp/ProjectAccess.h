#pragma once

#include "bug/LatestRun.h"
#include "cli/mcp/Tool.h"
#include "investigation/Investigation.h"
#include "workflows/ChoosePlan.h"

// What a call may reach: files inside the project, its test runs, and the user's test command.

namespace faultline::mcp {

/// The file or folder, relative to the project and without links. Throws an Error unless it exists and lies inside.
QString pathInProject(const QString& given, const ServedProject& project);

/// The command that the user has set, or the one that is detected. Missing if there is neither.
std::optional<ChosenPlan> testPlanOf(const ToolCall& call, const Evidence* earlier = nullptr);

struct RankedRun {
    Investigation investigation;
    QStringList warnings;
    /// Present if the reports were looked for, and not named.
    std::optional<LatestRun> found;
};

/// `reports` and `output`, by which a call says which run it means. No tool keeps anything from one call to the next.
QList<Parameter> runParameters();
Parameter groupParameter();
/// The run that the call names, or else the project's latest. Missing if it names none and there is none.
std::optional<RankedRun> rankedRunIfAny(const ToolCall& call);
/// The same, but it throws an Error instead.
RankedRun rankedRunOf(const ToolCall& call);
/// For the reports that Faultline has just written.
RankedRun rankedRunIn(QStringList reports, const ToolCall& call);

/// As `locate --format json` has it. It has yet to go through publicAnswer.
QJsonObject locateJsonOf(const RankedRun& run, Level level, int count, const Task& task);

} // namespace faultline::mcp
