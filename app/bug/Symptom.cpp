#include "bug/Symptom.h"

#include "support/Text.h"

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
        R"(\A\s*(?|assert\s+(.+?)\s+(?:==|is)\s+(.+)|(?:REQUIRE|CHECK)\(\s*(.+?)\s*==\s*(.+)\))"
        R"(|(?:self\.assert\w*Equals?|(?:EXPECT|ASSERT)_\w*EQ|QCOMPARE|assert_eq!|assert\.\w*[eE]qual)\(\s*("(?:[^"\\]|\\.)*"|'[^']*'|[^,()]+),(.+)\)))");
    // JUnit and testify take the expected value first.
    static const QRegularExpression literalLast(
        R"(\A\s*(?:(?:Assert\w*\.)?assertEquals\(|(?:assert|require)\.Equal\(t, )\s*(?!null|true|false)[A-Za-z_][\w.]*(?:\((?:[^()]|\([^()]*\))*\)[\w.]*)*,\s*(?:"(?:[^"\\]|\\.)*"|-?\d[\d.]*L?)\s*\);?\s*\z)");
    static const QRegularExpression soundsExpected("expect|want", QRegularExpression::CaseInsensitiveOption);
    static const QRegularExpression literal(R"(\A(?:[-\d'"\[{]|(?:True|False|None)\z))");
    // A type's constructor builds an expected value as often as not.
    static const QRegularExpression call(
        R"((?<!\w)(?!(?:set|frozenset|list|dict|tuple|str|bytes|int|float|len|approx|date|datetime|time|timedelta)\()[a-z_]\w*\()");
    if (symptom.failingLine == 0)
        return;
    const QString statement = symptom.testMethod.file->lines(symptom.failingLine, symptom.failingLine).left(1000);
    // TestNG takes it last, and words its message otherwise.
    if (statement.contains(literalLast) && !symptom.trace.first().message.contains("but found"))
        return std::swap(symptom.expected, symptom.actual);
    const auto sides = comparison.match(statement);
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

std::pair<QString, QString> whereTheyPart(const QString& one, const QString& other, int length)
{
    const qsizetype parting = std::ranges::mismatch(one, other).in1 - one.cbegin();
    const qsizetype start = parting < length / 2 ? 0 : parting - length / 3;
    const auto partOf = [&](const QString& text) {
        const QString part = withVisibleControlCodes(text.mid(start, length)).replace('\n', "\\n").replace('\t', "\\t");
        return (start > 0 ? "…" : "") + part + (start + length < text.size() ? "…" : "");
    };
    return {partOf(one), partOf(other)};
}

} // namespace faultline
