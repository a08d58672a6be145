#include "experiments/Trial.h"

#include "collect/Limits.h"
#include "collect/RecordedNames.h"
#include "reports/traces/Traces.h"
#include "support/Tr.h"

#include <QRegularExpression>

namespace faultline {
namespace {

/// Of the tests that stand for this one, a failing one decides.
std::optional<TestResult> resultOf(const QString& name, const Evidence& evidence)
{
    std::optional<TestResult> result;
    for (const TestCase& test : evidence.tests) {
        const bool isMeant = standForEachOther(test.fullName(), name);
        if (isMeant && test.outcome != Outcome::Skipped && (!result || test.fails()))
            result = TestResult::of(test);
    }
    return result;
}

} // namespace

TestResult TestResult::of(const TestCase& test)
{
    static const QRegularExpression accidental(
        R"(0x[0-9a-f]+|(?<=\w)@[0-9a-f]{5,}|(?<=\w:)\d+(?::\d+)?|line \d+|/tmp\S*|\S*/run-\S+|[\d.]+ ?(?:m?s|sec)\b|goroutine \d+|\(\d+\) (?=panicked)|seeded to: \d+)");
    if (!test.fails())
        return {.passed = true};
    const Failure failure = test.failures.value(0);
    const QString said = failure.message.isEmpty() ? failure.text : failure.message;
    const QString type = failure.type.isEmpty() ? parseTrace(failure).first().type : failure.type;
    return {.hung = isTimeOut(test) || said.contains("test timed out"),
            .type = type.section('.', -1),
            .message = said.left(4000),
            .symptom = said.left(4000).remove(accidental)};
}

TrialResult TrialResult::of(const Evidence& evidence, const QStringList& tests, double secondsAllowed)
{
    TrialResult result;
    for (const QString& name : tests) {
        if (std::optional<TestResult> test = resultOf(name, evidence)) {
            test->secondsAllowed = secondsAllowed;
            result.tests[name] = *test;
        }
    }
    if (result.tests.isEmpty())
        result.problem = evidence.runFailures ? evidence.tests.back().failures.value(0).text.left(1000)
                                              : Tr::tr("None of the tests was found.");
    return result;
}

} // namespace faultline
