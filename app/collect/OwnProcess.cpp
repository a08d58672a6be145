#include "collect/OwnProcess.h"

#include "support/Text.h"
#include "support/Tr.h"

#include <QRegularExpression>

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

class Driver {
public:
    Driver(Run& run, IsolatedSuite& suite) : m_run(run), m_plan(run.plan()), m_harvest(run.harvest()), m_suite(suite) {}

    void runAll(QList<Unit> units)
    {
        m_pending = chosen(std::move(units));
        survey();
        m_run.announce(Tr::tr("Running each test with coverage, failing ones first"));
        QDeadlineTimer budget(QDeadlineTimer::Forever);
        if (m_plan.budgetSeconds)
            budget.setRemainingTime(std::chrono::seconds(m_plan.budgetSeconds));
        for (sort(); !m_pending.isEmpty() && m_timeOuts < maxTimeOuts;) {
            const bool isFailing = m_pending.first().isKnown && m_pending.first().test.fails();
            if (budget.hasExpired() && !(isFailing && m_harvest.failures() < leastFailing))
                break;
            if (!isFailing && m_harvest.failures() > 0)
                m_run.offerEarlyReports();
            m_run.showProgress(int(m_harvest.tests().size()), int(m_harvest.tests().size() + m_pending.size()));
            measure(m_pending.takeFirst());
        }
        for (Unit& unit : m_pending)
            recordUnmeasured(unit);
    }

private:
    /// Shards deal the tests out in order of names, as every shard sees them all.
    QList<Unit> chosen(QList<Unit> units) const
    {
        std::ranges::stable_sort(units, {},
                                 [](const Unit& unit) { return std::tie(unit.test.className, unit.test.name); });
        QList<Unit> own;
        for (qsizetype index = m_plan.shard - 1; index < units.size(); index += m_plan.shards) {
            const QString name = units[index].test.fullName().simplified();
            const auto isPart = [&](const QString& wanted) { return wanted == name || wanted.startsWith(name + '/'); };
            if (m_plan.only.isEmpty() || std::ranges::any_of(m_plan.only, isPart))
                own << units[index];
        }
        return own;
    }

    QList<Unit*> groupOf(QList<Unit>& units, int group) const
    {
        QList<Unit*> members;
        for (Unit& unit : units) {
            if (unit.group == group && !(unit.isKnown && unit.test.outcome == Outcome::Skipped))
                members << &unit;
        }
        return members;
    }

    void survey()
    {
        m_run.announce(Tr::tr("Running the tests to see which fail"));
        QMap<int, QList<Unit*>> groups;
        for (Unit& unit : m_pending) {
            if (!unit.isKnown)
                groups[unit.group] << &unit;
        }
        for (const QList<Unit*>& members : std::as_const(groups))
            m_suite.survey(members, 2 * m_plan.secondsPerTest);
        m_surveyed = m_pending;
        for (const Unit& unit : std::as_const(m_pending)) {
            if (unit.isKnown && unit.test.fails())
                noteFailing(unit);
        }
    }

    void noteFailing(const Unit& unit)
    {
        if (m_failing.size() < maxFailuresCompared)
            m_failing << std::pair(unit, wordsOf(unit.test));
    }

    /// Failing tests; then those with no outcome yet, as one of them may have ended the survey; then by nearness.
    void sort()
    {
        std::vector<std::pair<double, Unit>> ranked;
        for (const Unit& unit : std::as_const(m_pending)) {
            const QSet<QString> words = wordsOf(unit.test);
            double nearness = 0;
            for (const auto& [failing, its] : std::as_const(m_failing)) {
                const double shared =
                    double((words & its).size()) / double(std::max<qsizetype>(1, (words | its).size()));
                nearness = std::max(nearness, shared + (unit.group == failing.group) +
                                                  (unit.test.className == failing.test.className));
            }
            ranked.emplace_back(nearness + (!unit.isKnown ? 10 : unit.test.fails() ? 20 : 0), unit);
        }
        std::ranges::stable_sort(ranked, std::greater(), [](const auto& entry) { return entry.first; });
        for (qsizetype index = 0; index < m_pending.size(); ++index)
            m_pending[index] = ranked[index].second;
    }

