#pragma once

#include "ranking/Suspects.h"

namespace faultline {

/// Names the suspect's line, method, class or file among those that the user has ruled out.
QString dismissalOf(const Suspect& suspect, Level level);
/// The keys in `dismissed` that apply to the suspect as a whole.
QStringList dismissalsOf(const Suspect& suspect, const QStringList& dismissed);

/// Sends what is ruled out to the end of the list. Chances add up to 1 again.
void applyDismissals(std::vector<ScoredMethod>& methods, const QStringList& dismissed, bool areChances);

} // namespace faultline
