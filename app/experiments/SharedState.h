#pragma once

#include "bug/Bug.h"
#include "experiments/Cause.h"

namespace faultline {

struct SharedState {
    /// Empty if no variable was found.
    QString name;
    /// Where the earlier tests seem to change it, or else those tests themselves.
    QList<LineRange> lines;
};

/// A guess, from the text of the code that each test runs, at what the `spoilers` leave behind for the `victim`.
SharedState findSharedState(const Bug& bug, const QList<int>& spoilers, int victim);

} // namespace faultline
