#include "collect/runners/GoProgress.h"

#include <QRegularExpression>

namespace faultline {
namespace {

constexpr qsizetype maxSubtests = 200;
constexpr qsizetype maxOutput = 200'000;

QString outermost(const QString& test)
{
    return test.section('/', 0, 0);
}

void append(QString& output, const QString& text)
{
    // Go colours nothing, so any such code is a part of what a test compared.
    output += QString(text).replace('\x1b', "\\x1b");
    if (output.size() > 2 * maxOutput)
        output.remove(maxOutput / 2, maxOutput);
}

} // namespace

void GoProgress::startProcess()
{
    m_running.clear();
    m_printing.clear();
    m_isComplete = false;
    m_lastChange.start();
}

void GoProgress::takeEvent(const QString& action, const QString& test, const QString& output)
{
    if (action == "output") {
        takeOutput(test, output);
        return;
    }
    m_lastChange.start();
    if (action == "start")
        m_reportsEndsAtOnce = true;
    const bool ends = action == "pass" || action == "fail" || action == "skip";
    if (test.isEmpty() || (!ends && action != "run" && action != "pause" && action != "cont"))
        return;
    m_running.removeAll(test);
    if (action == "run" || action == "cont") {
        m_running << test;
        m_crash.clear();
    }
    Test& own = m_tests[test];
    if (action == "pause")
        own.isParallel = true;
    // Under -count, a test that has failed once stays failed.
    if (!ends || (own.hasEnded && own.outcome == Outcome::Failed))
        return;
    own.hasEnded = true;
    own.outcome = action == "pass" ? Outcome::Passed : action == "fail" ? Outcome::Failed : Outcome::Skipped;
    if (own.outcome != Outcome::Failed)
        own.failure = {};
    else if (!m_lastFailed.startsWith(test + '/'))
        m_lastFailed = test;
}

void GoProgress::takeOutput(const QString& test, const QString& text)
{
    static const QRegularExpression framing(R"(^\s*(?:=== [A-Z]+(?: |$)|--- (?:PASS|FAIL|SKIP): ))");
    static const QRegularExpression ending(R"(^\s*--- (PASS|FAIL|SKIP): (\S+) \()");
    static const QRegularExpression crash(R"(^(?:panic: |fatal error: |runtime: goroutine stack exceeds))");
    // The event for a test's end waits for the next line, which never comes if another test hangs.
    if (const auto end = ending.match(text); end.hasMatch() && end.captured(2) == test)
        takeEvent(end.captured(1).toLower(), test, {});
    if (text.contains(framing))
        return;
    if (test.isEmpty() && m_running.isEmpty() && (text == "PASS\n" || text == "FAIL\n")) {
        m_isComplete = true;
        return;
    }
    const bool isCrash = !m_crash.isEmpty() || text.contains(crash);
    if (isCrash)
        append(m_crash, text);
    // A test may print such a line and go on, so it keeps its own copy.
    if (!test.isEmpty() || !isCrash)
        append(test.isEmpty() ? m_output : m_tests[test].failure.text, text);
}

void GoProgress::takeLine(const QString& line, bool isMarked)
{
    static const QRegularExpression framing(R"((?:=== (RUN|PAUSE|CONT|NAME) *|--- (PASS|FAIL|SKIP): )(\S*))");
    m_reportsEndsAtOnce = isMarked;
    const qsizetype mark = isMarked ? line.indexOf('\x16') : 0;
    const QRegularExpressionMatch match = mark < 0 ? QRegularExpressionMatch() : framing.match(line, mark);
    if (!match.hasMatch()) {
        const QString text = QString(line).remove('\x16');
        takeOutput(text == "PASS\n" || text == "FAIL\n" ? QString() : m_printing, text);
        return;
    }
    if (mark > 0)
        takeOutput(m_printing, line.left(mark) + '\n');
    m_printing = match.captured(3);
    if (match.captured(1) != "NAME")
        takeEvent((match.captured(1) + match.captured(2)).toLower(), m_printing, {});
}

bool GoProgress::isStalled(const TimeLimits& limits) const
{
    return m_lastChange.isValid() && TimeLimits::isPast(m_running.isEmpty() ? limits.betweenTests() : limits.test,
                                                        double(m_lastChange.elapsed()) / 1000);
}

qsizetype GoProgress::runningTests() const
{
    QSet<QString> tests;
    for (const QString& test : m_running)
        tests << outermost(test);
    return tests.size();
}

bool GoProgress::runsSubtestsSideBySide(const QString& test) const
{
    return std::ranges::count_if(m_running, [&](const QString& running) {
               return running.startsWith(test + '/') && m_tests[running].isParallel;
           }) > 1;
}

void GoProgress::fail(const QString& test, const Failure& failure)
{
    m_tests[test].failure = failure;
    for (qsizetype depth = test.count('/'); depth >= 0; --depth) {
        Test& outer = m_tests[test.section('/', 0, depth)];
        outer.hasEnded = true;
        outer.outcome = Outcome::Failed;
    }
}

void GoProgress::blameHang(int seconds)
{
    QMap<QString, QString> latest;
    for (const QString& test : std::as_const(m_running))
        latest[outermost(test)] = test;
    // Where ends are not reported at once, any of them may be the one that has not ended.
    for (const auto& [test, blamed] : latest.asKeyValueRange()) {
        if (runsSubtestsSideBySide(test))
            blamed = test;
    }
    for (const QString& test : std::as_const(m_running)) {
        const bool isInnermost =
            std::ranges::none_of(m_running, [&](const QString& other) { return other.startsWith(test + '/'); });
        if (m_reportsEndsAtOnce ? isInnermost : latest[outermost(test)] == test)
            fail(test, timeOutFailure(seconds, m_tests[test].failure.text));
    }
}

QString GoProgress::blameCrash(bool wasSerial)
{
    // Go fails a test that panics before it lets the panic through.
    const bool isReported =
        (m_crash.contains("testing.tRunner.func") || m_crash.contains("processRunResult")) && !m_lastFailed.isEmpty();
    const auto ranAlone = [&] {
        return wasSerial || (runningTests() == 1 && !runsSubtestsSideBySide(outermost(m_running.last())));
    };
    if (!isReported && (m_running.isEmpty() || !ranAlone()))
        return {};
    const QString test = isReported ? std::exchange(m_lastFailed, {}) : m_running.last();
    Failure failure = m_tests[test].failure;
    if (m_crash.isEmpty())
        failure.message = fatalFailure(false, 0).message;
    else if (!failure.text.contains(m_crash.section('\n', 0, 0)))
        failure.text += m_crash;
    fail(test, failure);
    m_crash.clear();
    return test;
}

std::optional<Outcome> GoProgress::outcomeOf(const QString& test) const
{
    return hasEnded(test) ? std::optional(m_tests[test].outcome) : std::nullopt;
}

QList<TestCase> GoProgress::casesOf(const QString& test) const
{
    const auto caseOf = [&](const QString& name) {
        const Test own = m_tests[name];
        TestCase found{{}, name, own.outcome};
        if (found.fails())
            found.failures << own.failure;
        return found;
    };
    TestCase whole = caseOf(test);
    if (!whole.fails())
        return {whole};
    // Names that start with "A/" lie between that and "A0".
    const auto hasBelow = [&](const QString& name, bool mustFail) {
        return std::any_of(m_tests.lowerBound(name + '/'), m_tests.lowerBound(name + '0'),
                           [&](const Test& below) { return !mustFail || below.outcome == Outcome::Failed; });
    };
    QList<TestCase> failing;
    QList<TestCase> others;
    for (auto below = m_tests.lowerBound(test + '/'); below != m_tests.lowerBound(test + '0'); ++below) {
        const bool fails = below->outcome == Outcome::Failed;
        if (!below->hasEnded || hasBelow(below.key(), fails))
            continue;
        if (fails)
            failing << caseOf(below.key());
        else
            others << caseOf(below.key());
    }
    if (failing.isEmpty())
        return {whole};
    if (failing.size() <= maxSubtests)
        return failing + others.mid(0, maxSubtests);
    for (const TestCase& subtest : failing.first(maxSubtests))
        whole.failures[0].text += subtest.failures[0].text;
    return {whole};
}

QList<TestCase> GoProgress::results() const
{
    QList<TestCase> cases;
    for (const auto& [name, test] : m_tests.asKeyValueRange()) {
        if (test.hasEnded && !name.contains('/'))
            cases << casesOf(name);
    }
    return cases;
}

} // namespace faultline
