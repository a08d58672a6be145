#include "collect/Collect.h"

#include "collect/RememberedPlans.h"
#include "collect/Rerun.h"
#include "collect/Run.h"
#include "platform/Caches.h"
#include "support/Error.h"
#include "support/Tr.h"

namespace faultline {

CollectedRun collect(const RunPlan& plan, const QString& outputFolder, const RunListener& listener, const Task& task)
{
    Run run(plan, outputFolder, listener, task);
    if (plan.only.isEmpty())
        runnerWithId(plan.runner)->collect(run);
    else
        rerunFailures(run);
    RunResults& results = run.results();
    if (results.isEmpty() && run.isWhole())
        throw Error(ErrorCode::NothingToDo,
                    Tr::tr("The command ran no test, which is not the same as passing: %1").arg(plan.command));
    if (results.lines().size() == 0 && !results.tests().empty() && run.isWhole())
        results.warn(Tr::tr("The tests ran, but no coverage of the project's files was recorded."),
                     runnerWithId(plan.runner)->title);
    rememberCommand(plan, outputFolder);
    return run.finish();
}

Evidence collectInSandbox(const RunPlan& plan, const ProjectSandbox& sandbox, const Task& task)
{
    Run run(plan, sandbox, task);
    runnerWithId(plan.runner)->collect(run);
    return run.results().evidence();
}

QString defaultOutputFolder(const RunPlan& plan)
{
    return makeCacheOfProject(plan.projectFolder) + (plan.only.isEmpty() ? "/reports" : "/rerun");
}

} // namespace faultline
