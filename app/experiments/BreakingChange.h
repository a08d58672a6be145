#pragma once

#include "experiments/Cause.h"
#include "experiments/CommitWeights.h"
#include "experiments/FailureProbe.h"
#include "experiments/TestedFix.h"

namespace faultline {

/// What the search for a cause has found. It is filled in along the way, so it also holds what was known when time ran
/// out.
struct CauseFindings {
    Cause cause;
    QList<TestedFix> fixes;
    QStringList notes;
};

/// For a failure that is there with nothing changed: the commit that brought it, and the fewest lines of that commit
/// whose undoing mends today's code. The checkout is only read.
void findBreakingChange(FailureProbe& probe, const Suspicion& suspicion, CauseFindings& found);

} // namespace faultline
