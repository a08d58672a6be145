#include "collect/SharedProcess.h"

#include "collect/Diagnosis.h"
#include "collect/Journal.h"
#include "reports/Import.h"
#include "support/Files.h"
#include "support/Text.h"
#include "support/Tr.h"

#include <QDir>

namespace faultline {
namespace {

constexpr int maxCrashes = 20;

struct Round {
    Ended ended;
    bool sawTests = false;
    /// A test took the process with it, so later ones may not have run.
    bool wasCutShort = false;
};

class Driver {
public:
    Driver(Run& run, const SharedSuite& suite)
        : m_run(run), m_plan(run.plan()), m_harvest(run.harvest()), m_suite(suite)
    {
    }

    bool runAll()
    {
        m_run.announce(Tr::tr("Running the tests"));
        Round round = runRound(m_plan.only, {});
        const bool sawTests = round.sawTests;
        for (int crashes = 1; round.wasCutShort; ++crashes) {
            if (crashes > maxCrashes || m_timeOuts >= maxTimeOuts) {
                m_harvest.warn(Tr::tr("Some test runs are incomplete."), Tr::tr("too many tests crashed or timed out"));
                break;
            }
            QStringList done;
            for (const TestCase& test : m_harvest.tests())
                done << test.fullName();
            m_run.announce(Tr::tr("Going on with the remaining tests"));
            round = runRound(m_plan.only, done);
        }
        if (m_fatal.isEmpty() || m_suite.ignoresFailures)
            explainStatus(round, sawTests);
        rerunFailures();
        return sawTests || !m_harvest.runFailures().empty();
    }

private:
    QString writeJob(const QStringList& only, const QStringList& skip)
    {
        const QString job = m_run.newFolder();
        QStringList settings = {"project=" + m_run.layout().folder, QString("shard=%1").arg(m_plan.shard),
                                QString("shards=%1").arg(m_plan.shards), QString("reruns=%1").arg(m_plan.reruns),
                                QString("maxRerunTests=%1").arg(maxRerunTests)};
        for (const auto& [key, value] : m_suite.settings.asKeyValueRange())
            settings << key + '=' + value;
        writeLines(job + "/settings", settings);
        writeLines(job + "/only", only);
        writeLines(job + "/skip", skip);
        return job;
    }

    bool isOverdue(const Journal::Unfinished& test) const
    {
        return m_plan.secondsPerTest && test.running.hasExpired(1000LL * m_plan.secondsPerTest);
    }

    Round runRound(const QStringList& only, const QStringList& skip)
    {
        const QString job = writeJob(only, skip);
        Journal journal(job, m_harvest);
        QSet<QString> overdue;
        Launch launch = m_suite.launchFor(job, only);
        launch.isOverdue = [&] {
            journal.catchUp();
            if (journal.sawTests)
                m_run.showProgress(int(m_harvest.tests().size()),
                                   journal.planned ? journal.planned + int(skip.size()) : -1);
            for (const Journal::Unfinished& test : journal.unfinished()) {
                if (isOverdue(test))
                    overdue << test.test.fullName();
            }
            return !overdue.isEmpty();
        };
        Round round{m_run.launch(launch)};
        journal.catchUp();
        if (!journal.need.isEmpty() && !std::exchange(m_hasProvided, true)) {
            m_suite.provide(journal.need);
            return runRound(only, skip);
        }
        round.sawTests = journal.sawTests;
        round.wasCutShort = round.ended.timedOut || !journal.unfinished().isEmpty();
        m_timeOuts += round.ended.timedOut;
        for (const Journal::Unfinished& test : journal.unfinished()) {
            // The others were only stopped along with it, and run again.
            if (!round.ended.timedOut || overdue.contains(test.test.fullName()))
                recordFatal(test, round.ended, journal);
        }
        readCoverage(job, journal);
        return round;
    }

