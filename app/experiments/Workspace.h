#pragma once

#include "collect/RunPlan.h"
#include "experiments/Trial.h"

#include <QJsonObject>

namespace faultline {

struct WatchedRun {
    TrialResult result;
    /// As the runner's helper wrote them, with a number for each call that is unique across processes.
    QList<QJsonObject> events;
};

/// The only way in which changed code runs: in a sandbox, with any runner, and each time from the project as it is on
/// disk. One thread may use it.
class Workspace {
public:
    /// Files beyond `filesToChange` can be changed too, but the tests may load an installed copy of those. Throws an
    /// Error if the machine has no sandbox.
    Workspace(const RunPlan& plan, const QStringList& filesToChange, const Task& task);

    /// Where the user's own files are.
    const QString& projectFolder() const { return m_projectFolder; }
    const RunPlan& plan() const { return m_plan; }
    /// Whether `run` starts the tests once for all its trials, which makes each cheap.
    bool runsManyAtOnce() const;
    /// Then a test costs more than starting the tests does.
    bool canFork() const;
    /// From now on, trials that may share a process go through the tool one by one. False if they did so already.
    bool stopUsingBatches();

    /// Layers do not let a test rename one of the project's folders, and a copy does. False if it has been asked
    /// before.
    bool switchToCopy(const Task& task);

    /// The results of as many of the first trials as `deadline` allows.
    QList<TrialResult> run(const QList<Trial>& trials, QDeadlineTimer deadline, const Task& task);

    /// Runs the trial's tests or, if it names none, all of them, and gives what their reports would, with coverage if
    /// `measures`. Throws an Error if none can be run.
    Evidence collect(const Trial& trial, bool measures, const Task& task);

    /// Only for a runner that can record features. Runs tests with these methods instrumented, and gives the helper's
    /// records: `site` ones, and a `test` one with the marks of each test. Throws an Error if no test can be run.
    QList<QJsonObject> record(const QList<MethodRef>& methods, const Trial& trial, QDeadlineTimer deadline,
                              const Task& task);

    /// Only for a runner that can record values. Runs the trial's one test, with nothing changed.
    WatchedRun watch(const QList<MethodRef>& methods, const Trial& trial, QDeadlineTimer deadline, const Task& task);

private:
    /// False if `deadline` passed while the project was being copied.
    bool show(const ChangeSet& changes, QDeadlineTimer deadline, const Task& task);
    std::optional<TrialResult> runAlone(const Trial& trial, QDeadlineTimer deadline, const Task& task);
    std::optional<TrialResult> runWithRunner(const Trial& trial, QDeadlineTimer deadline, const Task& task);
    QList<TrialResult> runTogether(const QList<Trial>& trials, QDeadlineTimer deadline, const Task& task);

    const QString m_projectFolder;
    SandboxRequest m_request;
    std::unique_ptr<ProjectSandbox> m_sandbox;
    RunPlan m_plan;
    bool m_usesBatches;
};

} // namespace faultline
