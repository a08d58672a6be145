#pragma once

#include "ranking/Suspects.h"
#include "source/Mutants.h"

namespace faultline {

struct PlannedMutant {
    const SourceFile* file = nullptr;
    Mutant mutant;
    /// The suspect that it counts for: its own line, or the first of its statement.
    int line = 0;
};

/// The best `count` for these lines, which come best first. Better lines get more mutants, of different kinds.
QList<PlannedMutant> planMutants(const std::vector<Suspect>& lines, int count);

} // namespace faultline
