#pragma once

#include "collect/Run.h"

namespace faultline {

/// Runs a command in which Faultline has no helper. It is stopped if it prints nothing for too long.
Ended runUnaided(Run& run, Launch launch);

/// Records the results that a command printed, and gives whether it printed any.
bool adoptOutput(Run& run, const Ended& ended);

/// A command that failed or hung must not look green, whatever its reports say.
void accountForStatus(Run& run, const Ended& ended);

} // namespace faultline
