#pragma once

#include "collect/Run.h"

namespace faultline {

/// Runs a command in which Faultline has no helper. It is stopped if it prints nothing for `seconds`, or else for
/// the usual limit.
ProcessResult runUnaided(Run& run, Launch launch, std::optional<int> seconds = {});

/// The results that a command printed. `hasTestReport` says whether there are any: a trace that belongs to no test may
/// only have been logged.
Evidence resultsInOutput(Run& run, const ProcessResult& ended);

/// A command that failed or hung must not look green, whatever its reports say.
void accountForStatus(Run& run, const ProcessResult& ended);

} // namespace faultline
