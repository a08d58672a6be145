#pragma once

#include "collect/RunPlan.h"
#include "evidence/Evidence.h"

namespace faultline {

/// Many small changes inside functions, each to be tried with some tests, for about the cost of one build or start.
struct Batch {
    struct Trial {
        /// A trial with none is a control.
        FileContents changes;
        QStringList tests;
        double secondsPerTest = 0;
    };

    struct Result {
        Evidence evidence;
        /// The compiler's complaint, if the change does not build.
        QString problem;
        double seconds = 0;
    };

    /// Its `only` has the tests of all the trials.
    RunPlan plan;
    const ProjectSandbox& sandbox;
    QList<Trial> trials;
    /// The files that any trial changes, as they are.
    FileContents originals;
    /// After this, only the last trial is still begun.
    QDeadlineTimer lastStart;
    /// By the numbers of the trials. They are added as they come, so that cancelling loses none.
    QMap<int, Result> results;
};

} // namespace faultline
