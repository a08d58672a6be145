#include "workflows/ChoosePlan.h"

#include "collect/RememberedPlans.h"
#include "collect/Rerun.h"
#include "collect/Runner.h"
#include "support/Error.h"
#include "support/Tr.h"

#include <QFileInfo>

namespace faultline {
namespace {

RunPlan withRememberedLimits(const RunPlan& command)
{
    RunPlan plan = rememberedPlan(command.projectFolder).value_or(RunPlan());
    plan.projectFolder = command.projectFolder;
    plan.runner = command.runner;
    plan.command = command.command;
    plan.listCommand = command.listCommand;
    plan.reportPath = command.reportPath;
    return plan;
}

QString runnerFor(const PlanRequest& request, const QList<RunPlan>& detected)
{
    if (request.runner)
        return *request.runner;
    if (request.listCommand || request.reportPath)
        return fallbackRunner().id;
    return runnerOfCommand(request.command.value_or(QString()), detected.value(0).runner);
}

/// Detection fills in what the user has left open.
RunPlan givenPlan(const PlanRequest& request, const Task& task)
{
    const QList<RunPlan> detected = detectPlans(request.projectFolder, task);
    const QString runner = runnerFor(request, detected);
    const auto found = std::ranges::find(detected, runner, &RunPlan::runner);
    if (request.command ? request.command->trimmed().isEmpty() : runner == fallbackRunner().id)
        throw Error(ErrorCode::Usage, Tr::tr("--command needs the command that runs the tests."));
    if (found == detected.end() && !request.command)
        throw Error(ErrorCode::Usage,
                    Tr::tr("The project does not show how to run %1, so --command is needed.").arg(runner));
    RunPlan plan = found == detected.end() ? RunPlan{request.projectFolder, runner} : *found;
    plan.command = request.command.value_or(plan.command);
    plan.listCommand = request.listCommand.value_or(QString());
    plan.reportPath = request.reportPath.value_or(QString());
    return plan;
}

} // namespace

std::optional<ChosenPlan> choosePlan(const PlanRequest& request, const Task& task)
{
    const QString& folder = request.projectFolder;
    if (request.runner || request.command || request.listCommand || request.reportPath)
        return ChosenPlan{withRememberedLimits(givenPlan(request, task)),
                          request.command ? ChosenPlan::Given : ChosenPlan::DetectedAsAsked};
    if (!request.earlierReports.isEmpty()) {
        if (const std::optional<RunPlan> earlier = planThatWrote(folder, request.earlierReports))
            return ChosenPlan{withRememberedLimits(*earlier), ChosenPlan::WroteEarlierReports};
    }
    if (const std::optional<RunPlan> remembered = rememberedPlan(folder))
        return ChosenPlan{*remembered, ChosenPlan::Remembered};
    const QList<RunPlan> detected = QFileInfo(folder).isDir() ? detectPlans(folder, task) : QList<RunPlan>();
    if (detected.isEmpty())
        return std::nullopt;
    return ChosenPlan{detected.first(), ChosenPlan::Detected};
}

void rememberIfGiven(const ChosenPlan& chosen)
{
    if (chosen.source == ChosenPlan::Given)
        rememberPlan(withRememberedLimits(chosen.plan));
    else if (chosen.source == ChosenPlan::DetectedAsAsked)
        forgetPlan(chosen.plan.projectFolder);
}

} // namespace faultline
