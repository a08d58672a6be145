#pragma once

#include "ranking/Assessment.h"
#include "source/ChangedLines.h"
#include "stages/Review.h"

namespace faultline {

/// The rules that moved a method, and what they multiplied its score by.
struct AppliedRules {
    QList<Reason> reasons;
    double factor = 1;
};

struct Candidate {
    ScoredMethod scored;
    AppliedRules rules;

    void apply(double factor, Reason reason);
};

inline constexpr double testCodeFactor = 0.01;

/// Makes the scores add up to 1.
void normalise(std::vector<Candidate>& candidates);

/// Applies what is known but cannot be learned from solved bugs. Each rule multiplies a score by a fixed
/// factor and leaves its reason. The scores then add up to 1.
std::vector<Candidate> applyRules(const Bug& bug, const Assessment& assessment, const Review& review,
                                  const ChangedLines& changes);

} // namespace faultline
