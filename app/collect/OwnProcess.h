#pragma once

#include "collect/Run.h"

namespace faultline {

/// A test that can be started by itself.
struct Unit {
    TestCase test;
    /// The program or package that it is in.
    int group = 0;
    /// What picks it on that program's command line.
    QString selector;
    /// The test's outcome is what a run of its whole group gave.
    bool isKnown = false;
};

struct Attempt {
    Outcome outcome = Outcome::Passed;
    Failure failure;
    bool timedOut = false;
    std::optional<LineSet> lines;
    /// If not empty, these are to be run in its place: the cases of a table-driven test that fails.
    QList<Unit> parts;
};

/// Tests whose coverage can be told apart only by giving each a process.
class IsolatedSuite {
public:
    virtual ~IsolatedSuite() = default;

    /// Runs some of a group's units in one go, for at most `seconds`, and sets the outcomes that it learns.
    virtual void survey(const QList<Unit*>& units, int seconds) = 0;
    virtual Attempt runAlone(const Unit& unit, bool measures) = 0;
};

/// Finds the failing tests, then measures those, then their neighbours, and then the rest while the budget lasts.
void runInOwnProcesses(Run& run, IsolatedSuite& suite, QList<Unit> units);

/// An attempt's outcome and failure from how its process ended.
Attempt attemptFrom(const Ended& ended, int seconds);

} // namespace faultline
