#include "bug/Symptom.h"

#include <QRegularExpression>

namespace faultline {
namespace {

void readComparison(Symptom& symptom)
{
    const auto pattern = [](const char* text) {
        return QRegularExpression(text, QRegularExpression::DotMatchesEverythingOption);
    };
    static const QList<QRegularExpression> comparisons = {
        // JUnit and TestNG
        pattern(
            R"([Ee]xpected(?: same)?: ?(?:[\w.]+)?<(?<expected>.*?)> (?:but was|was not): ?(?:[\w.]+)?<(?<actual>.*)>)"),
        pattern(R"(expected \[(?<expected>.*?)\] but found \[(?<actual>.*)\])"),
        // GoogleTest, Catch2 and Qt Test
        pattern(
            R"(Expected equality of these values:\n(?:[^\n]*\n +Which is:)? +(?<actual>[^\n]*)\n(?:[^\n]*\n +Which is:)? +(?<expected>[^\n]*))"),
        pattern(R"(with expansion:\s+(?<actual>[^\n]*) == (?<expected>[^\n]*))"),
        pattern(R"(Actual *(?:\([^\n]*\))? *: (?<actual>[^\n]*)\n *Expected *(?:\([^\n]*\))? *: (?<expected>[^\n]*))"),
        // Jest, Vitest and Chai, Rust, and Go by custom
        pattern(R"((?m)^Expected: (?<expected>[^\n]*)\nReceived: (?<actual>[^\n]*))"),
        pattern(
            R"(\Aexpected (?<actual>[^\n]+?) to (?:be|(?:deeply |strictly )?equal) (?<expected>[^\n]+?)(?: // |\n|\z))"),
        pattern(R"((?m)^\s*left: (?<actual>[^\n]*)\n\s*right: (?<expected>[^\n]*))"),
        pattern(R"((?:\bgot:?|\) =) (?<actual>[^\n]+?)[,;]? want:? (?<expected>[^\n]+))"),
        // Node's assert
        pattern(R"(strictly equal:\s+(?<actual>[^\n]+) !== (?<expected>[^\n]+))"),
        // Hamcrest, AssertJ, and messages written by hand
        pattern(
            R"((?i)expected *: *(?<expected>.*?)\s+(?:but: was|but was:|but:|got *:|actual *:|result *:) *(?<actual>[^\n]*))"),
        pattern(R"((?i)expected (?<expected>[^\n]+?),? (?:but )?(?:got|was) (?<actual>[^\n]+))"),
        // pytest and unittest, where the value under test comes first by custom
        pattern(R"((?m)^assert (?<actual>[^\n]*?) (?:==|is(?! not)) (?<expected>[^\n]*))"),
        pattern(R"(\A(?:\w+ differ: )?(?<actual>[^\n]*?) != (?<expected>[^\n]*?)(?: : |\n|\z))"),
    };
    const QString message = symptom.trace.first().message.left(4000);
    for (const QRegularExpression& comparison : comparisons) {
        if (const auto match = comparison.match(message); match.hasMatch()) {
            symptom.expected = match.captured("expected");
            symptom.actual = match.captured("actual");
            return;
        }
    }
}

FailureKind kindOf(const Thrown& thrown)
{
    static const QRegularExpression timeout(R"(TestTimedOut|\bTimeout >|test timed out|timed out after)");
    static const QRegularExpression assertionType(
        R"(Assert|ComparisonFailure|MultipleFailures|Expectation|DocTestFailure|\bFailed$|^(?:REQUIRE|CHECK)|^failure$)");
    static const QRegularExpression crashMessage(R"(C\+\+ exception|SEGFAULT|SIG[A-Z]{3,4}\b|Segmentation fault)");
    const QString message = thrown.message.left(500);
    if (timeout.match(thrown.type + ' ' + message).hasMatch())
        return FailureKind::Timeout;
    if (assertionType.match(thrown.type).hasMatch())
        return FailureKind::Assertion;
    if (!thrown.type.isEmpty() || crashMessage.match(message).hasMatch())
        return FailureKind::Crash;
    // C and C++ frameworks give a failed check one place and no type.
    return thrown.frames.size() == 1 ? FailureKind::Assertion : FailureKind::Unknown;
}

} // namespace

void interpretTrace(Symptom& symptom)
{
    symptom.kind = kindOf(symptom.trace.first());
    if (symptom.kind == FailureKind::Assertion || symptom.kind == FailureKind::Unknown)
        readComparison(symptom);
    if (!symptom.expected.isEmpty() || !symptom.actual.isEmpty())
        symptom.kind = FailureKind::Assertion;
}

void orderComparedValues(Symptom& symptom)
{
    static const QRegularExpression comparison(
        R"(\A\s*(?|assert\s+(.+?)\s+(?:==|is)\s+(.+)|self\.assert\w*Equals?\(\s*([^,()]+),(.+)\)))");
    static const QRegularExpression soundsExpected("expect|want", QRegularExpression::CaseInsensitiveOption);
    static const QRegularExpression literal(R"(\A(?:[-\d'"\[{]|(?:True|False|None)\z))");
    // A type's constructor builds an expected value as often as not.
    static const QRegularExpression call(
        R"((?<!\w)(?!(?:set|frozenset|list|dict|tuple|str|bytes|int|float|len|approx|date|datetime|time|timedelta)\()[a-z_]\w*\()");
    if (symptom.failingLine == 0)
        return;
    const auto sides = comparison.match(symptom.testMethod.file->lines(symptom.failingLine, symptom.failingLine));
    const QString first = sides.captured(1);
    const QString second = sides.captured(2).trimmed();
    if (!sides.hasMatch() || second.contains(soundsExpected) || second.contains(literal))
        return;
    const bool isPlainName = !first.contains('(') && !first.contains('.') && !first.contains('[');
    const bool soundsActual = first.contains("result") || first.contains("actual") || first.contains("got");
    if (first.contains(soundsExpected) || first.contains(literal) ||
        (isPlainName && !soundsActual && second.contains(call)))
        std::swap(symptom.expected, symptom.actual);
}

} // namespace faultline
