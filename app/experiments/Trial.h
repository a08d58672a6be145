#pragma once

#include "evidence/Evidence.h"
#include "source/ChangeSet.h"

#include <QHash>

namespace faultline {

/// Some tests to run with some changes, or with none.
struct Trial {
    ChangeSet changes;
    /// Full names.
    QStringList tests;
    double secondsPerTest = 0;
    /// The first failure settles the matter.
    bool stopsAtFailure = false;
    /// The changes lie inside the bodies of functions, so a runner may make them in a program that has started.
    bool canBeSwappedIn = false;
    /// The tests run in the order that the test tool gives them. Otherwise a runner that can keeps that of `tests`.
    bool usesToolsOrder = false;
    /// It may follow other trials in one process of a runner that cannot fork. Its result is then a clue, and no proof.
    bool mayShareProcess = false;
};

struct TestResult {
    bool passed = false;
    bool hung = false;
    /// The exception's type, where there is one.
    QString type;
    QString message;
    /// The same, less what differs from run to run.
    QString symptom;
    /// With a change, a run that takes longer than this has hung.
    double secondsAllowed = 0;

    static TestResult of(const TestCase& test);
};

struct TrialResult {
    /// By full name. A test that was skipped or never reached is missing.
    QHash<QString, TestResult> tests;
    /// The same names, in the order in which they ran. Empty unless the runner can keep to an order.
    QStringList order;
    /// Why none could be run, such as a compiler's error.
    QString problem;

    /// What a run's evidence says of these tests.
    static TrialResult of(const Evidence& evidence, const QStringList& tests, double secondsAllowed);
};

} // namespace faultline
