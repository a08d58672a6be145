#pragma once

#include "ranking/Assessment.h"
#include "stages/Review.h"

namespace faultline {

/// A method's score after the rules, and the rules that moved it.
struct Candidate {
    ScoredMethod scored;
    QList<Reason> rules;
};

/// Applies what is known but cannot be learned from solved bugs. Each rule multiplies a score by a fixed
/// factor and leaves its reason. The scores then add up to 1.
std::vector<Candidate> applyRules(const Bug& bug, const Assessment& assessment, const Review& review);

} // namespace faultline
