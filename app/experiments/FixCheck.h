#pragma once

#include "experiments/Cause.h"
#include "experiments/FailureProbe.h"

namespace faultline {

/// What a change does to the failing tests, and to the passing ones that reach it.
struct FixCheck {
    QStringList mended;
    int passingRun = 0;
    /// They pass in the sandbox without the change, and not with it.
    QStringList broken;
};

/// `places` are the lines that `changes` touch. Unless the coverage says which tests reach those, all are run.
FixCheck checkFix(FailureProbe& probe, const ChangeSet& changes, const QList<LineRange>& places);

} // namespace faultline
