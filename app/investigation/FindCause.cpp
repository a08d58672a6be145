#include "investigation/FindCause.h"

#include "experiments/TestOrder.h"
#include "support/Tr.h"

namespace faultline {
namespace {

/// A test that fails every other time goes unnoticed with a chance of under 2%.
constexpr int runsOfSteadyFailure = 6;

Suspicion suspicionIn(const Investigation& ranked, const QString& projectFolder)
{
    Suspicion suspicion;
    for (const ScoredMethod& scored : ranked.confirmation()->methods()) {
        const SourceFile& file = *scored.method.file;
        if (ranked.bug().isTestCode(scored.method) || !file.problem.isEmpty())
            continue;
        // What is found is told by line numbers, which must be those that the user sees.
        if (!suspicion.contains(file.path))
            bytesOnDisk(projectFolder, file);
        for (const ScoredLine& line : scored.lines)
            suspicion[file.path][line.line] = line.score;
    }
    return suspicion;
}

void experiment(FailureProbe& probe, const Suspicion& suspicion, const Techniques& techniques, CauseFindings& found)
{
    probe.task().report(Tr::tr("Running the failing tests by themselves"));
    if (probe.start() == FailureProbe::Passes) {
        if (techniques.order)
            found.cause = findSpoilingTests(probe, found.notes);
        else
            found.notes << Tr::tr("%1 passes when it is run by itself.").arg(probe.leadName());
        return;
    }
    const Trial unchanged{.tests = probe.failing()};
    const Reruns reruns = probe.bug().evidence().tests[probe.lead()].reruns;
    if (reruns.failed < reruns.runs)
        found.cause = findFlakiness(probe, unchanged, 3 * runsOfSteadyFailure);
    if (!found.cause && techniques.history)
        findBreakingChange(probe, suspicion, found);
    if (found.cause)
        return;
    found.cause =
        findFlakiness(probe, unchanged, probe.hasSeenChance() ? 3 * runsOfSteadyFailure : runsOfSteadyFailure);
    if (found.cause)
        found.notes.clear();
    else if (techniques.order)
        found.notes.prepend(
            Tr::tr("%1 fails without the passing tests too, so they are not the cause.").arg(probe.leadName()));
}

} // namespace

CauseFindings findCause(const Investigation& ranked, const Techniques& techniques, Workspace& workspace,
                        QDeadlineTimer deadline, const Task& task)
{
    FailureProbe probe(ranked.bug(), workspace, deadline, task);
    CauseFindings found;
    try {
        experiment(probe, suspicionIn(ranked, workspace.projectFolder()), techniques, found);
    } catch (const Error& error) {
        if (error.code() != ErrorCode::TimedOut)
            throw;
        found.notes << (found.cause ? Tr::tr("The time budget ran out before a fix was checked.") : error.message());
    }
    if (found.cause)
        found.cause.test = probe.leadName();
    found.cause.runs = probe.runs();
    found.notes << Tr::tr("Looking for the cause took %n run(s) of tests.", nullptr, probe.runs());
    return found;
}

} // namespace faultline
