#pragma once

#include "experiments/Cause.h"
#include "ranking/Assessment.h"

namespace faultline {

/// Puts the lines that an experiment has shown first, and adds those that were no suspects. Chances still add up to 1.
void leadWithLines(std::vector<ScoredMethod>& methods, const Bug& bug, const QList<LineRange>& lines, bool areChances);

bool isAmong(const QList<LineRange>& lines, const Location& line);

} // namespace faultline
