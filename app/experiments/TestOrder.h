#pragma once

#include "experiments/Cause.h"
#include "experiments/FailureProbe.h"

namespace faultline {

/// For a failure that passes alone: the fewest other tests that make it fail, or else that it fails at random. If it is
/// neither, there is no cause, and `notes` says what was seen.
Cause findSpoilingTests(FailureProbe& probe, QStringList& notes);

/// Repeats a trial that changes nothing, until it has been run `times` times or for some seconds. If the failure comes
/// and goes, it goes on a while to tell how often. Otherwise there is no cause.
Cause findFlakiness(FailureProbe& probe, const Trial& trial, int times);

} // namespace faultline
