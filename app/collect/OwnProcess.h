#pragma once

#include "collect/Run.h"

namespace faultline {

/// A test that can be started by itself.
struct IsolatedTest {
    TestCase test;
    /// The program or package that it is in.
    int group = 0;
    /// What picks it on that program's command line.
    QString selector;
    /// The test's outcome is what the project's own command gave, and nothing changes it.
    bool isKnown = false;
};

struct Attempt {
    /// These two count only for a test whose outcome is not known.
    Outcome outcome = Outcome::Passed;
    Failure failure;
    bool timedOut = false;
    std::optional<LineSet> lines;
    /// Where it crashed or was stopped, if an ordinary run does not show that.
    QString stack;
};

/// Tests that are measured apart from the run that gives their outcomes.
class IsolatedSuite {
public:
    virtual ~IsolatedSuite() = default;

    /// With coverage, and for at most `seconds` unless that is 0.
    virtual Attempt measure(const IsolatedTest& unit, int seconds) = 0;
    /// In a fresh process, and otherwise as the project's own command runs it.
    virtual Outcome runAlone(const IsolatedTest& unit) = 0;
};

/// Those that the plan asks for, in their own order.
QList<IsolatedTest> chosenTests(const RunPlan& plan, const QList<IsolatedTest>& units);

/// Measures the failing tests, then their neighbours, and then the rest while the budget lasts. Records them all.
void runInOwnProcesses(Run& run, IsolatedSuite& suite, const QList<IsolatedTest>& units);

/// An attempt's outcome and failure from how its process ended.
Attempt attemptFrom(const ProcessResult& ended, int seconds);

/// Runs one test's process, and records the outcome that its exit status gives.
void runAndRecord(Run& run, Launch launch, const TestCase& test);

} // namespace faultline
