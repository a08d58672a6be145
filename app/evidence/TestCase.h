#pragma once

#include "evidence/Location.h"

#include <QList>

namespace faultline {

struct Frame {
    /// As the trace spells it; for Java, the package's folders and the file name.
    QString path;
    int line = 0;
    /// Without class or parameters; empty where the trace names none.
    QString function;
    /// The path comes from a package name, so all of it must match a project file.
    bool fromPackage = false;
    /// Counted from 1; 0 where the trace gives none.
    int column = 0;
};

/// One exception or failed check. Frames are innermost first.
struct Thrown {
    QString type;
    QString message;
    QList<Frame> frames;
};

/// What the test saw comes first, and its root cause last.
using Trace = QList<Thrown>;

struct Failure {
    /// Type, message and text are as the report gives them; any may be empty.
    QString type;
    QString message;
    QString text;
};

/// The values are stored, so they keep their numbers.
enum class Outcome : quint8 { Passed = 0, Failed = 1, Skipped = 2, Flaky = 3 };

/// How a failing test did when Faultline ran it again by itself, each time in a fresh process.
struct Reruns {
    int runs = 0;
    int failed = 0;

    /// "passes alone" or "fails 1 of 2 times alone"; empty if it failed every time, or was not run again.
    QString description() const;
};

struct TestCase {
    QString className;
    QString name;
    Outcome outcome = Outcome::Passed;
    QList<Failure> failures;
    /// Where the report says the test is defined, if it does.
    Location definition;
    /// Another case with this name stands for the same test in the spectrum.
    bool isRepeat = false;
    /// They describe the failure, and never change the outcome.
    Reruns reruns;
    /// The folder of the project's package that its report belongs to; empty for the top.
    QString package;
    /// Its report and the suites around it, a line for each. Only joining needs them, so they are not stored.
    QString suite;
    /// What tells it from another failing test of the same name; otherwise empty.
    QString origin;

    QString fullName() const { return className.isEmpty() || className == name ? name : className + '.' + name; }
    /// The full name, and any origin in brackets. Groups and choices know a failure by it.
    QString distinctName() const { return origin.isEmpty() ? fullName() : fullName() + " (" + origin + ')'; }
    /// The name without parameters: "adds" for "adds(int)[1]".
    QString functionName() const;
    bool fails() const { return outcome == Outcome::Failed && !isRepeat; }
    bool passes() const { return (outcome == Outcome::Passed || outcome == Outcome::Flaky) && !isRepeat; }
};

} // namespace faultline
