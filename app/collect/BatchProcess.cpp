#include "collect/BatchProcess.h"

#include "collect/Journal.h"
#include "collect/SuitePass.h"
#include "support/Error.h"
#include "support/Files.h"
#include "support/Tr.h"

#include <QDir>
#include <QScopedValueRollback>

namespace faultline {
namespace {

/// Changed code may hang while it is loaded, before any test has started.
constexpr double leastSecondsOutsideTests = 8;

class BatchDriver {
public:
    BatchDriver(Batch& batch, const Task& task) : m_batch(batch), m_run(batch.plan, batch.sandbox, task) {}

    void run(BatchLaunch launchFor)
    {
        QStringList settings = {"project=" + m_run.files().folder, "shard=1", "shards=1", "measures=0"};
        QDir(m_job).mkdir("trials");
        Launch launch = launchFor(m_run, m_job, settings);
        writeJobFiles(m_job, settings, m_run.plan().only);
        const QStringList unchanged = writeSources(m_batch.originals, m_job + "/originals");
        writeLines(m_job + "/trials/originals", unchanged);
        for (int number = 0; number < m_trials.size(); ++number) {
            const Batch::Trial& trial = m_trials[number];
            writeJobFiles(folderFor(number), settings, trial.tests);
            // A control then shows whether the files can be built in this way at all.
            writeLines(folderFor(number) + "/changes",
                       trial.changes.isEmpty() ? unchanged
                                               : writeSources(trial.changes, folderFor(number) + "/sources"));
        }
        launch.stopRequest = StopRequest::Kill;
        launch.isOverdue = [&] {
            catchUp();
            // The helper may have begun the next one already.
            for (int later = m_current + 2; m_batch.lastStart.hasExpired() && later < m_trials.size() - 1; ++later)
                skip(later);
            return isStuck();
        };
        while (m_current < m_trials.size()) {
            begin();
            const ProcessResult ended = m_run.launchQuietly(launch);
            catchUp();
            if (m_current < m_trials.size())
                blame(ended);
        }
    }

private:
    QString folderFor(int number) const { return m_job + "/trials/" + QString::number(number); }

    /// Gives each file's path in the project, followed by that of its content.
    QStringList writeSources(const FileContents& changes, const QString& folder) const
    {
        QStringList paths;
        for (const auto& [path, bytes] : changes.asKeyValueRange()) {
            paths << m_run.files().folder + '/' + path << folder + '/' + path;
            writeAtomically(paths.last(), bytes.value_or(""));
        }
        return paths;
    }

    void markDone(int number) const { QFile(folderFor(number) + "/done").open(QIODevice::WriteOnly); }

    void skip(int number)
    {
        if (!m_skipped.contains(number))
            markDone(number);
        m_skipped << number;
    }

    void begin()
    {
        m_journal.reset();
        m_outcomes.emplace(m_run.sources());
        m_journal.emplace(folderFor(m_current), *m_outcomes);
        m_timer.start();
    }

    void finish(const QString& problem)
    {
        const double seconds = double(m_timer.elapsed()) / 1000;
        m_longest = std::max(m_longest, seconds);
        if (!m_skipped.contains(m_current))
            m_batch.results[m_current] = {m_outcomes->evidence(), problem, seconds};
        ++m_current;
    }

    void catchUp()
    {
        while (m_current < m_trials.size()) {
            const bool isDone = QFileInfo::exists(folderFor(m_current) + "/done");
            m_journal->catchUp();
            if (!isDone)
                return;
            const QString problem = folderFor(m_current) + "/problem";
            finish(QFileInfo::exists(problem) ? readText(problem, 16 << 20).left(1000) : QString());
            begin();
        }
    }

    bool isStuck() const
    {
        if (m_current == m_trials.size())
            return false;
        const QList<Journal::Unfinished> running = m_journal->unfinished();
        if (running.isEmpty())
            return !m_batch.results.isEmpty() && m_journal->silence().value_or(double(m_timer.elapsed()) / 1000) >
                                                     std::max(leastSecondsOutsideTests, 3 * m_longest);
        return double(running.first().running.elapsed()) / 1000 > m_trials[m_current].secondsPerTest;
    }

    /// The helper has ended, or was stopped, within the current trial.
    void blame(const ProcessResult& ended)
    {
        const QList<Journal::Unfinished> running = m_journal->unfinished();
        if (running.isEmpty() && m_batch.results.isEmpty())
            throw Error(ErrorCode::ToolFailed,
                        Tr::tr("No test could be run.") + '\n' + diagnose(m_run.command(), ended.output));
        if (!running.isEmpty()) {
            TestCase test = running.first().test;
            test.outcome = Outcome::Failed;
            test.failures = {fatalFailure(ended.timedOut, int(m_trials[m_current].secondsPerTest))};
            m_outcomes->record(test);
        }
        markDone(m_current);
        const QScopedValueRollback keepingLongest(m_longest);
        finish({});
    }

    Batch& m_batch;
    Run m_run;
    const QList<Batch::Trial>& m_trials = m_batch.trials;
    const QString m_job = m_run.newFolder();
    int m_current = 0;
    std::optional<RunResults> m_outcomes;
    std::optional<Journal> m_journal;
    QElapsedTimer m_timer;
    /// In seconds, of the trials that ended by themselves.
    double m_longest = 0;
    QSet<int> m_skipped;
};

} // namespace

void runInBatchProcess(Batch& batch, BatchLaunch launchFor, const Task& task)
{
    BatchDriver(batch, task).run(launchFor);
}

} // namespace faultline
