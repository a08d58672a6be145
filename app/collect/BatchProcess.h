#pragma once

#include "collect/Batch.h"
#include "collect/Run.h"

namespace faultline {

/// Gives the launch of a helper that runs a job's trials one after another. It may add to the job's settings.
using BatchLaunch = Launch (*)(Run& run, const QString& jobFolder, QStringList& settings);

/// Each trial is a job like that of an ordinary run: see docs/extending.md. One that hangs or crashes costs a new
/// start. Throws an Error if the helper runs none.
void runInBatchProcess(Batch& batch, BatchLaunch launchFor, const Task& task);

} // namespace faultline
