#include "collect/SharedProcess.h"

#include "collect/CommandLog.h"
#include "collect/Diagnosis.h"
#include "support/Tr.h"

namespace faultline {
namespace {

class Driver {
public:
    Driver(Run& run, const SharedSuite& suite)
        : m_run(run), m_plan(run.plan()), m_harvest(run.harvest()), m_suite(suite)
    {
    }

    void runAll()
    {
        m_run.announce(Tr::tr("Running the tests"));
        m_first = runPass(m_run, m_suite, {.only = m_plan.only, .measures = m_plan.needsCoverage}, m_harvest);
        if (m_suite.addUnseenTests && m_plan.shards == 1)
            m_suite.addUnseenTests();
        if (!m_first.sawTests && m_harvest.isEmpty() && m_plan.shards == 1 && readOutputInstead())
            return;
        explainStatus();
        if (m_plan.reruns > 0)
            lookAtFailuresAgain();
    }

private:
    /// The command may start the tests in a way that our helper cannot join.
    bool readOutputInstead()
    {
        Ended ended = m_first.ended;
        Evidence printed = resultsInOutput(m_run, ended);
        // A build that broke is better told by its diagnosis.
        const auto hasTests = [&] { return printed.hasTestReport && printed.totals().total > 0; };
        if (!hasTests() && !ended.succeeded() && !m_suite.ignoresFailures) {
            m_run.announce(Tr::tr("Running the command without Faultline's helper"));
            printed = resultsInOutput(m_run, ended = runUnaided(m_run, {m_suite.command}));
        }
        if (!hasTests())
            return false;
        m_harvest.adoptReports(printed);
        accountForStatus(m_run, ended);
        return true;
    }

    /// A failing status that no failing test accounts for.
    void explainStatus()
    {
        QString broken;
        for (const TestCase& failure : m_harvest.runFailures())
            broken += failure.failures[0].text + '\n';
        const QString cure = m_first.hungOutsideTests ? QString() : knownCause(m_suite.command, broken);
        if (!cure.isEmpty() && m_harvest.tests().empty() && m_plan.shards == 1)
            m_run.fail(Tr::tr("The tests cannot be loaded."), m_suite.command, broken);
        if (!cure.isEmpty())
            m_harvest.warn(Tr::tr("Some tests cannot be loaded."), cure.simplified());
        if (m_first.ended.succeeded() || m_first.wasCutShort || !broken.isEmpty())
            return;
        if (!m_first.sawTests && m_harvest.isEmpty())
            m_run.fail(Tr::tr("No test could be run."), m_suite.command, m_first.ended.output);
        if (m_suite.ignoresFailures || (!m_harvest.tests().empty() && m_harvest.failures() == 0))
            m_harvest.addRunFailure(joinCommand(m_suite.command), diagnose(m_suite.command, m_first.ended.output));
    }

    Harvest runAgain(const QStringList& only, bool measures) const
    {
        PassRequest request{.only = only, .measures = measures, .isRepeat = true, .lingers = m_first.hungOutsideTests};
        for (const TestCase& test : m_harvest.tests()) {
            if (isTimeOut(test))
                request.skip << test.fullName();
        }
        Harvest again(m_run.sources());
        const Pass pass = runPass(m_run, m_suite, request, again);
        // A failing status is a failure of this run too, though no test accounts for it.
        if (!pass.ended.succeeded() && again.failures() == 0 && again.runFailures().empty())
            again.addRunFailure(joinCommand(m_suite.command), diagnose(m_suite.command, pass.ended.output));
        return again;
    }

    void lookAtFailuresAgain()
    {
        std::vector<TestCase> failing;
        QStringList names;
        for (const TestCase& test : m_harvest.tests()) {
            if (test.fails() && !isTimeOut(test) && m_first.sawTests) {
                failing.push_back(test);
                names << test.fullName();
            }
        }
        const int rounds = failing.empty() ? 0 : failing.size() > maxRerunTests ? 1 : m_plan.reruns;
        for (int round = 0; round < rounds; ++round) {
            m_run.announce(Tr::tr("Running the failing tests again, in a fresh process"));
            const Harvest again = runAgain(names, false);
            for (TestCase& test : failing) {
                if (const TestCase* now = again.find(test.fullName()); now && now->outcome != Outcome::Skipped)
                    test.reruns = {test.reruns.runs + 1, test.reruns.failed + now->fails()};
            }
        }
        QStringList passAlone;
        for (const TestCase& test : failing) {
            m_harvest.overrule(test);
            if (test.reruns.failed == 0)
                passAlone << test.fullName();
        }
        if (m_plan.needsCoverage)
            checkAgainstOrdinaryRun(passAlone);
    }

    /// A test that fails whenever it is measured, and passes when it is not, is not failing by chance.
    void checkAgainstOrdinaryRun(QStringList doubtful)
    {
        if (!doubtful.isEmpty()) {
            m_run.announce(Tr::tr("Checking whether measuring makes these tests fail"));
            const Harvest measured = runAgain(doubtful, true);
            doubtful.removeIf(
                [&](const QString& name) { return !measured.find(name) || !measured.find(name)->fails(); });
        }
        const bool doubtsRun =
            !m_harvest.runFailures().empty() && !m_first.hungOutsideTests && !m_suite.ignoresFailures;
        // Measuring can hide a failure too. But a run that had to be given up would only hang again.
        const bool ranToItsEnd = m_first.sawTests && !m_first.hungOutsideTests && !m_first.wasCutShort;
        if (doubtful.isEmpty() && !doubtsRun && !ranToItsEnd)
            return;
        const bool isGreen = m_harvest.failures() == 0 && m_harvest.runFailures().empty();
        m_run.announce(Tr::tr("Running the tests without coverage"));
        const Harvest ordinary = runAgain(m_plan.only, false);
        for (const TestCase& test : ordinary.tests()) {
            const TestCase* measured = m_harvest.find(test.fullName());
            const bool agrees = measured && measured->fails() == test.fails() && measured->passes() == test.passes();
            // A failure that was seen is not undone by passing once, unless measuring is known to cause it.
            if (agrees || (measured && measured->fails() && !doubtful.contains(test.fullName())) ||
                (!measured && !doubtsRun))
                continue;
            m_harvest.warn(
                Tr::tr(
                    "Some tests had another outcome while they were measured, so it was taken from an ordinary run."),
                test.fullName());
            m_harvest.overrule(test);
        }
        if (isGreen ||
            (doubtsRun && ordinary.runFailures().size() < m_harvest.runFailures().size() && !ordinary.tests().empty()))
            m_harvest.replaceRunFailures(ordinary);
    }

    Run& m_run;
    const Plan& m_plan;
    Harvest& m_harvest;
    const SharedSuite& m_suite;
    Pass m_first;
};

} // namespace

void runInSharedProcess(Run& run, const SharedSuite& suite)
{
    Driver(run, suite).runAll();
}

} // namespace faultline
