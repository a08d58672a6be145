#include "workflows/InspectLine.h"

#include "collect/Runner.h"
#include "experiments/Values.h"
#include "investigation/Pinpoint.h"
#include "ranking/Assessment.h"
#include "support/Error.h"
#include "support/Tr.h"

#include <algorithm>

namespace faultline {
namespace {

/// A statement's lines can differ in their tests. One that the coverage does not mention goes with the one before it.
std::optional<LineId> coveredLineFor(const Bug& bug, const SourceFile& file, int line)
{
    for (int each = line; each >= file.statementSpan(line).line; --each) {
        if (const std::optional<LineId> id = bug.lines().find(file.path, each))
            return id;
    }
    return bug.lines().find(file.path, countedLine(bug, file, line));
}

/// Only the failing tests that ran the line are left to choose from, so that the values are those of this line.
RecordedValues valuesAtLine(const LineRequest& request, const LineResult& found, const Task& task)
{
    const Bug& bug = request.investigation.bug();
    QSet<int> elsewhere;
    const std::vector<int> failing = bug.evidence().failingTests();
    for (const int test : failing) {
        if (bug.evidence().hasSpectrum() && found.ran && std::ranges::count(found.tests, test) == 0)
            elsewhere << test;
    }
    if (elsewhere.size() == qsizetype(failing.size()))
        throw Error(ErrorCode::NothingToDo, Tr::tr("No failing test runs this line."));
    if (!found.method.file->isParsed || found.method->isLooseCode)
        throw Error(ErrorCode::NothingToDo, Tr::tr("Values are recorded only inside functions."));
    if (!request.chosen)
        throw Error(ErrorCode::BadRequest, whyNoCommand(std::nullopt));
    RunPlan plan = request.chosen->plan;
    if (!runnerWithId(plan.runner)->canRecordValues)
        throw Error(ErrorCode::BadRequest, Tr::tr("Values are not recorded with a command of your own."));
    plan.sandbox = request.sandbox;
    Workspace workspace(plan, {request.location.file}, task);
    return recordValues(*bug.without(elsewhere), {found.method}, workspace,
                        QDeadlineTimer(std::chrono::seconds(request.seconds)), task);
}

} // namespace

LineResult inspectLine(const LineRequest& request, const Task& task)
{
    const Bug& bug = request.investigation.bug();
    const auto& [path, line] = request.location;
    if (!bug.sources().contains(path) || line < 1 || line > bug.sources().file(path).lineCount)
        throw Error(ErrorCode::NotFound,
                    Tr::tr("%1: the project has no such line.").arg(path + ':' + QString::number(line)));
    const SourceFile& file = bug.sources().file(path);
    LineResult result{{&file, file.methodAt(line)}, file.statementSpan(line)};
    if (const std::optional<LineId> id = coveredLineFor(bug, file, line)) {
        result.ran = bug.lines()[*id].ran;
        result.tests = bug.testsRunning(*id);
    }
    for (const Suspect& suspect : request.investigation.confirmation()->suspects(Level::Line, 0, task)) {
        if (suspect.file() == path && suspect.line() == result.statement.line)
            result.suspect = suspect;
    }
    try {
        if (request.wantsValues)
            result.values = valuesAtLine(request, result, task);
    } catch (const Error& error) {
        result.whyNoValues = error.message();
    }
    return result;
}

} // namespace faultline
