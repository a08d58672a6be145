#pragma once

#include "bug/Bug.h"
#include "experiments/Workspace.h"

namespace faultline {

/// How the tests behave in a workspace with nothing changed. Only those that behave there as the reports say can
/// show anything about a change: others may depend on the network, on other tests or on chance.
class Baseline {
public:
    Baseline(const Bug& bug, Workspace& workspace, QDeadlineTimer deadline, const Task& task);

    /// The full names of the tests that fail in the reports.
    const QStringList& failing() const { return m_failing; }

    /// Runs those that have not been run yet. Throws an Error, with the cause, if no failing test can be trusted.
    void learn(QStringList tests);
    bool isTrusted(const QString& test) const { return m_trusted.contains(test); }
    bool hung(const QString& test) const { return m_trusted.value(test).hung; }
    /// A trial of those of `tests` that are trusted, with enough time for each.
    Trial trialOf(QStringList tests) const;
    /// Whether a change has altered the outcome of a trusted test, or how it fails.
    bool differs(const QString& test, const TestResult& result) const;

    /// Names the tests that are not trusted, and the cause; empty if all are.
    QString warning() const;

private:
    std::optional<TrialResult> runUnchanged(const QStringList& tests) const;
    /// Empty if it behaves as reported.
    QString objectionTo(const QString& test, const TrialResult& result) const;

    Workspace& m_workspace;
    const QDeadlineTimer m_deadline;
    const Task& m_task;
    QStringList m_failing;
    QHash<QString, const TestCase*> m_reportedFailures;
    QHash<QString, TestResult> m_trusted;
    /// With the cause for each.
    QMap<QString, QString> m_distrusted;
    /// Their messages differ from run to run.
    QSet<QString> m_unsteady;
};

} // namespace faultline
