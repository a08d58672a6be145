#include "stages/model/FailureSlots.h"

#include "reports/traces/Traces.h"
#include "source/TestCode.h"
#include "stages/model/CodeLines.h"
#include "stages/model/Declarations.h"
#include "support/Spans.h"
#include "support/Text.h"
#include "support/Tr.h"

#include <QRegularExpression>

namespace faultline {
namespace {

constexpr int framesTold = 6;
constexpr size_t otherFailuresTold = 3;
constexpr qsizetype otherTestsShown = 2;
constexpr qsizetype linesOfMessage = 22;
constexpr int lengthOfLine = 220;
constexpr size_t rowsKept = 3;

/// A long one keeps its start, and the lines of a diff that differ with those beside them.
QStringList linesOfThrown(const Thrown& thrown, qsizetype most, const IgnoredTextFilter& ignored)
{
    static const QRegularExpression differs(R"(\A\s{0,4}[-+?](?: |\t|[^-+\d]))");
    const QString type = thrown.type.section('.', -1);
    const QString message = ignored.removedFrom(thrown.message.left(100'000));
    const QStringList all = typeAndMessage(type, message).split('\n');
    const bool isDiff = all.size() > most && all.filter(differs).size() >= 2;
    QStringList kept;
    for (qsizetype index = 0; index < all.size(); ++index) {
        const bool isWanted = !isDiff || index < 3 || !all.mid(index - 1, 3).filter(differs).isEmpty();
        if (isWanted && kept.size() < most)
            kept << (all[index].size() > lengthOfLine ? all[index].left(lengthOfLine) + "..." : all[index]);
        else if (kept.last() != "...")
            kept << "...";
    }
    return kept;
}

QStringList linesOfFailures(const Bug& bug, const IgnoredTextFilter& ignored)
{
    const auto nameOf = [&](const Symptom& symptom) {
        return elided(ignored.removedFrom(bug.evidence().tests[symptom.test].name), 160);
    };
    const Symptom& symptom = bug.symptoms().front();
    QStringList lines = linesOfThrown(symptom.trace.first(), linesOfMessage, ignored);
    lines.first().prepend(nameOf(symptom) + " fails with ");
    if (!lines.filter(QRegularExpression(R"(\.\.\.\z)")).isEmpty() && symptom.expected != symptom.actual &&
        std::max(symptom.expected.size(), symptom.actual.size()) > lengthOfLine / 3) {
        const auto [expected, actual] =
            whereTheyPart(ignored.removedFrom(symptom.expected), ignored.removedFrom(symptom.actual), 120);
        lines.insert(1, "[Where the two values part: " + expected + " | " + actual + ']');
    }
    if (symptom.trace.size() > 1)
        lines << "Root cause:" << linesOfThrown(symptom.rootCause(), 4, ignored);
    for (const ProjectFrame& frame : symptom.frames.mid(0, framesTold)) {
        if (frame.method != symptom.testMethod || symptom.frames.size() > 1)
            lines << QString("  at %1, line %2").arg(frame.method.qualifiedName()).arg(frame.line);
    }
    const std::span others = std::span(bug.symptoms()).subspan(1);
    for (const Symptom& other : atMost(otherFailuresTold, others))
        lines << nameOf(other) + " also fails, with " +
                     linesOfThrown(other.trace.first(), 4, ignored).join("\\n").left(160);
    if (others.size() > otherFailuresTold)
        lines << QString("%1 more fail.").arg(others.size() - otherFailuresTold);
    return lines;
}

/// The lines from `first` to `last` with rare literals that the test's name or its failure has too, the best first.
std::vector<int> rowsOfFailure(const Bug& bug, const Symptom& symptom, const SourceFile& file, int first, int last)
{
    static const QRegularExpression separators(R"([\s_"'`\\]+)");
    const QString name = bug.evidence().tests[symptom.test].name.left(2000).remove(separators);
    const QString message = symptom.trace.first().message.left(4000).remove(separators);
    QHash<QString, QSet<int>> linesOfLiteral;
    for (const Token& token : onLines(file.tokens, first, last)) {
        if (token.kind == TokenKind::String || token.kind == TokenKind::Number)
            linesOfLiteral[toString(token.text).left(200).remove(separators)] << token.line;
    }
    std::map<int, double> merits;
    for (const auto& [literal, lines] : linesOfLiteral.asKeyValueRange()) {
        const int mentions = literal.size() < 2 ? 0 : 2 * name.contains(literal) + message.contains(literal);
        for (const int line : mentions > 0 ? lines : QSet<int>())
            merits[line] += double(mentions * std::min<qsizetype>(literal.size(), 20)) / double(lines.size());
    }
    std::vector<int> rows;
    for (const auto& [line, merit] : merits)
        rows.push_back(line);
    std::ranges::stable_sort(rows, std::greater(), [&](int line) { return merits[line]; });
    rows.resize(std::min(rows.size(), rowsKept));
    return rows;
}

Excerpt listTestCode(const Bug& bug, const Symptom& symptom, MethodRef method, int tokens)
{
    const auto frame = std::ranges::find(symptom.frames, method, &ProjectFrame::method);
    const int marked = frame == symptom.frames.end() ? 0 : frame->line;
    std::vector<int> wanted = rowsOfFailure(bug, symptom, *method.file, method->line, method->endLine);
    if (marked > 0)
        wanted.insert(wanted.begin(), marked);
    return CodeLines(method, [&](int line) { return line == marked ? "> " : "  "; }).within(tokens, wanted);
}

/// Each part gets at most half.
PromptSlot slotOfParts(const QString& name, const QString& label, const QList<std::function<Excerpt(int)>>& parts,
                       int most)
{
    const auto within = [parts](int tokens) {
        QStringList texts;
        bool isTrimmed = false;
        for (const auto& part : parts) {
            const int room = std::min(parts.size() > 1 ? tokens / 2 : tokens, tokens - 8 - tokensIn(texts.join('\n')));
            const Excerpt code = room < 40 ? Excerpt{{}, true} : part(room);
            if (!code.text.isEmpty())
                texts << code.text;
            isTrimmed = isTrimmed || code.isTrimmed;
        }
        return Excerpt{fenced(texts.join('\n')), isTrimmed};
    };
    return {name, label, within, most};
}

bool isShown(MethodRef method, const IgnoredTextFilter& ignored)
{
    return method && !ignored.covers(method.file->path);
}

PromptSlot helpersSlot(const Bug& bug, const IgnoredTextFilter& ignored)
{
    const Symptom& symptom = bug.symptoms().front();
    QList<std::function<Excerpt(int)>> parts;
    if (isShown(symptom.testMethod, ignored)) {
        const QStringList names = outerNamesIn(symptom.testMethod);
        for (const Declaration& table : declarationsIn(*symptom.testMethod.file, {names.begin(), names.end()})) {
            parts << [&bug, &symptom, table](int tokens) {
                return CodeLines(*table.owner.file, table.line, table.endLine, [](int) { return "  "; })
                    .within(tokens, rowsOfFailure(bug, symptom, *table.owner.file, table.line, table.endLine));
            };
        }
    }
    QList<MethodRef> helpers = symptom.helpers;
    for (const MethodRef hook : symptom.testMethod ? hooksBefore(symptom.testMethod) : QList<MethodRef>()) {
        if (!helpers.contains(hook))
            helpers << hook;
    }
    for (const MethodRef helper : std::as_const(helpers)) {
        if (isShown(helper, ignored))
            parts << [&bug, &symptom, helper](int tokens) { return listTestCode(bug, symptom, helper, tokens); };
    }
    return slotOfParts("helpers", Tr::tr("the test's helpers"), parts, 450);
}

PromptSlot otherTestsSlot(const Bug& bug, const IgnoredTextFilter& ignored)
{
    QList<MethodRef> shown = {bug.symptoms().front().testMethod};
    QList<std::function<Excerpt(int)>> parts;
    for (const Symptom& other : atMost(100, bug.symptoms())) {
        if (isShown(other.testMethod, ignored) && !shown.contains(other.testMethod) && parts.size() < otherTestsShown) {
            shown << other.testMethod;
            parts << [&bug, &other](int tokens) { return listTestCode(bug, other, other.testMethod, tokens); };
        }
    }
    return slotOfParts("otherTests", Tr::tr("the other failing tests"), parts, 380);
}

} // namespace

PromptSlot failureSlot(const Bug& bug, const IgnoredTextFilter& ignored)
{
    PromptSlot slot = dataSlot("failure", Tr::tr("the failure's text"), linesOfFailures(bug, ignored), 650, 250);
    slot.varies = PromptSlot::InDetails;
    return slot;
}

PromptSlot testSlot(const Bug& bug, const IgnoredTextFilter& ignored)
{
    const Symptom& symptom = bug.symptoms().front();
    const auto within = [&bug, &symptom, isTestShown = isShown(symptom.testMethod, ignored)](int tokens) {
        const Excerpt code = isTestShown ? listTestCode(bug, symptom, symptom.testMethod, tokens - 6) : Excerpt();
        return Excerpt{fenced(code.text), code.isTrimmed};
    };
    return {"test", Tr::tr("the test's code"), within, 600, 250};
}

QList<PromptSlot> testContextSlots(const Bug& bug, const IgnoredTextFilter& ignored)
{
    const Failure failure = bug.evidence().tests[bug.symptoms().front().test].failures.value(0);
    QStringList logged = ignored.removedFrom(capturedOutputIn(failure.text)).split('\n');
    // What came last is nearest to the failure.
    while (logged.size() > 1 && tokensIn(logged.join('\n')) > 200)
        logged.removeFirst();
    PromptSlot output = dataSlot("output", Tr::tr("the test's output"), logged, 250);
    output.varies = PromptSlot::Wholly;
    return {otherTestsSlot(bug, ignored), output, helpersSlot(bug, ignored)};
}

} // namespace faultline
