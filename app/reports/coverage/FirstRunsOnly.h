#pragma once

#include "reports/Findings.h"

namespace faultline {

/// Under Python 3.14's default core, coverage.py credits each line to the first test that ran it, and says nothing.
/// Warns if the contexts look like that, and clears them if it is certain.
void checkForFirstRunsOnly(Findings& findings, std::vector<CoverageContext>& contexts);

} // namespace faultline
