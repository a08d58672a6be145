#pragma once

#include "collect/runners/GoCommand.h"

namespace faultline {

/// Runs the plan's one test in a build whose watched functions report their values. Delve would be Go's own way, but it
/// does not come with Go, and must match its version.
void recordGoValues(Run& run);

} // namespace faultline
