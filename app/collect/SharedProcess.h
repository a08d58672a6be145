#pragma once

#include "collect/SuitePass.h"

namespace faultline {

/// Runs the suite with coverage, and then its failing tests again in fresh processes. That describes each failure, and
/// shows those that only measuring causes. A last run without coverage decides those, and finds any that it hides.
void runInSharedProcess(Run& run, const SharedSuite& suite);

} // namespace faultline
