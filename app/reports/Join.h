#pragma once

#include "reports/Findings.h"

namespace faultline {

/// Gives each test its coverage, and warns of the tests and the coverage that found no partner.
Evidence joinFindings(Findings findings);

} // namespace faultline
