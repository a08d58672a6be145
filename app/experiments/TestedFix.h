#pragma once

#include "source/FileEdit.h"

namespace faultline {

/// A change that mends failing tests, and breaks none of the passing tests that reach it.
struct TestedFix {
    enum Origin { Revert, Mutant, Typed };

    Origin origin = Revert;
    QString diff;
    int mends = 0;
    /// The passing tests that were run with it.
    int passingRun = 0;
    QList<FileEdit> edits;
};

} // namespace faultline
