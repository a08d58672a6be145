#include "workflows/RunTests.h"

#include "bug/LatestRun.h"
#include "collect/GreenCommit.h"
#include "collect/Rerun.h"

namespace faultline {

TestRunResult runTests(const TestRunRequest& request, const RunListener& listener, const Task& task)
{
    RunPlan plan = request.chosen.plan;
    if (request.earlier) {
        plan.only = failingNames(*request.earlier);
        plan.earlierReruns = rerunsOf(*request.earlier);
    }
    TestRunResult result;
    result.outputFolder = request.outputFolder.isEmpty() ? defaultOutputFolder(plan) : request.outputFolder;
    result.collected = collect(plan, result.outputFolder, listener, task);

    const Evidence& evidence = result.collected.evidence;
    result.summary = plan.only.isEmpty() ? evidence.summary() : describeRerun(plan, evidence);
    result.allPassed = request.earlier ? isCured(plan, evidence) : evidence.failingTests().empty();
    if (!request.earlier) {
        rememberIfGiven(request.chosen);
        if (result.allPassed && plan.shards == 1)
            rememberGreenCommit(plan.projectFolder, task);
        if (!request.outputFolder.isEmpty())
            rememberCollected(plan.projectFolder, request.outputFolder);
    }
    return result;
}

} // namespace faultline
