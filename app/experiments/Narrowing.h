#pragma once

#include "experiments/CommitWeights.h"
#include "experiments/FailureProbe.h"
#include "experiments/Undoing.h"

namespace faultline {

/// Finds the fewest of `steps` that mend `tests`, on top of `base`. It tries the product's code before the tests', and
/// suspect lines first. The result has ever larger sets of steps: the single lines that have mended them, their whole
/// hunks, and all the hunks beside those. It is empty if nothing mends the probe's lead.
QList<QList<UndoStep>> narrowDown(FailureProbe& probe, const ChangeSet& base, QList<UndoStep> steps, QStringList tests,
                                  const Suspicion& suspicion);

/// The trial that narrowDown makes of some steps.
Trial trialUndoing(const QList<UndoStep>& steps, const ChangeSet& base, const FailureProbe& probe);

} // namespace faultline
