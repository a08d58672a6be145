#pragma once

#include "experiments/BreakingChange.h"
#include "investigation/Pinpoint.h"

namespace faultline {

/// Runs the experiments on the order of the tests and on the history that `techniques` asks for, the cheaper first,
/// until one proves a cause. Throws an Error if the failures cannot be had in the workspace.
CauseFindings findCause(const Investigation& ranked, const Techniques& techniques, Workspace& workspace,
                        QDeadlineTimer deadline, const Task& task);

} // namespace faultline
