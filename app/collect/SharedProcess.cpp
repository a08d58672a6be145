#include "collect/SharedProcess.h"

#include "collect/CommandLog.h"
#include "collect/Diagnosis.h"
#include "platform/Shell.h"
#include "support/Tr.h"

namespace faultline {
namespace {

class SharedProcessDriver {
public:
    SharedProcessDriver(Run& run, const SharedSuite& suite)
        : m_run(run), m_plan(run.plan()), m_results(run.results()), m_suite(suite)
    {
    }

    void runAll()
    {
        m_run.announce(Tr::tr("Running the tests"));
        m_first = runPass(m_run, m_suite, {.only = m_plan.only, .measures = m_plan.needsCoverage}, m_results);
        if (m_suite.addUnseenTests && m_plan.shards == 1)
            m_suite.addUnseenTests();
        if (!m_first.sawTests && m_results.isEmpty() && m_plan.shards == 1 && readOutputInstead())
            return;
        explainStatus();
        if (m_plan.reruns > 0)
            lookAtFailuresAgain();
    }

private:
    /// The command may start the tests in a way that our helper cannot join.
    bool readOutputInstead()
    {
        ProcessResult ended = m_first.ended;
        Evidence printed = resultsInOutput(m_run, ended);
        // A build that broke is better told by its diagnosis.
        const auto hasTests = [&] { return printed.hasTestReport && printed.totals().total > 0; };
        if (!hasTests() && !ended.succeeded() && !m_suite.ignoresFailures) {
            m_run.announce(Tr::tr("Running the command without Faultline's helper"));
            ended = runUnaided(m_run, {m_suite.command});
            printed = resultsInOutput(m_run, ended);
        }
        if (!hasTests())
            return false;
        m_results.adoptReports(printed);
        accountForStatus(m_run, ended);
        return true;
    }

    /// A failing status that no failing test accounts for.
    void explainStatus()
    {
        QString broken;
        for (const TestCase& failure : m_results.runFailures())
            broken += failure.failures[0].text + '\n';
        const QString cure = m_first.hungOutsideTests ? QString() : knownCause(m_suite.command, broken);
        if (!cure.isEmpty() && m_results.tests().empty() && m_plan.shards == 1)
            m_run.fail(Tr::tr("The tests cannot be loaded."), m_suite.command, broken);
        if (!cure.isEmpty())
            m_results.warn(Tr::tr("Some tests cannot be loaded."), cure.simplified());
        if (m_first.ended.succeeded() || m_first.wasCutShort || !broken.isEmpty())
            return;
        if (!m_first.sawTests && m_results.isEmpty())
            m_run.fail(Tr::tr("No test could be run."), m_suite.command, m_first.ended.output);
        if (m_suite.ignoresFailures || (!m_results.tests().empty() && m_results.failures() == 0))
            m_results.addRunFailure(joinCommand(m_suite.command), diagnose(m_suite.command, m_first.ended.output));
    }

    RunResults runAgain(const QStringList& only, bool measures) const
    {
        PassRequest request{.only = only, .measures = measures, .isRepeat = true, .lingers = m_first.hungOutsideTests};
        for (const TestCase& test : m_results.tests()) {
            if (isTimeOut(test))
                request.skip << test.fullName();
        }
        RunResults again(m_run.sources());
        const PassResult pass = runPass(m_run, m_suite, request, again);
        // A failing status is a failure of this run too, though no test accounts for it.
        if (!pass.ended.succeeded() && again.failures() == 0 && again.runFailures().empty())
            again.addRunFailure(joinCommand(m_suite.command), diagnose(m_suite.command, pass.ended.output));
        return again;
    }

    void lookAtFailuresAgain()
    {
        std::vector<TestCase> failing;
        QStringList names;
        for (const TestCase& test : m_results.tests()) {
            if (test.fails() && !isTimeOut(test) && m_first.sawTests) {
                failing.push_back(test);
                names << test.fullName();
            }
        }
        const int rounds = failing.size() > maxRerunTests ? 1 : m_plan.reruns;
        for (int round = 0; round < rounds && !failing.empty(); ++round) {
            m_run.announce(Tr::tr("Running the failing tests again, in a fresh process"));
            const RunResults again = runAgain(names, false);
            for (TestCase& test : failing) {
                const TestCase* now = again.find(test.fullName());
                if (now && now->outcome != Outcome::Skipped)
                    ++test.reruns.runs;
                if (now && now->fails())
                    ++test.reruns.failed;
            }
        }
        QStringList passAlone;
        for (const TestCase& test : failing) {
            m_results.overrule(test);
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
            const RunResults measured = runAgain(doubtful, true);
            doubtful.removeIf(
                [&](const QString& name) { return !measured.find(name) || !measured.find(name)->fails(); });
        }
        const bool doubtsRun =
            !m_results.runFailures().empty() && !m_first.hungOutsideTests && !m_suite.ignoresFailures;
        // Measuring can hide a failure too. But a run that had to be given up would only hang again.
        const bool ranToItsEnd = m_first.sawTests && !m_first.hungOutsideTests && !m_first.wasCutShort;
        if (doubtful.isEmpty() && !doubtsRun && !ranToItsEnd)
            return;
        const bool isGreen = m_results.failures() == 0 && m_results.runFailures().empty();
        m_run.announce(Tr::tr("Running the tests without coverage"));
        const RunResults ordinary = runAgain(m_plan.only, false);
        for (const TestCase& test : ordinary.tests()) {
            const TestCase* measured = m_results.find(test.fullName());
            const bool agrees = measured && measured->fails() == test.fails() && measured->passes() == test.passes();
            // A failure that was seen is not undone by passing once, unless measuring is known to cause it.
            if (agrees || (measured && measured->fails() && !doubtful.contains(test.fullName())) ||
                (!measured && !doubtsRun))
                continue;
            m_results.warn(
                Tr::tr(
                    "Some tests had another outcome while they were measured, so it was taken from an ordinary run."),
                test.fullName());
            m_results.overrule(test);
        }
        if (isGreen ||
            (doubtsRun && ordinary.runFailures().size() < m_results.runFailures().size() && !ordinary.tests().empty()))
            m_results.replaceRunFailures(ordinary);
    }

    Run& m_run;
    const RunPlan& m_plan;
    RunResults& m_results;
    const SharedSuite& m_suite;
    PassResult m_first;
};

} // namespace

void runInSharedProcess(Run& run, const SharedSuite& suite)
{
    SharedProcessDriver(run, suite).runAll();
}

} // namespace faultline
