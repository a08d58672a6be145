#include "collect/OwnProcess.h"

#include "collect/RecordedNames.h"
#include "support/Text.h"
#include "support/Tr.h"

#include <QRegularExpression>

#include <numeric>

namespace faultline {
namespace {

/// So many failing tests are measured whatever the budget.
constexpr int leastFailing = 5;

constexpr int maxFailuresCompared = 20;

QSet<QString> wordsOf(const TestCase& test)
{
    static const QRegularExpression word("[A-Z]?[a-z]+|[A-Z]+(?![a-z])");
    QSet<QString> words;
    for (const QRegularExpressionMatch& match : word.globalMatch(test.fullName()))
        words << match.captured().toLower();
    return words;
}

struct PendingTest : IsolatedTest {
    QSet<QString> words;
    /// To the nearest failing test.
    double nearness = 0;

    double nearnessTo(const PendingTest& other) const
    {
        const qsizetype allWords = std::max<qsizetype>(1, (words | other.words).size());
        double sum = double((words & other.words).size()) / double(allWords);
        if (group == other.group)
            sum += 1;
        if (test.className == other.test.className)
            sum += 1;
        return sum;
    }
};

class OwnProcessDriver {
public:
    OwnProcessDriver(Run& run, IsolatedSuite& suite)
        : m_run(run), m_plan(run.plan()), m_results(run.results()), m_suite(suite)
    {
    }

    void runAll(const QList<IsolatedTest>& units)
    {
        for (const IsolatedTest& unit : units)
            m_pending << PendingTest{unit, wordsOf(unit.test)};
        for (const PendingTest& unit : m_pending) {
            if (unit.test.fails() && m_failuresCompared < maxFailuresCompared)
                compareWithFailing(unit);
        }
        sortPending();
        if (m_plan.needsCoverage)
            m_run.announce(Tr::tr("Running each test with coverage, failing ones first"));
        QDeadlineTimer budget(QDeadlineTimer::Forever);
        if (m_plan.budgetSeconds)
            budget.setRemainingTime(std::chrono::seconds(m_plan.budgetSeconds));
        while (!m_pending.isEmpty() && m_timeOuts < maxTimeOuts) {
            const bool isFailing = m_pending.first().test.fails();
            if (budget.hasExpired() && !(isFailing && m_results.failures() < leastFailing))
                break;
            if (!isFailing && m_results.failures() > 0)
                m_run.offerEarlyReports();
            m_run.showProgress(int(m_results.tests().size()), int(m_results.tests().size() + m_pending.size()));
            measure(m_pending.takeFirst());
        }
        for (IsolatedTest& unit : m_pending)
            recordUnmeasured(unit);
        if (m_plan.reruns > 0 && !m_toRerun.isEmpty() && m_toRerun.size() <= maxRerunTests)
            rerunFailing();
    }

private:
    void compareWithFailing(const PendingTest& failing)
    {
        ++m_failuresCompared;
        for (PendingTest& unit : m_pending)
            unit.nearness = std::max(unit.nearness, unit.nearnessTo(failing));
    }

    /// Failing tests, and then by nearness to them.
    void sortPending()
    {
        std::ranges::stable_sort(m_pending, std::greater(),
                                 [](const PendingTest& unit) { return std::pair(unit.test.fails(), unit.nearness); });
    }

    void measure(PendingTest unit)
    {
        TestCase& test = unit.test;
        if (!unit.isKnown || (m_plan.needsCoverage && test.outcome != Outcome::Skipped)) {
            const bool hangs = isTimeOut(test);
            const Attempt attempt = m_suite.measure(unit, hangs ? m_run.limits().knownHang() : m_run.limits().test);
            if (attempt.timedOut && !hangs)
                ++m_timeOuts;
            if (attempt.lines)
                m_results.credit(test.fullName(), *attempt.lines);
            if (!unit.isKnown)
                takeOutcome(unit, attempt);
            if (test.fails() && !attempt.stack.isEmpty())
                test.failures[0].text += '\n' + attempt.stack;
        }
        m_results.record(test);
        if (test.fails() && !isTimeOut(test))
            m_toRerun << unit;
    }

