#include "experiments/Workspace.h"

#include "collect/Batch.h"
#include "collect/Collect.h"
#include "collect/Runner.h"
#include "experiments/Forks.h"
#include "platform/Shell.h"
#include "source/SourceIndex.h"
#include "support/Error.h"
#include "support/Files.h"
#include "support/Folders.h"
#include "support/Tr.h"

#include <QElapsedTimer>
#include <QRegularExpression>

#include <QDir>
#include <QScopedValueRollback>
#include <QTemporaryDir>
#include <cmath>

namespace faultline {
namespace {

constexpr qsizetype controlTests = 5;
constexpr qint64 mostMillisecondsForLastControl = 2000;
/// Where each test needs its own process. Those nearest to the failing ones come first.
constexpr int secondsToMeasure = 15;
constexpr int callsPerProcess = 1 << 20;

/// The command must find a copy where it named the project, and what lies beside the project where it is.
QString commandForCopy(QString command, const QString& original, const QString& copy)
{
    command.replace(QRegularExpression(QRegularExpression::escape(original) + R"((?![\w.-]))"), copy);
    return command.replace(QRegularExpression(R"((?<![^\s=])\.\./)"), joinCommand({folderOf(original)}) + '/');
}

/// `batch` gets the trials. The results are by their numbers.
QMap<int, TrialResult> runInBatch(const QList<Trial>& trials, Batch batch, QDeadlineTimer deadline, const Task& task)
{
    for (const Trial& trial : trials) {
        batch.trials << Batch::Trial{trial.changes.files, trial.tests, trial.secondsPerTest};
        batch.plan.only << trial.tests;
    }
    batch.plan.only.removeDuplicates();
    try {
        runnerWithId(batch.plan.runner)->runBatch(batch, task.silenced().until(deadline));
    } catch (const Cancelled&) {
        task.throwIfCancelled();
    }
    QMap<int, TrialResult> results;
    for (const auto& [number, result] : batch.results.asKeyValueRange())
        results[number] = result.problem.isEmpty()
                              ? TrialResult::of(result.evidence, trials[number].tests, 1 + result.seconds)
                              : TrialResult{.problem = result.problem};
    return results;
}

/// The log that a message points to goes with the workspace.
QString withoutMentionOfLog(QString message, const ProjectSandbox& sandbox)
{
    return message.remove(
        QRegularExpression("\n[^\n]*" + QRegularExpression::escape(sandbox.sharedFolder()) + R"([^\n]*\.log\z)"));
}

bool areAlike(const TrialResult& one, const TrialResult& other)
{
    return std::ranges::all_of(one.tests.keys(), [&](const QString& name) {
        return other.tests.contains(name) && one.tests[name].passed == other.tests[name].passed &&
               one.tests[name].type == other.tests[name].type;
    });
}

} // namespace

Workspace::Workspace(const RunPlan& plan, const QStringList& filesToChange, const Task& task)
    : m_projectFolder(QFileInfo(plan.projectFolder).canonicalFilePath()),
      m_request{m_projectFolder, plan.sandbox, runnerWithId(plan.runner)->caches()},
      m_sandbox(ProjectSandbox::open(m_request, task)), m_plan(plan), m_usesBatches(runnerWithId(plan.runner)->runBatch)
{
    m_plan.projectFolder = m_sandbox->projectFolder();
    if (m_plan.projectFolder != m_projectFolder) {
        for (QString* command : {&m_plan.command, &m_plan.listCommand})
            *command = commandForCopy(*command, m_projectFolder, m_plan.projectFolder);
    }
    m_plan.filesToChange = filesToChange;
    m_plan.reruns = 0;
    m_plan.budgetSeconds = 0;
    m_plan.shard = 1;
    m_plan.shards = 1;
    m_plan.needsCoverage = false;
}

bool Workspace::runsManyAtOnce() const
{
    return canFork() || m_usesBatches;
}

bool Workspace::canFork() const
{
    return runnerWithId(m_plan.runner)->canFork();
}

bool Workspace::stopUsingBatches()
{
    return std::exchange(m_usesBatches, false);
}

bool Workspace::switchToCopy(const Task& task)
{
    // At another path, it is a copy already.
    if (!m_request.mayLayer || m_plan.projectFolder != m_projectFolder)
        return false;
    m_request.mayLayer = false;
    m_sandbox = ProjectSandbox::open(m_request, task);
    return true;
}

bool Workspace::show(const ChangeSet& changes, QDeadlineTimer deadline, const Task& task)
{
    try {
        m_sandbox->show(changes.files, task.until(deadline));
    } catch (const Cancelled&) {
        task.throwIfCancelled();
    }
    return !deadline.hasExpired();
}

QList<TrialResult> Workspace::run(const QList<Trial>& trials, QDeadlineTimer deadline, const Task& task)
{
    const auto isShared = [&](const Trial& trial) {
        return (canFork() || (m_usesBatches && trial.mayShareProcess)) &&
               (trial.canBeSwappedIn || trial.changes.isEmpty());
    };
    QList<Trial> shared = trials;
    shared.removeIf(std::not_fn(isShared));
    QList<TrialResult> sharedResults;
    try {
        sharedResults = runTogether(shared, deadline, task);
    } catch (const Error&) {
        // The tool itself may still run them.
        if (!stopUsingBatches())
            throw;
    }
    QList<TrialResult> results;
    for (const Trial& trial : trials) {
        if (isShared(trial) && sharedResults.isEmpty())
            break;
        const std::optional<TrialResult> result =
            isShared(trial) ? sharedResults.takeFirst() : runAlone(trial, deadline, task);
        // Those that have been run already must not be lost for this one.
        if (!result && sharedResults.isEmpty())
            break;
        results << result.value_or(TrialResult());
    }
    return results;
}

std::optional<TrialResult> Workspace::runAlone(const Trial& trial, QDeadlineTimer deadline, const Task& task)
{
    if (!show(trial.changes, deadline, task))
        return std::nullopt;
    try {
        if (!canFork() || !m_plan.watched.isEmpty())
            return runWithRunner(trial, deadline, task);
        Trial shown = trial;
        shown.changes = {};
        const QList<TrialResult> results = runInForks(m_plan, *m_sandbox, {shown}, deadline, deadline, task).values();
        return results.isEmpty() ? std::nullopt : std::optional(results.first());
    } catch (const Error& error) {
        return TrialResult{.problem = withoutMentionOfLog(error.message(), *m_sandbox)};
    }
}

std::optional<TrialResult> Workspace::runWithRunner(const Trial& trial, QDeadlineTimer deadline, const Task& task)
{
    RunPlan plan = m_plan;
    plan.only = trial.tests;
    plan.secondsPerTest = int(std::ceil(trial.secondsPerTest));
    QElapsedTimer timer;
    timer.start();
    Evidence evidence;
    try {
        evidence = collectInSandbox(plan, *m_sandbox, task.silenced().until(deadline));
    } catch (const Cancelled&) {
        task.throwIfCancelled();
        return std::nullopt;
    }
    // No runner tells a test's own time, and the whole run's is a safe bound.
    const TrialResult result = TrialResult::of(evidence, trial.tests, 2 + double(timer.elapsed()) / 1000);
    if (!result.tests.isEmpty() && trial.changes.isEmpty())
        m_sandbox->keepWritten();
    return result;
}

QList<TrialResult> Workspace::runTogether(const QList<Trial>& trials, QDeadlineTimer deadline, const Task& task)
{
    // The forks write over these files, which they can do for sure only in the sandbox's own layer.
    ChangeSet unchanged;
    Trial control;
    for (const Trial& trial : trials) {
        for (const QString& path : trial.changes.files.keys()) {
            if (!unchanged.files.contains(path))
                unchanged.write(path, readBytes(m_projectFolder + '/' + path, SourceTree::maxFileBytes));
        }
        control.tests << trial.tests.mid(0, 1);
        control.secondsPerTest = std::max(control.secondsPerTest, trial.secondsPerTest);
    }
    if (trials.isEmpty() || !show(unchanged, deadline, task))
        return {};
    const auto runAll = [&](const QList<Trial>& all, QDeadlineTimer lastStart) {
        return canFork() ? runInForks(m_plan, *m_sandbox, all, lastStart, deadline, task)
                         : runInBatch(all, {m_plan, *m_sandbox, {}, unchanged.files, lastStart}, deadline, task);
    };
    if (trials.size() == 1 || unchanged.isEmpty())
        return runAll(trials, deadline).values();

    // The trials share their files, so a change that wrecks those would be blamed on all that follow it.
    control.tests.removeDuplicates();
    control.tests = control.tests.mid(0, controlTests);
    const qint64 reserved = std::min(mostMillisecondsForLastControl, deadline.remainingTime() / 4);
    QMap<int, TrialResult> results = runAll(QList{control} + trials + QList{control}, deadline - reserved);
    const TrialResult before = results.take(0);
    if (!canFork() && !before.problem.isEmpty())
        throw Error(ErrorCode::ToolFailed, before.problem);
    const int last = int(trials.size()) + 1;
    if (!results.contains(last) || areAlike(before, results.take(last)))
        return results.values();
    const qsizetype half = trials.size() / 2;
    const QList<TrialResult> first = runTogether(trials.first(half), deadline, task);
    return first.size() < half ? first : first + runTogether(trials.sliced(half), deadline, task);
}

Evidence Workspace::collect(const Trial& trial, bool measures, const Task& task)
try {
    m_sandbox->show(trial.changes.files, task);
    RunPlan plan = m_plan;
    plan.only = trial.tests;
    plan.needsCoverage = measures;
    plan.secondsPerTest = int(trial.secondsPerTest);
    plan.budgetSeconds = measures ? secondsToMeasure : 0;
    Evidence evidence = collectInSandbox(plan, *m_sandbox, task.silenced());
    if (trial.changes.isEmpty())
        m_sandbox->keepWritten();
    return evidence;
} catch (const Error& error) {
    throw Error(error.code(), withoutMentionOfLog(error.message(), *m_sandbox));
}

QList<QJsonObject> Workspace::record(const QList<MethodRef>& methods, const Trial& trial, QDeadlineTimer deadline,
                                     const Task& task)
{
    // The methods are known by their lines.
    for (const MethodRef method : methods)
        bytesOnDisk(m_projectFolder, *method.file);
    if (!show({}, deadline, task))
        throw Error(ErrorCode::TimedOut, Tr::tr("The time budget ran out before the tests could start."));
    return recordInFork(m_plan, *m_sandbox, methods, trial, deadline, task);
}

WatchedRun Workspace::watch(const QList<MethodRef>& methods, const Trial& trial, QDeadlineTimer deadline,
                            const Task& task)
{
    for (const MethodRef method : methods)
        bytesOnDisk(m_projectFolder, *method.file);
    // What is written there is not yet masked, so it goes at once.
    const QTemporaryDir folder(m_sandbox->sharedFolder() + "/values-XXXXXX");
    const QScopedValueRollback watching(m_plan.watched, {methods, folder.path()});
    m_plan.watched.writeForHelper(m_plan.projectFolder);
    WatchedRun run{
        runAlone(trial, deadline, task)
            .value_or(TrialResult{.problem = Tr::tr("The time budget ran out before the tests could start.")})};
    for (int process = 0; const QFileInfo& file : QDir(folder.path()).entryInfoList({"*.values"})) {
        for (QJsonObject event : readJsonLines(file.filePath())) {
            event["call"] = process * callsPerProcess + event["call"].toInt();
            run.events << event;
        }
        ++process;
    }
    return run;
}

} // namespace faultline
