#pragma once

#include "evidence/TestCase.h"

namespace faultline {

class RunResults;

/// After so many tests have hung, the rest are not run.
inline constexpr int maxTimeOuts = 3;
/// The same for tests that crash a process which they share.
inline constexpr int maxCrashes = 20;
/// With more failures than this the cause is not chance, so they are run again less often or not at all.
inline constexpr int maxRerunTests = 20;

/// For a run that has left tests out because of `maxTimeOuts` or `maxCrashes`.
void warnOfIncompleteRun(RunResults& results);

/// How long each part of a run may take, in seconds. With 0 for a test, there is no limit to any.
struct TimeLimits {
    int test = 0;

    /// Loading the tests, or a class's set-up, can rightly take longer than one test.
    int betweenTests() const { return test ? std::max(10, 2 * test) : 0; }
    /// For a command that prints nothing, where Faultline cannot tell what it is doing.
    int silence() const { return test ? std::max(15, 10 * test) : 0; }
    /// A build tool may compile or download for long without a word.
    int silentBuild() const { return test ? std::max(120, silence()) : 0; }
    /// A test that is known to hang is run only long enough to see where.
    int knownHang() const { return std::max(1, test / 10); }

    static bool isPast(int limit, double seconds) { return limit > 0 && seconds > limit; }
};

/// Failures are data that Faultline reads back, so the words of these stay the same in every language.
Failure timeOutFailure(int seconds, const QString& text);
/// For a test that its process did not outlast.
Failure fatalFailure(bool timedOut, int seconds);
bool isTimeOut(const TestCase& test);
/// The name and the text of a run's failure.
inline const QString wholeRunName = "The test run";
QString hangMessage(int seconds);

} // namespace faultline
