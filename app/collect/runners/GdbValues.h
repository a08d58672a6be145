#pragma once

#include "collect/Run.h"

namespace faultline {

/// Runs one test under `gdb`, which records the values in the watched methods, and adds its outcome to the results.
void recordValuesWithGdb(Run& run, const QString& gdb, Launch launch, const TestCase& test);

} // namespace faultline
