#pragma once

namespace faultline {

/// How many tests ran an element, and how many there are.
struct Counts {
    int failingRuns = 0;
    int passingRuns = 0;
    int failing = 0;
    int passing = 0;
};

} // namespace faultline
