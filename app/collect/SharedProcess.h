#pragma once

#include "collect/SuitePass.h"

namespace faultline {

/// Runs the suite with coverage, and then its failing tests again in fresh processes. That describes each failure, and
/// shows those that only measuring causes, for which a run without it decides.
void runInSharedProcess(Run& run, const SharedSuite& suite);

} // namespace faultline
