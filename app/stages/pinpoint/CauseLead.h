#pragma once

#include "experiments/Cause.h"
#include "ranking/Assessment.h"

namespace faultline {

/// Puts the lines of a proven cause first, and adds those that were no suspects. Chances still add up to 1.
void leadWithCause(std::vector<ScoredMethod>& methods, const Bug& bug, const Cause& cause, bool areChances);

/// Whether a line is one of the cause's.
bool isLineOfCause(const Cause& cause, const SourceFile& file, int line);

} // namespace faultline
