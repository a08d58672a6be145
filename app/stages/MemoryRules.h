#pragma once

#include "memory/Entry.h"
#include "stages/Condensation.h"

namespace faultline {

/// Condenses as the approved entries whose conditions the failure meets say to. Each leaves its reason on what it
/// moves. `measure` is called only for an approved entry from training; its rows must be those of the first candidates.
Condensation condenseWith(const QList<ApprovedEntry>& approved, const FailureFacts& facts,
                          std::vector<Candidate> candidates, const std::function<const Measurements&()>& measure,
                          const Verdicts& verdicts);

/// Those whose conditions the failure meets.
QList<ApprovedEntry> entriesThatApply(QList<ApprovedEntry> approved, const FailureFacts& facts);
/// Puts each entry among the reasons of the methods that its text names. That changes no rank.
void noteMentions(Condensation& condensation, const QList<ApprovedEntry>& applying);

Guidance guidanceFor(const QList<ApprovedEntry>& approved, const FailureFacts& facts);

} // namespace faultline
