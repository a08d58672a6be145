#pragma once

#include "collect/RunPlan.h"
#include "experiments/Trial.h"

#include <QJsonObject>

namespace faultline {

// Workspace's fast path, for a runner that can fork. Its helper loads the tests once, and each trial is a fork in which
// the changed functions are replaced. It reads the trials from "probes" in the job's folder, a JSON array, and writes
// JSON lines to "records". Each function throws an Error if no test can be run, and gives as many results as `deadline`
// allows.

/// After `lastStart` only the last trial is still begun. The results are by the numbers of the trials that were run.
QMap<int, TrialResult> runInForks(const RunPlan& plan, const ProjectSandbox& sandbox, const QList<Trial>& trials,
                                  QDeadlineTimer lastStart, QDeadlineTimer deadline, const Task& task);

QList<QJsonObject> recordInFork(const RunPlan& plan, const ProjectSandbox& sandbox, const QList<MethodRef>& methods,
                                const Trial& trial, QDeadlineTimer deadline, const Task& task);

/// What a helper has written. A line that it could not finish is left out.
QList<QJsonObject> readJsonLines(const QString& path);

} // namespace faultline
