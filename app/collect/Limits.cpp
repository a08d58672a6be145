#include "collect/Limits.h"

#include "collect/RunResults.h"
#include "support/Tr.h"

namespace faultline {
namespace {

const QString timeOutType = "TestTimedOut";

} // namespace

void warnOfIncompleteRun(RunResults& results)
{
    results.warn(Tr::tr("Some test runs are incomplete."), Tr::tr("too many tests crashed or timed out"));
}

Failure timeOutFailure(int seconds, const QString& text)
{
    return {timeOutType, QString("The test timed out after %1 s.").arg(seconds), text};
}

Failure fatalFailure(bool timedOut, int seconds)
{
    return timedOut ? timeOutFailure(seconds, {}) : Failure{"Crash", "The test ended its process."};
}

bool isTimeOut(const TestCase& test)
{
    return test.fails() && test.failures.value(0).type == timeOutType;
}

QString hangMessage(int seconds)
{
    return QString("The run made no progress for %1 s outside any test, and was stopped.").arg(seconds);
}

} // namespace faultline
