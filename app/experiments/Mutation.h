#pragma once

#include "bug/Bug.h"
#include "experiments/MutantOutcome.h"
#include "experiments/MutantPlan.h"
#include "experiments/TestedFix.h"
#include "experiments/Workspace.h"

namespace faultline {

struct MutationResult {
    /// Only of files that the tests were shown to load.
    QList<MutantOutcome> mutants;
    QList<TestedFix> fixes;
    /// What was done, and what could not be.
    QStringList notes;
    QStringList warnings;
};

/// Tries as many as `deadline` allows, and checks the promising ones until `endOfChecks`. Throws an Error if the
/// failures cannot be had in the workspace.
MutationResult runMutants(const Bug& bug, const QList<PlannedMutant>& mutants, Workspace& workspace,
                          QDeadlineTimer deadline, QDeadlineTimer endOfChecks, const Task& task);

} // namespace faultline
