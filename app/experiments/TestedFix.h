#pragma once

#include "experiments/Cause.h"
#include "source/FileEdit.h"

namespace faultline {

/// A change that mends failing tests, and breaks none of the passing tests that reach it.
struct TestedFix {
    enum Origin { Revert, Mutant, Typed, Model };

    Origin origin = Revert;
    QString diff;
    int mends = 0;
    /// The passing tests that were run with it.
    int passingRun = 0;
    QList<FileEdit> edits;
    /// For a model's: what it takes to be wrong, and the lines of today's files that it changes.
    QString hypothesis;
    QList<LineRange> lines;
};

} // namespace faultline