    void takeOutcome(PendingTest& unit, const Attempt& attempt)
    {
        unit.test.outcome = attempt.outcome;
        if (!unit.test.fails())
            return;
        unit.test.failures = {attempt.failure};
        m_run.log(Tr::tr("Failed: %1").arg(unit.test.fullName()) + '\n' + attempt.failure.text.left(4000).trimmed() +
                  "\n\n");
        if (m_failuresCompared < maxFailuresCompared) {
            compareWithFailing(unit);
            sortPending();
        }
    }

    void rerunFailing()
    {
        m_run.announce(Tr::tr("Running the failing tests again, in a fresh process"));
        for (IsolatedTest& unit : m_toRerun) {
            for (int round = 0; round < m_plan.reruns; ++round) {
                const Outcome outcome = m_suite.runAlone(unit);
                if (outcome != Outcome::Skipped)
                    ++unit.test.reruns.runs;
                if (outcome == Outcome::Failed)
                    ++unit.test.reruns.failed;
            }
            m_results.overrule(unit.test);
        }
    }

    void recordUnmeasured(IsolatedTest& unit)
    {
        if (!unit.isKnown)
            unit.test.outcome = Outcome::Skipped;
        m_results.record(unit.test);
        if (unit.isKnown && unit.test.outcome == Outcome::Skipped)
            return;
        m_results.credit(unit.test.fullName(), {});
        m_results.warn(m_timeOuts >= maxTimeOuts ? Tr::tr("Several tests timed out, so the rest were not measured.")
                                                 : Tr::tr("The time budget ran out before these tests were measured."),
                       unit.test.fullName());
    }

    Run& m_run;
    const RunPlan& m_plan;
    RunResults& m_results;
    IsolatedSuite& m_suite;
    QList<PendingTest> m_pending;
    QList<IsolatedTest> m_toRerun;
    int m_failuresCompared = 0;
    int m_timeOuts = 0;
};

} // namespace

QList<IsolatedTest> chosenTests(const RunPlan& plan, const QList<IsolatedTest>& units)
{
    // Shards deal the tests out in order of names, as every shard sees them all.
    std::vector<qsizetype> order(units.size());
    std::iota(order.begin(), order.end(), 0);
    std::ranges::stable_sort(
        order, {}, [&](qsizetype index) { return std::tie(units[index].test.className, units[index].test.name); });
    std::vector<bool> isDealt(units.size());
    for (size_t place = plan.shard - 1; place < order.size(); place += plan.shards)
        isDealt[order[place]] = true;
    QList<IsolatedTest> chosen;
    for (qsizetype index = 0; index < units.size(); ++index) {
        const QString name = recordedName(units[index].test);
        const auto isPart = [&](const QString& wanted) { return isTestOrSubtest(wanted, name); };
        if (isDealt[index] && (plan.only.isEmpty() || std::ranges::any_of(plan.only, isPart)))
            chosen << units[index];
    }
    return chosen;
}

void runInOwnProcesses(Run& run, IsolatedSuite& suite, const QList<IsolatedTest>& units)
{
    OwnProcessDriver(run, suite).runAll(units);
}

Attempt attemptFrom(const ProcessResult& ended, int seconds)
{
    Attempt attempt{ended.succeeded() ? Outcome::Passed : Outcome::Failed, {.text = ended.output}, ended.timedOut};
    if (ended.timedOut)
        attempt.failure = timeOutFailure(seconds, ended.output);
    else if (ended.crashed() || ended.output.trimmed().isEmpty())
        attempt.failure.message = describeEnd(ended);
    return attempt;
}

void runAndRecord(Run& run, Launch launch, const TestCase& test)
{
    launch.seconds = run.limits().test;
    const Attempt attempt = attemptFrom(run.launch(launch), launch.seconds);
    run.results().record({test.className, test.name, attempt.outcome, {attempt.failure}});
}

} // namespace faultline
