#pragma once

#include "bug/Bug.h"
#include "experiments/Cause.h"
#include "experiments/Workspace.h"

namespace faultline {

/// What a change does to the failing tests, and to the passing ones that reach it.
struct FixCheck {
    QStringList mended;
    int passingRun = 0;
    /// They pass in the sandbox without the change, and not with it.
    QStringList broken;
    /// They passed in the reports, but do not in the sandbox even without it.
    QStringList leftOut;
    /// They failed in the reports, and do not pass with it either.
    QStringList stillFailing;
    /// Why no test could be run with it, such as a compiler's error.
    QString problem;
    /// How often tests were started.
    int runs = 0;
    /// How each test that did not pass with it failed.
    QHash<QString, QString> messages;
};

struct FixCandidate {
    ChangeSet changes;
    /// The lines that they touch.
    QList<LineRange> places;
    /// Otherwise a test counts as mended only once it has failed here without them.
    bool areFailuresConfirmed = true;
};

/// Runs all the tests if that is quick, and otherwise those that the coverage credits with the places' methods. Throws
/// an Error with ErrorCode::TimedOut if `deadline` passes first.
FixCheck checkFix(const Bug& bug, const FixCandidate& candidate, Workspace& workspace, QDeadlineTimer deadline,
                  const Task& task);

} // namespace faultline
