#pragma once

#include "bug/Bug.h"
#include "experiments/Workspace.h"
#include "stages/pinpoint/FeatureImportance.h"

#include <QDeadlineTimer>

namespace faultline {

/// Runs the failing tests, and the passing ones that are most like them, with these Python methods instrumented.
/// Throws an Error if no failing test could be recorded.
Observations recordFeatures(const Bug& bug, const QList<MethodRef>& methods, Workspace& workspace,
                            QDeadlineTimer deadline, const Task& task);

/// Runs nothing: the methods' lines, and their branches as the coverage reports give them or, failing that, as the
/// lines of their arms show.
Observations featuresFromCoverage(const Bug& bug, const QList<MethodRef>& methods, const Task& task);

} // namespace faultline
