#include "collect/SuitePass.h"

#include "collect/Journal.h"
#include "collect/RecordedNames.h"
#include "reports/Import.h"
#include "support/Files.h"
#include "support/Tr.h"

#include <QDir>

namespace faultline {
namespace {

class PassDriver {
public:
    PassDriver(Run& run, const SharedSuite& suite, const PassRequest& request, RunResults& results)
        : m_run(run), m_plan(run.plan()), m_limits(run.limits()), m_suite(suite), m_request(request), m_results(results)
    {
    }

    PassResult runAll()
    {
        PassResult pass = runProcesses(m_request.skip);
        const bool sawTests = pass.sawTests;
        for (int crashes = 1; pass.wasCutShort && !hasRunAllWanted(); ++crashes) {
            if (crashes > maxCrashes || m_timeOuts >= maxTimeOuts) {
                warnOfIncompleteRun(m_results);
                break;
            }
            QStringList done = m_request.skip;
            for (const TestCase& test : m_results.tests())
                done << test.fullName();
            m_run.announce(Tr::tr("Going on with the remaining tests"));
            pass = runProcesses(done);
        }
        pass.sawTests = sawTests;
        return pass;
    }

private:
    TestJob writeJob(const QStringList& skip)
    {
        const TestJob job{m_run.newFolder(), m_request.only, m_request.measures, m_request.isRepeat};
        QStringList settings = {"project=" + m_run.files().folder, QString("shard=%1").arg(m_plan.shard),
                                QString("shards=%1").arg(m_plan.shards), QString("measures=%1").arg(int(job.measures))};
        for (const auto& [key, value] : m_suite.settings.asKeyValueRange())
            settings << key + '=' + value;
        if (!m_plan.watched.isEmpty())
            settings << "values=" + m_plan.watched.folder;
        writeJobFiles(job.folder, settings, job.only, skip);
        return job;
    }

    bool hasRunAllWanted() const
    {
        return !m_request.only.isEmpty() &&
               std::ranges::all_of(m_request.only, [&](const QString& name) { return m_results.find(name); });
    }

    /// The limit that has been passed while no test was running; 0 if none has.
    int limitPassedOutsideTests(const Journal& journal, const QElapsedTimer& lastOutput) const
    {
        const std::optional<double> silence = journal.silence();
        int limit = m_limits.betweenTests();
        if (!silence)
            limit = m_limits.silentBuild();
        else if (m_request.lingers && hasRunAllWanted())
            limit = 1;
        else if (journal.isFinished())
            limit = m_limits.test;
        return TimeLimits::isPast(limit, silence.value_or(double(lastOutput.elapsed()) / 1000)) ? limit : 0;
    }

    PassResult runProcesses(const QStringList& skip)
    {
        const TestJob job = writeJob(skip);
        Journal journal(job.folder, m_results);
        QSet<QString> overdue;
        int passedLimit = 0;
        bool wasFinished = false;
        QElapsedTimer lastOutput;
        lastOutput.start();
        Launch launch = m_suite.launchFor(job);
        launch.onOutput = [&](const QString&) { lastOutput.start(); };
        launch.isOverdue = [&] {
            journal.catchUp();
            if (journal.sawTests && !m_request.isRepeat)
                m_run.showProgress(int(m_results.tests().size()),
                                   journal.planned ? journal.planned + int(skip.size()) : -1);
            const QList<Journal::Unfinished> running = journal.unfinished();
            for (const Journal::Unfinished& test : running) {
                if (TimeLimits::isPast(m_limits.test, double(test.running.elapsed()) / 1000))
                    overdue << test.test.fullName();
            }
            if (journal.silence())
                lastOutput.start();
            passedLimit = running.isEmpty() ? limitPassedOutsideTests(journal, lastOutput) : 0;
            wasFinished = journal.isFinished();
            return !overdue.isEmpty() || passedLimit;
        };
        PassResult pass{m_run.launch(launch)};
        journal.catchUp();
        if (!journal.need.isEmpty() && !m_hasProvided) {
            m_hasProvided = true;
            m_suite.provide(journal.need);
            return runProcesses(skip);
        }
        pass.sawTests = journal.sawTests;
        pass.hungOutsideTests = passedLimit != 0;
        pass.wasCutShort = !passedLimit && (pass.ended.timedOut || !journal.unfinished().isEmpty());
        if (pass.ended.timedOut)
            ++m_timeOuts;
        if (passedLimit)
            recordHang(passedLimit, wasFinished, journal, pass.ended);
        for (const Journal::Unfinished& test : journal.unfinished()) {
            // The others were only stopped along with it, and run again.
            if (!pass.ended.timedOut || overdue.contains(test.test.fullName()))
                recordFatal(test, pass.ended, journal);
        }
        if (!m_suite.signOfRetries.isEmpty() && pass.ended.output.contains(m_suite.signOfRetries))
            m_results.acceptRetries();
        if (journal.sawTests && job.measures && !job.isRepeat)
            readCoverage(job.folder, journal);
        return pass;
    }

