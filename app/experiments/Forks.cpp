#include "experiments/Forks.h"

#include "collect/Diagnosis.h"
#include "collect/Run.h"
#include "support/Error.h"
#include "support/Files.h"
#include "support/Tr.h"

#include <QJsonArray>
#include <QJsonDocument>

namespace faultline {
namespace {

constexpr qint64 maxRecordBytes = 512 << 20;

/// One start of the runner's helper.
class ForkJob {
public:
    ForkJob(const RunPlan& plan, const ProjectSandbox& sandbox, const Task& task)
        : m_run(plan, sandbox, task.silenced())
    {
    }

    void add(const Trial& trial, QJsonObject probe = {})
    {
        QJsonObject changes;
        for (const auto& [path, bytes] : trial.changes.files.asKeyValueRange()) {
            QFile source(m_folder + "/source-" + QString::number(++m_sources));
            if (!source.open(QIODevice::WriteOnly | QIODevice::Unbuffered) || source.write(bytes.value_or("")) < 0)
                throw cannotWrite(source.fileName(), source.errorString());
            changes[pathOf(path)] = source.fileName();
        }
        probe["changes"] = changes;
        probe["tests"] = QJsonArray::fromStringList(trial.tests);
        probe["seconds"] = trial.secondsPerTest;
        probe["stops"] = trial.stopsAtFailure;
        probe["toolsOrder"] = trial.usesToolsOrder;
        m_probes << probe;
    }

    QString pathOf(const QString& file) const { return m_run.plan().projectFolder + '/' + file; }

    /// What the helper wrote until it ended or `deadline` passed.
    QList<QJsonObject> run(QDeadlineTimer deadline)
    {
        writeAtomically(m_folder + "/probes", QJsonDocument(m_probes).toJson(QJsonDocument::Compact));
        writeAtomically(m_folder + "/records", {});
        Launch launch = runnerWithId(m_run.plan().runner)->launchForks(m_run, m_folder);
        launch.isOverdue = [&] { return deadline.hasExpired(); };
        const ProcessResult ended = m_run.launchQuietly(launch);
        const QList<QJsonObject> records = readJsonLines(m_folder + "/records");
        if (records.isEmpty() && !ended.timedOut)
            throw Error(ErrorCode::ToolFailed,
                        Tr::tr("No test could be run.") + '\n' + diagnose(m_run.command(), ended.output));
        return records;
    }

private:
    Run m_run;
    const QString m_folder = m_run.newFolder();
    QJsonArray m_probes;
    int m_sources = 0;
};

TestResult resultIn(const QJsonObject& record)
{
    TestResult result = TestResult::of({.outcome = record["passed"].toBool() ? Outcome::Passed : Outcome::Failed,
                                        .failures = {{record["type"].toString(), record["message"].toString()}}});
    result.hung = record["hung"].toBool();
    result.secondsAllowed = 0.5 + 5 * record["seconds"].toDouble();
    return result;
}

/// By the number of the probe.
QMap<int, TrialResult> resultsIn(const QList<QJsonObject>& records)
{
    QMap<int, TrialResult> results;
    TrialResult current;
    for (const QJsonObject& record : records) {
        if (record["event"] == "test")
            current.tests[current.order.emplaceBack(record["name"].toString())] = resultIn(record);
        else if (record["event"] == "problem")
            current.problem = record["text"].toString();
        else if (record["event"] == "end")
            results[record["probe"].toInt()] = std::exchange(current, {});
    }
    return results;
}

} // namespace

QList<QJsonObject> readJsonLines(const QString& path)
{
    QList<QJsonObject> records;
    for (const QByteArray& line : readBytes(path, maxRecordBytes).split('\n')) {
        if (const QJsonObject record = QJsonDocument::fromJson(line).object(); !record.isEmpty())
            records << record;
    }
    return records;
}

QMap<int, TrialResult> runInForks(const RunPlan& plan, const ProjectSandbox& sandbox, const QList<Trial>& trials,
                                  QDeadlineTimer lastStart, QDeadlineTimer deadline, const Task& task)
{
    ForkJob job(plan, sandbox, task);
    // Both programs read the same monotonic clock.
    for (const Trial& trial : trials.first(trials.size() - 1))
        job.add(trial, {{"until", double(lastStart.deadline()) / 1000}});
    job.add(trials.last());
    return resultsIn(job.run(deadline));
}

QList<QJsonObject> recordInFork(const RunPlan& plan, const ProjectSandbox& sandbox, const QList<MethodRef>& methods,
                                const Trial& trial, QDeadlineTimer deadline, const Task& task)
{
    ForkJob job(plan, sandbox, task);
    QJsonArray watched;
    for (const MethodRef method : methods)
        watched << QJsonObject{{"file", job.pathOf(method.file->path)},
                               {"path", method.file->path},
                               {"first", method->line},
                               {"last", method->endLine}};
    job.add(trial, {{"watch", watched}});
    return job.run(deadline);
}

} // namespace faultline