    void recordFatal(const Journal::Unfinished& unfinished, const Ended& ended, Journal& journal)
    {
        TestCase test = unfinished.test;
        const QString message =
            ended.timedOut ? timeOutMessage(m_plan.secondsPerTest) : QString("The test ended its process.");
        test.outcome = Outcome::Failed;
        test.failures = {{ended.timedOut ? "TestTimedOut" : "Crash", message,
                          unfinished.stack.isEmpty() ? message + '\n' + ended.output.right(6000) : unfinished.stack}};
        m_harvest.record(test);
        m_fatal << test.fullName().simplified();
        journal.sharedContexts[test.fullName().simplified()];
        if (ended.timedOut)
            m_harvest.warn(Tr::tr("Some tests were stopped at the time limit. If they are only slow, raise it."),
                           test.fullName());
    }

    void readCoverage(const QString& job, const Journal& journal)
    {
        if (!journal.sawTests || !m_plan.needsCoverage)
            return;
        m_run.task().report(Tr::tr("Reading the coverage"));
        if (m_suite.convert)
            m_suite.convert(job);
        QHash<QString, LineSet> contexts;
        for (const QFileInfo& file : QDir(job).entryInfoList({"*.info", "*.coverage"})) {
            if (file.size() == 0)
                continue;
            Findings findings = readReports({file.filePath()}, m_run.task().silenced());
            const QHash<QString, LineSet> found = m_harvest.adopt(findings);
            for (const auto& [name, lines] : found.asKeyValueRange())
                contexts[name] = contexts.contains(name) ? contexts[name].united(lines) : lines;
        }
        contexts.remove({});
        for (const auto& [test, shared] : journal.sharedContexts.asKeyValueRange()) {
            m_harvest.credit(test, contexts.value(test));
            for (const QString& context : shared) {
                if (contexts.contains(context))
                    m_harvest.credit(test, contexts[context]);
            }
        }
    }

    /// A failing status that no failing test accounts for.
    void explainStatus(const Round& round, bool sawTests)
    {
        QString broken;
        for (const TestCase& failure : m_harvest.runFailures())
            broken += failure.failures[0].text + '\n';
        const QString cure = knownCause(m_suite.command, broken);
        if (!cure.isEmpty() && m_harvest.tests().empty() && m_plan.shards == 1)
            m_run.fail(Tr::tr("The tests cannot be loaded."), m_suite.command, broken);
        if (!cure.isEmpty())
            m_harvest.warn(Tr::tr("Some tests cannot be loaded."), cure.simplified());
        if (round.ended.succeeded() || round.wasCutShort || !broken.isEmpty())
            return;
        if (!sawTests)
            m_run.fail(Tr::tr("No test could be run."), m_suite.command, round.ended.output);
        const auto hasFailed = [](const TestCase& test) { return !test.failures.isEmpty(); };
        const bool isExplained = !m_suite.ignoresFailures &&
                                 (m_harvest.tests().empty() || std::ranges::any_of(m_harvest.tests(), hasFailed));
        if (!isExplained)
            m_harvest.addRunFailure(joinCommand(m_suite.command), diagnose(m_suite.command, round.ended.output));
    }

    /// Only where the tool could not do so in the same process.
    void rerunFailures()
    {
        QStringList names;
        for (const TestCase& test : m_harvest.tests()) {
            if (test.fails() && m_harvest.attemptsAt(test.fullName()) == 1 && !m_fatal.contains(test.fullName()))
                names << test.fullName();
        }
        if (m_plan.reruns == 0 || names.isEmpty() || m_harvest.failures() > maxRerunTests ||
            !m_suite.rerunsInNewProcess)
            return;
        m_run.announce(Tr::tr("Running the failing tests again"));
        runRound(names, {});
    }

    Run& m_run;
    const Plan& m_plan;
    Harvest& m_harvest;
    const SharedSuite& m_suite;
    /// The tests that crashed or hung their process.
    QStringList m_fatal;
    int m_timeOuts = 0;
    bool m_hasProvided = false;
};

} // namespace

bool runInSharedProcess(Run& run, const SharedSuite& suite)
{
    return Driver(run, suite).runAll();
}

void writeLines(const QString& path, const QStringList& lines)
{
    writeAtomically(path, lines.isEmpty() ? QByteArray() : lines.join('\n').toUtf8() + '\n');
}

} // namespace faultline
