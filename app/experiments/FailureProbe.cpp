#include "experiments/FailureProbe.h"

#include "experiments/SandboxEffects.h"
#include "support/Error.h"
#include "support/Text.h"
#include "support/Tr.h"

namespace faultline {
namespace {

constexpr size_t maxFailingFollowed = 200;
constexpr double secondsForHang = 10;

bool isSameTrial(const Trial& one, const Trial& other)
{
    return one.tests == other.tests && one.usesToolsOrder == other.usesToolsOrder &&
           one.changes.files == other.changes.files;
}

/// In the order of the reports. Each test that hangs would cost its whole limit in every run.
QList<int> testsToFollow(const Evidence& evidence)
{
    QList<int> tests;
    QList<int> hanging;
    for (const int test : evidence.failingTests()) {
        if (size_t(test) < evidence.cases().size())
            (TestResult::of(evidence.tests[test]).hung ? hanging : tests) << test;
    }
    return tests.isEmpty() ? hanging.mid(0, 1) : tests.mid(0, maxFailingFollowed);
}

} // namespace

FailureProbe::FailureProbe(const Bug& bug, Workspace& workspace, QDeadlineTimer deadline, const Task& task)
    : m_bug(bug), m_workspace(workspace), m_deadline(deadline), m_task(task)
{
}

FailureProbe::Verdict FailureProbe::start()
{
    const QList<int> tests = testsToFollow(m_bug.evidence());
    if (tests.isEmpty())
        throw Error(ErrorCode::NothingToDo, Tr::tr("The run failed outside its tests, so there is no test to follow."));
    if (TestResult::of(m_bug.evidence().tests[tests.first()]).hung)
        m_secondsPerTest = secondsForHang;
    for (const int test : tests)
        m_failing << nameOf(test);
    const Trial all{.tests = m_failing};
    TrialResult result = runUncounted(all);
    if (needsCopy(result) && m_workspace.switchToCopy(m_task))
        result = runUncounted(all);

    for (const Verdict wanted : {Fails, Passes}) {
        QList<int> found;
        for (const int test : tests) {
            m_lead = test;
            if (verdictOn(result) == wanted)
                found << test;
        }
        if (found.isEmpty())
            continue;
        m_lead = found.first();
        m_failing.clear();
        double seconds = 0;
        for (const int test : wanted == Fails ? found : found.mid(0, 1)) {
            m_failing << nameOf(test);
            seconds = std::max(seconds, result.tests[m_failing.last()].secondsAllowed);
        }
        m_secondsPerTest = std::min(m_secondsPerTest, secondsForHang + seconds);
        note({.tests = m_failing}, wanted);
        return wanted;
    }
    const QString first = nameOf(tests.first());
    const QString cause = result.tests.contains(first)
                              ? Tr::tr("%1 fails with “%2”.").arg(first, elided(result.tests[first].message, 300))
                              : (Tr::tr("%1 was not run.").arg(first) + ' ' + result.problem).trimmed();
    throw Error(ErrorCode::ToolFailed,
                withSandboxAdvice(
                    Tr::tr("With nothing changed, the failing tests do not behave as the reports say: %1").arg(cause),
                    m_workspace.plan().sandbox));
}

TrialResult FailureProbe::runUncounted(Trial trial)
{
    const bool hasOthers =
        std::ranges::any_of(trial.tests, [&](const QString& test) { return !m_failing.contains(test); });
    trial.secondsPerTest = hasOthers ? std::max<double>(m_secondsPerTest, RunPlan().secondsPerTest) : m_secondsPerTest;
    ++m_runs;
    QList<TrialResult> results;
    try {
        results = m_workspace.run({trial}, m_deadline, m_task);
    } catch (const Error& error) {
        // An old version may have a file where there is now a folder or a link.
        results = {{.problem = error.message()}};
    }
    if (results.isEmpty() || m_deadline.hasExpired())
        throw Error(ErrorCode::TimedOut, Tr::tr("The time budget ran out before a cause was proven."));
    return results.first();
}

TrialResult FailureProbe::run(const Trial& trial)
{
    const TrialResult result = runUncounted(trial);
    note(trial, verdictOn(result));
    return result;
}

FixCheck FailureProbe::check(const FixCandidate& candidate)
{
    const FixCheck check = checkFix(m_bug, candidate, m_workspace, m_deadline, m_task);
    m_runs += check.runs;
    return check;
}

FailureProbe::Verdict FailureProbe::verdictOn(const TrialResult& result) const
{
    const auto test = result.tests.constFind(leadName());
    if (test == result.tests.cend())
        return NotRun;
    if (test->passed)
        return Passes;
    const TestCase& reported = m_bug.evidence().tests[m_lead];
    if (test->hung || TestResult::of(reported).hung)
        return test->hung == TestResult::of(reported).hung ? Fails : FailsOtherwise;
    return failsAlike(*test, reported) ? Fails : FailsOtherwise;
}

void FailureProbe::note(const Trial& trial, Verdict verdict)
{
    Tally tally = tallyOf(trial);
    if (verdict == Passes)
        ++tally.passed;
    else if (verdict == Fails)
        ++tally.failed;
    else
        ++tally.others;
    m_tallies.removeIf([&](const auto& each) { return isSameTrial(each.first, trial); });
    m_tallies.emplaceBack(trial, tally);
}

FailureProbe::Tally FailureProbe::tallyOf(const Trial& trial) const
{
    const auto found =
        std::ranges::find_if(m_tallies, [&](const auto& each) { return isSameTrial(each.first, trial); });
    return found == m_tallies.end() ? Tally() : found->second;
}

bool FailureProbe::hasSeenChance() const
{
    return std::ranges::any_of(m_tallies, [](const auto& each) { return each.second.isMixed(); });
}

bool FailureProbe::repeats(const Trial& trial, Verdict verdict, int times)
{
    for (;;) {
        const Tally tally = tallyOf(trial);
        const int count = verdict == Passes ? tally.passed : tally.failed;
        if (count < tally.runs() || count >= times)
            return count == tally.runs();
        run(trial);
    }
}

} // namespace faultline
