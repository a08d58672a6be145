#pragma once

#include "investigation/Investigation.h"

namespace faultline {

/// A group of failures, investigated as if the others had been skipped.
struct RankedGroup {
    Group tests;
    /// All its stages have run, and the suspects point into it.
    Investigation investigation;
    std::vector<Suspect> suspects;
};

/// With `count` suspects for each group. It asks no model. All stages of `whole` must have run.
std::vector<RankedGroup> rankGroups(const Investigation& whole, Level level, int count, const Task& task);

/// What its first test says, on one line.
QString titleOf(const Bug& run, const Group& group);

} // namespace faultline
