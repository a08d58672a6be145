#pragma once

#include "bug/Bug.h"
#include "evidence/RecordedValues.h"
#include "experiments/Workspace.h"

namespace faultline {

/// Runs a failing test that reaches the best of these methods, and then the passing test that is nearest to it there.
/// Throws an Error if nothing could be recorded of the failing one.
RecordedValues recordValues(const Bug& bug, const QList<MethodRef>& methods, Workspace& workspace,
                            QDeadlineTimer deadline, const Task& task);

} // namespace faultline
