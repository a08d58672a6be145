#pragma once

#include "collect/RunPlan.h"
#include "experiments/Trial.h"

namespace faultline {

/// Workspace's fast path for a runner with `launchBatch`. Each trial is a job like that of an ordinary run, and a trial
/// that hangs or crashes costs one new start. `originals` are the files that any of the trials changes, as they are.
/// After `lastStart` only the last trial is still begun. The results are by the numbers of the trials that were run.
/// Throws an Error if the helper runs none.
QMap<int, TrialResult> runInBatch(RunPlan plan, const ProjectSandbox& sandbox, const QList<Trial>& trials,
                                  const ChangeSet& originals, QDeadlineTimer lastStart, QDeadlineTimer deadline,
                                  const Task& task);

} // namespace faultline
