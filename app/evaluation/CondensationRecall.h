#pragma once

#include "evaluation/Evaluation.h"

namespace faultline {

/// Whether condensation's first step kept the fault, beside what the paper's rule would have done. Ties go against
/// that.
CutOutcome measureCuts(const Bug& bug, const Condensation& condensation, const SolvedBug& solved);

} // namespace faultline
