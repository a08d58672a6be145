#include "cli/mcp/ProjectAccess.h"
#include "cli/mcp/PublicAnswer.h"
#include "investigation/exports/EvidenceText.h"
#include "support/Error.h"
#include "workflows/RunTests.h"
#include "workflows/StoreForWindow.h"

namespace faultline::mcp {
namespace {

TestRunRequest testRunFor(const ToolCall& call)
{
    TestRunRequest request;
    if (call.arguments["onlyFailed"].toBool()) {
        request.earlier = std::make_shared<const Evidence>(rankedRunOf(call).investigation.wholeRun().evidence());
        if (request.earlier->failingTests().empty())
            throw Error(ErrorCode::NothingToDo,
                        "No test failed in the latest run. Leave out onlyFailed to run them all.");
    }
    const std::optional<ChosenPlan> chosen = testPlanOf(call, request.earlier.get());
    if (!chosen)
        throw Error(ErrorCode::NotFound,
                    whyNoPlan(call.project.folder, call.task) +
                        " Only the user can set the command: with Run Tests in Faultline's window, or with "
                        "faultline-cli locate --run --command.");
    request.chosen = *chosen;
    return request;
}

QJsonObject answerRunTests(const ToolCall& call)
{
    const TestRunRequest request = testRunFor(call);
    const TestRunResult result =
        runTests(request, {.onStep = [&](const QString& step) { call.task.report(step); }}, call.task);
    RankedRun run = rankedRunIn(result.collected.reports, call);
    if (!request.earlier)
        run.warnings << StoreForWindow::storeRanking(run.investigation, call.task);
    QJsonObject answer = locateJsonOf(run, Level::Method, 5, call.task);
    // Without the passing tests' coverage, a ranking would be worse than the one that the assistant has.
    if (request.earlier || result.allPassed)
        answer = {{"tests", answer.value("tests")},
                  {"failures", answer.value("failures")},
                  {"warnings", evidenceAsJson(result.collected.evidence).value("warnings")}};
    answer["answer"] = result.summary;
    answer["allPassed"] = result.allPassed;
    answer["command"] = request.chosen.plan.command;
    return publicAnswer(answer, run.investigation.wholeRun(), call.task);
}

} // namespace

Tool runTestsTool()
{
    return {"run_tests",
            "Run the tests",
            "Runs the project's tests with per-test coverage, and answers as locate does, with five suspects. The "
            "command is the one that the user has set, or else the one that Faultline detects. It takes somewhat "
            "longer than the tests do. The other tools then use this run.",
            Tool::RunsTests,
            {{"onlyFailed", Parameter::Boolean,
              "Run only the tests that failed in the latest whole run, to check a fix quickly. It ranks nothing."}},
            answerRunTests};
}

} // namespace faultline::mcp
