#pragma once

#include "collect/OwnProcess.h"
#include "collect/runners/CargoTarget.h"

namespace faultline {

/// Runs Rust's tests as the project's own command does, with no coverage.
class CargoTests {
public:
    /// Lists the tests.
    CargoTests(Run& run, const QList<CargoTarget>& targets);

    /// Those of the plan, with their target's index, and with no outcome yet.
    QList<IsolatedTest> chosen() const;
    /// The same with their outcomes. It goes on after a test that ends its process or hangs.
    QList<IsolatedTest> runAll();
    Outcome runAlone(const IsolatedTest& unit);
    /// `target` is the unit's own, from any build.
    Launch launchOf(const IsolatedTest& unit, const CargoTarget& target) const;

private:
    /// What one process has shown.
    struct Pass {
        ProcessResult ended;
        QHash<QString, TestCase> results;
        bool isComplete = false;
        /// The test that took the process with it, if one is sure to have.
        QString fatal;
    };

    Pass launch(Launch launch, const CargoTarget& target, const QStringList& waiting);
    void runTarget(QList<IsolatedTest>& units, bool areAll);

    Run& m_run;
    const QList<CargoTarget> m_targets;
    /// For each target, the names of its tests.
    QList<QStringList> m_listed;
    int m_timeOuts = 0;
};

/// Backtraces give paths from the folder in which a test ran.
QString withAbsoluteFrames(QString text, const QString& folder);

} // namespace faultline
