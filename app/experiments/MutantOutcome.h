#pragma once

#include "evidence/Location.h"

namespace faultline {

/// What one mutant did to the tests that reach its line.
struct MutantOutcome {
    enum State { Ran, Unbuilt, Hung };

    Location location;
    /// The code that gave way, and what took its place.
    QString before;
    QString after;
    bool isDeletion = false;
    State state = Ran;
    /// Of the failing tests that were run: those that pass, and those that pass or fail in another way.
    int failingRun = 0;
    int fixed = 0;
    int changed = 0;
    int passingRun = 0;
    int broken = 0;
    /// A unified diff, if every failing test passes with it and none breaks.
    QString repair;
    /// The passing tests that reach its line, but that could not be used to check a repair.
    int passingLeftOut = 0;
};

} // namespace faultline
