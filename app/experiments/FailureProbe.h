#pragma once

#include "bug/Bug.h"
#include "collect/RecordedNames.h"
#include "experiments/FixCheck.h"
#include "experiments/Workspace.h"

namespace faultline {

/// Runs tests in a workspace, each time in a fresh process, to see whether one failure is there. It counts the runs.
/// Once the deadline has passed, each throws an Error with ErrorCode::TimedOut.
class FailureProbe {
public:
    enum Verdict { Passes, Fails, FailsOtherwise, NotRun };

    /// How the failure has done in all runs with the same changes and tests.
    struct Tally {
        int failed = 0;
        int passed = 0;
        /// It was not run, or failed in another way.
        int others = 0;

        int runs() const { return failed + passed + others; }
        bool isMixed() const { return failed > 0 && passed > 0; }
    };

    FailureProbe(const Bug& bug, Workspace& workspace, QDeadlineTimer deadline, const Task& task);

    /// Runs the failing tests with nothing changed, and chooses the one to follow: one that fails as reported, or else
    /// one that passes. Throws an Error, with the cause, if there is neither.
    Verdict start();

    const Bug& bug() const { return m_bug; }
    const Task& task() const { return m_task; }
    const QString& projectFolder() const { return m_workspace.projectFolder(); }
    /// The test that is followed.
    int lead() const { return m_lead; }
    QString nameOf(int test) const { return recordedName(m_bug.evidence().tests[test]); }
    QString leadName() const { return nameOf(m_lead); }
    /// The lead, and the other tests that failed here as reported.
    const QStringList& failing() const { return m_failing; }
    int runs() const { return m_runs; }

    TrialResult run(const Trial& trial);
    FixCheck check(const FixCandidate& candidate);
    Verdict verdictOn(const TrialResult& result) const;
    Verdict judge(const Trial& trial) { return verdictOn(run(trial)); }
    Tally tallyOf(const Trial& trial) const;
    /// Whether any trial has had both outcomes.
    bool hasSeenChance() const;
    /// Runs it until it has had this verdict `times` times in all. False as soon as it has had any other.
    bool repeats(const Trial& trial, Verdict verdict, int times);

private:
    TrialResult runUncounted(Trial trial);
    void note(const Trial& trial, Verdict verdict);

    const Bug& m_bug;
    Workspace& m_workspace;
    const QDeadlineTimer m_deadline;
    const Task& m_task;
    int m_lead = -1;
    QStringList m_failing;
    /// For the lead and the other failing tests. A version in which they hang must not use up the budget.
    double m_secondsPerTest = 60;
    int m_runs = 0;
    QList<std::pair<Trial, Tally>> m_tallies;
};

} // namespace faultline
