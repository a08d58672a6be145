#include "experiments/Trial.h"

#include "collect/Limits.h"
#include "reports/traces/Traces.h"

#include <QRegularExpression>

namespace faultline {

TestResult TestResult::of(const TestCase& test)
{
    static const QRegularExpression accidental(
        R"(0x[0-9a-f]+|(?<=\w)@[0-9a-f]{5,}|(?<=\w:)\d+(?::\d+)?|line \d+|/tmp\S*|\S*/run-\S+|[\d.]+ ?(?:m?s|sec)\b|goroutine \d+|seeded to: \d+)");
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

} // namespace faultline