    void recordHang(int limit, bool wasFinished, const Journal& journal, const ProcessResult& ended)
    {
        const QString where =
            journal.stackOutsideTests.isEmpty() ? ended.output.right(6000) : journal.stackOutsideTests;
        m_results.addRunFailure(wholeRunName, hangMessage(limit) + '\n' + where);
        m_results.warn(
            Tr::tr("The run hung outside any test, and was stopped. If it is only slow, raise the time limit."),
            wasFinished ? Tr::tr("after the last test, as when a test leaves a thread running")
                        : Tr::tr("some tests may not have run"));
    }

    void recordFatal(const Journal::Unfinished& unfinished, const ProcessResult& ended, Journal& journal)
    {
        TestCase test = unfinished.test;
        Failure failure = fatalFailure(ended.timedOut, m_limits.test);
        failure.text =
            unfinished.stack.isEmpty() ? failure.message + '\n' + ended.output.right(6000) : unfinished.stack;
        test.outcome = Outcome::Failed;
        test.failures = {failure};
        m_results.record(test);
        // Only the tests that are listed there are given their coverage.
        if (const QString name = recordedName(test); !journal.sharedContexts.contains(name))
            journal.sharedContexts.insert(name, {});
    }

    void readCoverage(const QString& job, const Journal& journal)
    {
        m_run.task().report(Tr::tr("Reading the coverage"));
        if (m_suite.convert)
            m_suite.convert(job);
        QHash<QString, LineSet> contexts;
        for (const QFileInfo& file : QDir(job).entryInfoList({"*.info", "*.coverage"})) {
            if (file.size() == 0)
                continue;
            Findings findings = readReports({file.filePath()}, m_run.task().silenced());
            const QHash<QString, LineSet> found = m_results.adopt(findings);
            for (const auto& [name, lines] : found.asKeyValueRange())
                contexts[name] = contexts.contains(name) ? contexts[name].united(lines) : lines;
        }
        contexts.remove({});
        for (const auto& [test, shared] : journal.sharedContexts.asKeyValueRange()) {
            m_results.credit(test, contexts.value(test));
            for (const QString& context : shared) {
                if (contexts.contains(context))
                    m_results.credit(test, contexts[context]);
            }
        }
    }

    Run& m_run;
    const RunPlan& m_plan;
    const TimeLimits m_limits;
    const SharedSuite& m_suite;
    const PassRequest& m_request;
    RunResults& m_results;
    int m_timeOuts = 0;
    bool m_hasProvided = false;
};

} // namespace

PassResult runPass(Run& run, const SharedSuite& suite, const PassRequest& request, RunResults& results)
{
    return PassDriver(run, suite, request, results).runAll();
}

void writeLines(const QString& path, const QStringList& lines)
{
    writeAtomically(path, lines.isEmpty() ? QByteArray() : lines.join('\n').toUtf8() + '\n');
}

void writeJobFiles(const QString& folder, const QStringList& settings, const QStringList& only, const QStringList& skip)
{
    writeLines(folder + "/settings", settings);
    writeLines(folder + "/only", only);
    writeLines(folder + "/skip", skip);
}

} // namespace faultline
