#include "cli/mcp/ProjectAccess.h"
#include "cli/mcp/PublicAnswer.h"
#include "support/Error.h"
#include "workflows/StoreForWindow.h"

#include <algorithm>

namespace faultline::mcp {
namespace {

QJsonObject answerLocate(const ToolCall& call)
{
    RankedRun run = rankedRunOf(call);
    const Investigation& ranked = run.investigation;
    if (!ranked.whyNoSuspects().isEmpty() && !ranked.isPassingRun())
        throw Error(ErrorCode::NothingToDo, ranked.whyNoSuspects());
    run.warnings << StoreForWindow::storeRanking(ranked, call.task);
    const auto level = Level(std::max<qsizetype>(0, levelIds().indexOf(call.text("level"))));
    QJsonObject answer = locateJsonOf(run, level, call.integer("top", 10), call.task);
    // After pinpoint, these would seem to take back what it found.
    for (const char* key : {"cause", "fixes", "values", "pinpoint"})
        answer.remove(key);
    return publicAnswer(answer, ranked.wholeRun(), call.task);
}

} // namespace

Tool locateTool()
{
    const QList<Parameter> parameters = {
        {.name = "level", .description = "What to rank. The default is method.", .choices = levelIds()},
        {"top", Parameter::Integer, "How many suspects to list. The default is 10.", 1, 50},
        groupParameter()};
    return {"locate",
            "Locate the bug",
            "Ranks the code that may hold the bug, from the reports of a test run. It runs nothing and takes about a "
            "second. `suspects` are guesses, best first, each with `file`, `bestLine` and `reasons`. "
            "`confidence.top1` is the chance that the first is right. `groups` sorts `failures` by likely cause, "
            "`memory` is the team's advice for them, and `similar` are solved bugs like this one.",
            Tool::Reads,
            runParameters() + parameters,
            answerLocate};
}

} // namespace faultline::mcp
