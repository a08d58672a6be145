#include "experiments/FixCheck.h"

#include "collect/RecordedNames.h"
#include "support/Error.h"
#include "support/Tr.h"

namespace faultline {
namespace {

/// Coverage misses a test that reaches the change only on import or in a child process, so all get this long.
constexpr std::chrono::seconds timeForAllTests(20);
constexpr size_t mostTestsForAll = 3000;

/// Those that run any line of the methods around the places. Missing if the coverage cannot tell, as for code that runs
/// on import, for data, and for a file that is brought back.
std::optional<QSet<int>> testsReaching(const Bug& bug, const QList<LineRange>& places)
{
    QSet<int> tests;
    for (const LineRange& place : places) {
        const SourceFile& file = bug.sources().file(place.file);
        const int method = file.methodAt(place.line);
        if (!bug.evidence().hasSpectrum() || !file.isParsed || file.methods[method].isLooseCode ||
            file.methodAt(place.endLine) != method)
            return std::nullopt;
        bool isMeasured = false;
        for (int line = file.methods[method].line; line <= file.methods[method].endLine; ++line) {
            const std::optional<LineId> id = bug.lines().find(place.file, line);
            for (const int test : id ? bug.testsRunning(*id) : std::vector<int>()) {
                tests << test;
                isMeasured = true;
            }
        }
        if (!isMeasured)
            return std::nullopt;
    }
    return tests;
}

/// The failing tests, and the passing ones among `reaching`, or all of those.
Trial trialOfTests(const Evidence& evidence, const std::optional<QSet<int>>& reaching)
{
    Trial trial{.secondsPerTest = double(RunPlan().secondsPerTest), .usesToolsOrder = true};
    for (int test = 0; test < int(evidence.cases().size()); ++test) {
        // A run may have had no time to measure some tests.
        const bool mayReach = !reaching || reaching->contains(test) || evidence.spectrum.rows[test].isEmpty();
        if (evidence.tests[test].fails() || (evidence.tests[test].outcome == Outcome::Passed && mayReach))
            trial.tests << recordedName(evidence.tests[test]);
    }
    trial.tests.removeDuplicates();
    return trial;
}

} // namespace

FixCheck checkFix(const Bug& bug, const FixCandidate& candidate, Workspace& workspace, QDeadlineTimer deadline,
                  const Task& task)
{
    const Evidence& evidence = bug.evidence();
    FixCheck check;
    const auto run = [&](Trial trial, const ChangeSet& changes, QDeadlineTimer until) {
        task.report(Tr::tr("Trying the fix with %n test(s)", nullptr, int(trial.tests.size())));
        trial.changes = changes;
        ++check.runs;
        const QList<TrialResult> results = workspace.run({trial}, until, task);
        if (deadline.hasExpired())
            throw Error(ErrorCode::TimedOut, Tr::tr("The time budget ran out before a fix was checked."));
        return results.isEmpty() ? std::nullopt : std::optional(results.first());
    };
    const Trial ofReaching = trialOfTests(evidence, testsReaching(bug, candidate.places));
    Trial trial = trialOfTests(evidence, std::nullopt);
    std::optional<TrialResult> result;
    if (trial.tests != ofReaching.tests && evidence.cases().size() <= mostTestsForAll)
        result = run(trial, candidate.changes,
                     QDeadlineTimer(std::min<qint64>(deadline.remainingTime() / 2,
                                                     std::chrono::milliseconds(timeForAllTests).count())));
    if (!result) {
        trial = ofReaching;
        result = run(trial, candidate.changes, deadline).value_or(TrialResult());
    }
    check.problem = result->problem;

    QSet<QString> failing;
    for (const int test : evidence.failingTests())
        failing << recordedName(evidence.tests[test]);
    for (const QString& test : std::as_const(trial.tests)) {
        const bool passed = result->tests.value(test).passed;
        if (!passed)
            check.messages[test] = result->tests.value(test).message;
        if (failing.contains(test) && passed)
            check.mended << test;
        else if (failing.contains(test))
            check.stillFailing << test;
        else if (passed)
            ++check.passingRun;
        else
            check.broken << test;
    }
    if (!check.broken.isEmpty() || (!candidate.areFailuresConfirmed && !check.mended.isEmpty())) {
        const TrialResult unchanged = run(trial, {}, deadline).value_or(TrialResult());
        for (const QString& test : std::exchange(check.broken, {}))
            (unchanged.tests.value(test).passed ? check.broken : check.leftOut) << test;
        check.mended.removeIf([&](const QString& test) { return unchanged.tests.value(test).passed; });
    }
    return check;
}

} // namespace faultline
