#pragma once

#include "experiments/Baseline.h"
#include "source/Mutants.h"

namespace faultline {

/// Tells whether the tests run a changed file at all, and not an installed or compiled copy of it. Until that is
/// shown, tests that take no notice of a change say nothing about it.
class LoadCheck {
public:
    LoadCheck(Workspace& workspace, const Baseline& baseline, QDeadlineTimer deadline, const Task& task)
        : m_workspace(workspace), m_baseline(baseline), m_deadline(deadline), m_task(task)
    {
    }

    /// A test has noticed a change to it, which is proof enough.
    void noteLoaded(const SourceFile& file) { m_loaded << &file; }
    /// Unless the file's case is settled, makes it fail on purpose where the mutant is, which these failing tests
    /// reach.
    void check(const SourceFile& file, const Mutant& mutant, const QStringList& tests);

    bool isLoaded(const SourceFile& file) const { return m_loaded.contains(&file); }
    /// Settled, and not in its favour.
    bool isBypassed(const SourceFile& file) const;
    /// Names the files that are bypassed; empty if there are none.
    QString warning() const;

private:
    Workspace& m_workspace;
    const Baseline& m_baseline;
    const QDeadlineTimer m_deadline;
    const Task& m_task;
    QSet<const SourceFile*> m_loaded;
    /// The lines that have been tried in vain.
    QHash<const SourceFile*, QSet<int>> m_tried;
};

/// Whether a change on this line lies inside the body of a function.
bool isInFunctionBody(const SourceFile& file, int line);

} // namespace faultline
