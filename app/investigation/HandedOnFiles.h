#pragma once

#include "investigation/Investigation.h"

namespace faultline {

// The files that go with a saved file or a solved bug are named here by their part in the bug. What the user happens to
// have opened has no say. All stages must have run.

QStringList filesOfSuspects(const Investigation& investigation);

/// What it takes to rank the bug again: the files of the suspects, of the failing tests and their helpers, and those
/// that the failing tests ran or had on their stacks.
QStringList filesBehindRanking(const Investigation& investigation);

} // namespace faultline