    void record(const Unit& unit, const Attempt& attempt)
    {
        TestCase test = unit.test;
        test.outcome = attempt.outcome;
        test.failures = test.fails() ? QList{attempt.failure} : QList<Failure>();
        m_harvest.record(test);
    }

    void measure(const Unit& unit)
    {
        if (unit.isKnown && unit.test.outcome == Outcome::Skipped)
            return m_harvest.record(unit.test);
        Attempt attempt = m_suite.runAlone(unit, true);
        if (!attempt.parts.isEmpty()) {
            m_pending = attempt.parts + m_pending;
            return sort();
        }
        const QString name = unit.test.fullName();
        const bool fails = attempt.outcome == Outcome::Failed;
        if (fails)
            m_run.log(Tr::tr("Failed: %1").arg(name) + '\n' + attempt.failure.text.left(4000).trimmed() + "\n\n");
        if (attempt.lines)
            m_harvest.credit(name, *attempt.lines);
        if (unit.isKnown && unit.test.fails() && attempt.outcome == Outcome::Passed && failsInItsGroup(unit)) {
            m_harvest.warn(
                Tr::tr("Some tests fail after others but pass alone. The fault may be in state that they share."),
                name);
            return m_harvest.record(unit.test);
        }
        record(unit, attempt);
        if (attempt.timedOut) {
            ++m_timeOuts;
            m_harvest.warn(Tr::tr("Some tests were stopped at the time limit. If they are only slow, raise it."), name);
        } else if (unit.isKnown) {
            m_harvest.record(unit.test);
        }
        for (int rerun = unit.isKnown; rerun < m_plan.reruns && m_harvest.find(name)->fails() && !attempt.timedOut &&
                                       m_harvest.failures() <= maxRerunTests;
             ++rerun)
            record(unit, m_suite.runAlone(unit, false));
        if (fails && !unit.isKnown && m_failing.size() < maxFailuresCompared) {
            noteFailing(unit);
            sort();
        }
    }

    /// Tells a test that depends on those before it from one that failed by chance.
    bool failsInItsGroup(const Unit& unit)
    {
        if (!m_secondSurveys.contains(unit.group)) {
            QList<Unit>& again = m_secondSurveys[unit.group] = m_surveyed;
            const QList<Unit*> members = groupOf(again, unit.group);
            for (Unit* member : members)
                member->isKnown = false;
            m_suite.survey(members, 2 * m_plan.secondsPerTest);
        }
        return std::ranges::any_of(m_secondSurveys[unit.group], [&](const Unit& other) {
            const bool isSame =
                other.test.className == unit.test.className && (unit.test.name + '/').startsWith(other.test.name + '/');
            return isSame && other.isKnown && other.test.fails();
        });
    }

    void recordUnmeasured(Unit& unit)
    {
        if (!unit.isKnown)
            unit.test.outcome = Outcome::Skipped;
        m_harvest.record(unit.test);
        if (unit.isKnown && unit.test.outcome == Outcome::Skipped)
            return;
        m_harvest.credit(unit.test.fullName(), {});
        m_harvest.warn(m_timeOuts >= maxTimeOuts ? Tr::tr("Several tests timed out, so the rest were not measured.")
                                                 : Tr::tr("The time budget ran out before these tests were measured."),
                       unit.test.fullName());
    }

    Run& m_run;
    const Plan& m_plan;
    Harvest& m_harvest;
    IsolatedSuite& m_suite;
    QList<Unit> m_pending;
    QList<Unit> m_surveyed;
    QMap<int, QList<Unit>> m_secondSurveys;
    QList<std::pair<Unit, QSet<QString>>> m_failing;
    int m_timeOuts = 0;
};

} // namespace

void runInOwnProcesses(Run& run, IsolatedSuite& suite, QList<Unit> units)
{
    Driver(run, suite).runAll(std::move(units));
}

Attempt attemptFrom(const Ended& ended, int seconds)
{
    Attempt attempt{ended.succeeded() ? Outcome::Passed : Outcome::Failed, {.text = ended.output}, ended.timedOut};
    if (ended.timedOut)
        attempt.failure = timeOutFailure(seconds, ended.output);
    else if (ended.status > 128 || ended.output.trimmed().isEmpty())
        attempt.failure.message = describeEnd(ended);
    return attempt;
}

} // namespace faultline
