#pragma once

#include "collect/ScratchCopy.h"
#include "ranking/Bug.h"
#include "ranking/Suspects.h"
#include "source/Mutants.h"
#include "stages/pinpoint/Clues.h"

#include <QDeadlineTimer>

namespace faultline {

struct PlannedMutant {
    const SourceFile* file = nullptr;
    Mutant mutant;
    /// The suspect that it counts for: its own line, or the first of its statement.
    int line = 0;
};

/// The best `count` for these lines, which come best first. Better lines get more mutants, of different kinds.
QList<PlannedMutant> planMutants(const std::vector<Suspect>& lines, int count);

/// Adds the outcomes of as many as `deadline` allows. Throws an Error if the failures cannot be had in the copy.
void runMutants(const Bug& bug, const QList<PlannedMutant>& mutants, const ScratchCopy& copy, QDeadlineTimer deadline,
                Clues& clues, const Task& task);

} // namespace faultline
