#pragma once

#include "collect/OwnProcess.h"
#include "collect/runners/GoCommand.h"
#include "collect/runners/GoProgress.h"

namespace faultline {

/// Runs Go's tests as the project's own command does, with no coverage.
class GoTests {
public:
    GoTests(Run& run, const GoCommand& command, const QList<GoPackage>& packages);

    /// The tests of the plan, each with its outcome and its package's index. Goes on after one that panics or hangs.
    QList<IsolatedTest> runAll();
    struct Programs {
        /// By the package's index.
        QMap<int, QString> paths;
        bool canMark = false;
    };
    /// The same with test programs that are built already. It gives up after one test that hangs.
    QList<IsolatedTest> runBuilt(const Programs& programs);
    /// The indexes of those that have tests of the plan.
    QList<int> chosenPackages() const { return m_states.keys(); }
    Outcome runAlone(const IsolatedTest& unit);

private:
    struct State {
        /// The tests that are to be run, as far as the files show.
        QStringList wanted;
        GoProgress progress;
        /// Go's verdict, "pass", "fail" or "skip", once it has given one.
        QString verdict;
        bool hangs = false;
        std::optional<QString> program;
    };

    void chooseTests();
    QList<IsolatedTest> outcomes() const;
    /// Gives the packages that were interrupted because another one hung.
    QList<int> runCommand(const Launch& launch, const QList<int>& packages);
    void takeEventLine(const QString& line);
    void runRestOfPackage(int package);
    ProcessResult runProgram(int package, const QStringList& tests, QStringList flags, GoProgress& progress);
    void failOutsideTests(int package, const QString& text);

    Run& m_run;
    const GoCommand& m_command;
    const QList<GoPackage>& m_packages;
    QMap<int, State> m_states;
    QHash<QString, int> m_indexOf;
    /// What Go printed that belongs to no one package.
    QString m_looseOutput;
    /// Since Go 1.20, a test program can mark the lines that are its own.
    bool m_canMark = false;
    int m_timeOuts = 0;
};

} // namespace faultline
