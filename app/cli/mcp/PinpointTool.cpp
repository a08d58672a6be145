#include "cli/mcp/ProjectAccess.h"
#include "cli/mcp/PublicAnswer.h"
#include "cli/mcp/ValuesAnswer.h"
#include "investigation/exports/Export.h"
#include "stages/pinpoint/ClueText.h"
#include "stages/pinpoint/ValueText.h"
#include "support/Error.h"
#include "workflows/PinpointCause.h"
#include "workflows/StoreForWindow.h"

#include <QJsonArray>

#include <algorithm>

namespace faultline::mcp {
namespace {

constexpr int statementsListed = 5;

Techniques techniquesFor(const ToolCall& call)
{
    Techniques techniques = usualTechniques(false);
    techniques.needsFix = true;
    techniques.sandbox = call.project.sandbox;
    techniques.totalSeconds = call.integer("seconds", techniques.totalSeconds);
    techniques.budgetSeconds = std::min(techniques.budgetSeconds, techniques.totalSeconds);
    return techniques;
}

/// One call of each function: the last that has a value at the cause's lines, or else its last. Beside a proven change,
/// only the functions that it touches.
QList<RecordedCall> callsWorthReading(const Clues& clues, const SourceIndex& sources)
{
    QList<RecordedCall> atCause;
    for (const LineRange& place : clues.cause.lines) {
        const SourceFile& file = sources.file(place.file);
        QList<RecordedCall> calls = clues.values.calls;
        calls.removeIf([&](const RecordedCall& call) {
            return call.heading.file != place.file || file.methodAt(call.heading.line) != file.methodAt(place.line);
        });
        if (calls.isEmpty())
            continue;
        const RecordedCall best = callsForLines(calls, {place.line, place.endLine}).first();
        if (std::ranges::count(atCause, best.heading, &RecordedCall::heading) == 0)
            atCause << best;
    }
    return atCause.isEmpty() ? lastCalls(clues.values) : atCause;
}

/// What locate has said already is left out, and so is the list of all mutants, whose lessons are in the reasons.
QJsonObject findingsOf(const RankedRun& run, const Task& task)
{
    const Clues clues = Export(run.investigation, Level::Line, 1, {}, task).publicClues();
    // A proven change has left no other suspect.
    const int count = clues.cause.kind == Cause::Change ? std::clamp(int(clues.cause.lines.size()), 1, statementsListed)
                                                        : statementsListed;
    const QJsonObject located = locateJsonOf(run, Level::Line, count, task);
    QJsonObject answer;
    for (const char* key : {"cause", "fixes", "suspects", "confidence", "tests", "warnings"})
        answer[key] = located[key];
    const QString headline = headlineOf(clues);
    answer["answer"] = clues.cause ? headline : ("No cause is proven. " + headline).trimmed();
    answer["notes"] = QJsonArray::fromStringList(clues.notes);
    answer["values"] = valuesAnswer(clues.values, callsWorthReading(clues, run.investigation.bug().sources()));
    return answer;
}

QJsonObject answerPinpoint(const ToolCall& call)
{
    RankedRun run = rankedRunOf(call);
    if (const QString why = run.investigation.whyNoSuspects(); !why.isEmpty())
        throw Error(ErrorCode::NothingToDo, why);
    StoreForWindow store(run.investigation, call.task);
    const PinpointRequest request{.investigation = run.investigation,
                                  .techniques = techniquesFor(call),
                                  .chosen = testPlanOf(call, &run.investigation.bug().evidence()),
                                  .onFound = [&](const Clues& clues) { store.storeClues(clues); }};
    run.investigation = pinpointCause(request, call.task);
    store.storeClues(*run.investigation.clues());
    run.warnings << store.warnings();
    return publicAnswer(findingsOf(run, call.task), run.investigation.wholeRun(), call.task);
}

} // namespace

Tool pinpointTool()
{
    const QList<Parameter> parameters = {
        groupParameter(),
        {"seconds", Parameter::Integer,
         QString("How long the experiments may take. The default is %1. Most end far sooner.")
             .arg(Techniques().totalSeconds),
         10, 1800}};
    return {"pinpoint",
            "Pinpoint the cause",
            "Proves why tests fail, by running them again in a sandbox: in another order, on earlier commits, with "
            "parts of the breaking change undone, and with small changes to the suspect lines. The project's files do "
            "not change. `cause` is null unless it is proven; its `kind` is change, order or flaky. Each of `fixes` "
            "has a `diff` for git apply that mended `mends` tests and broke none, but read it before you apply it. "
            "`values` are the variables in a failing test. The user can open the result in Faultline's window.",
            Tool::RunsTests,
            runParameters() + parameters,
            answerPinpoint};
}

} // namespace faultline::mcp
