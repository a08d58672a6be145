#pragma once

#include "collect/RunPlan.h"
#include "experiments/Trial.h"

#include <QJsonObject>

namespace faultline {

// Workspace's fast path, for a runner that can fork. Its helper loads the tests once, and each trial is a fork in which
// the changed functions are replaced. It reads the trials from "probes" in the job's folder, a JSON array, and writes
// JSON lines to "records". Each function throws an Error if no test can be run, and gives as many results as `deadline`
// allows.

QList<TrialResult> runInForks(const RunPlan& plan, const ProjectSandbox& sandbox, const QList<Trial>& trials,
                              QDeadlineTimer deadline, const Task& task);

struct ControlledResults {
    QList<TrialResult> results;
    TrialResult before;
    /// Missing if the helper had to be stopped first.
    std::optional<TrialResult> after;
};

/// Runs `control` before the trials and after them, even if time runs out for some.
ControlledResults runBetweenControls(const RunPlan& plan, const ProjectSandbox& sandbox, const QList<Trial>& trials,
                                     const Trial& control, QDeadlineTimer deadline, const Task& task);

QList<QJsonObject> recordInFork(const RunPlan& plan, const ProjectSandbox& sandbox, const QList<MethodRef>& methods,
                                const Trial& trial, QDeadlineTimer deadline, const Task& task);

} // namespace faultline
