#pragma once

#include "bug/Bug.h"
#include "experiments/Workspace.h"
#include "learning/PastFixes.h"
#include "learning/TestSample.h"
#include "source/Fix.h"

namespace faultline {

/// The bug that comes back when a past fix is undone.
struct UndoneFix {
    enum Outcome { TestsFail, NoTestFails, NeedsNewNames, CannotRun };

    Outcome outcome = CannotRun;
    /// Only if tests fail. Those are the ones that pass with the fix; other failing tests count as skipped.
    std::shared_ptr<const Bug> bug;
    Fix fix;
    /// Why the tests could not be run.
    QString problem;
};

/// Takes back the code's part of past fixes in a workspace, and keeps their tests.
class FixUndoer {
public:
    /// Runs the tests as they are today. Throws an Error, with the cause, if none passes in the sandbox.
    /// `secondsPerRun` is as for a TestSample.
    FixUndoer(const RunPlan& plan, const QStringList& filesToChange, const SourceIndex& today, int secondsPerRun,
              ProjectVersions& versions, const Task& task);

    /// In today's files. Missing if it does not apply to those.
    std::optional<UndoneFix> undoToday(const PastFix& fix);
    UndoneFix undoAtItsCommit(const PastFix& fix);

private:
    /// `fixed` leads to the version that has the fix, and `undoing` from there to the bug.
    UndoneFix undo(const PastFix& fix, const ChangeSet& fixed, const ChangeSet& undoing, bool maySample = true);
    /// Of the tests that failed in `buggy`, those that did so for want of the fix.
    QStringList mendedAmong(QStringList failing, const PastFix& fix, const ChangeSet& fixed, const ChangeSet& buggy);
    /// Those of `tests` that pass, or that fail if not `passing`.
    QStringList testsThat(bool passing, const QStringList& tests, const ChangeSet& changes);
    ChangeSet withTodaysBuild(ChangeSet changes) const;
    /// One old test file that needs something long gone can keep all the others from running.
    ChangeSet withoutUnloadableTests(ChangeSet changes, const Evidence& evidence, const PastFix& fix) const;

    Workspace m_workspace;
    const std::shared_ptr<const SourceTree> m_today;
    ProjectVersions& m_versions;
    const Task m_task;
    int m_secondsPerTest = 0;
    TestSample m_sample;
    QSet<QString> m_passingToday;
    int m_runFailuresToday = 0;
};

} // namespace faultline
