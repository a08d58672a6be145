#include "reports/logs/Tools.h"

#include <QHash>

namespace faultline {
namespace {

class UnittestRun {
public:
    ToolRun run;

    void read(const QString& line)
    {
        static const LinePattern heading(R"((?:FAIL|ERROR|UNEXPECTED SUCCESS): (\S+)(?: \(([\w.<>]+)\)|$))");
        static const LinePattern doubleRuler("={60,}$");
        static const LinePattern ran(R"(Ran (\d+) tests? in )");
        if (const auto match = heading(line); match && (m_followsRuler || (!m_failing && !match[2].isEmpty()))) {
            endFailure();
            m_failing = named(match[1], match[2]);
        } else if (const auto count = ran(line)) {
            endFailure();
            m_ran = count[1].toInt();
        } else if (m_failing) {
            m_text << line;
        } else {
            readProgress(line);
        }
        m_followsRuler = bool(doubleRuler(line));
    }

    bool awaitsVerdict() const { return m_ran >= 0; }

    void finish(const QString& verdict)
    {
        endFailure();
        if (verdict.isEmpty())
            return;
        static const QRegularExpression part(R"(([a-z][a-z ]*)=(\d+))");
        QHash<QString, qint64> counts;
        for (const QRegularExpressionMatch& match : part.globalMatch(verdict))
            counts[match.captured(1)] = match.captured(2).toInt();
        // Each subtest and each failed set-up is in these counts, and none of them is among the tests that ran.
        const qint64 counted = counts["failures"] + counts["errors"] + counts["unexpected successes"];
        const qint64 failed = counted == 0 ? 0 : counted - (m_headings - run.count().failed);
        const qint64 skipped = counts["skipped"] + counts["expected failures"];
        run.totals = {failed, m_ran - failed - skipped - m_unloaded, skipped};
        if (counted == 0)
            run.errors.clear();
    }

private:
    /// Since Python 3.11 the brackets hold the test's name too.
    static TestCase named(const QString& name, const QString& place)
    {
        return {place.endsWith('.' + name) ? place.chopped(name.size() + 1) : place, name};
    }

    void readProgress(const QString& line)
    {
        static const LinePattern start(R"((\w+) \(([\w.]+)\)(?: \.\.\.|$))");
        static const LinePattern end(R"((?:.* \.\.\. )?(ok|skipped .*|expected failure|FAIL|ERROR)$)");
        if (const auto match = start(line))
            m_running = named(match[1], match[2]);
        if (!m_running)
            return;
        if (const auto match = end(line)) {
            if (match[1] != "FAIL" && match[1] != "ERROR")
                run.add(m_running->className, m_running->name, match[1] == "ok" ? Outcome::Passed : Outcome::Skipped);
            m_running.reset();
        }
    }

    void endFailure()
    {
        static const LinePattern ruler("(?:-{60,}|={60,})$");
        static const LinePattern fixture("(?:setUp|tearDown)(?:Class|Module)$");
        if (!m_failing)
            return;
        const TestCase test = *std::exchange(m_failing, {});
        QStringList lines = std::exchange(m_text, {});
        // The test's docstring may stand between the heading and its ruler.
        if (lines.size() > 2 && ruler(lines[1]) && !lines[0].contains("File \""))
            lines.removeFirst();
        lines.removeIf([](const QString& line) { return bool(ruler(line)); });
        ++m_headings;
        if (test.className.endsWith("._FailedTest")) {
            ++m_unloaded;
            run.addError(test.name, textOf(lines));
        } else if (fixture(test.name)) {
            run.addError(test.name + " (" + test.className + ')', textOf(lines));
        } else if (size_t& number = m_numbers[test.fullName()]; number > 0) {
            run.tests[number - 1].failures << Failure{.text = textOf(lines)};
        } else {
            run.addFailed(test.className, test.name, {.text = textOf(lines)});
            number = run.tests.size();
        }
    }

    std::optional<TestCase> m_running;
    std::optional<TestCase> m_failing;
    QStringList m_text;
    QHash<QString, size_t> m_numbers;
    bool m_followsRuler = false;
    qint64 m_headings = 0;
    qint64 m_unloaded = 0;
    qint64 m_ran = -1;
};

ToolRuns readUnittestLog(const QStringList& lines)
{
    static const LinePattern verdict(R"((?:OK|FAILED|NO TESTS RAN)(?: \(.*\))?$)");
    ToolRuns runs;
    UnittestRun session;
    for (const QString& line : lines) {
        if (session.awaitsVerdict() && verdict(line)) {
            session.finish(line);
            runs.push_back(std::exchange(session, {}).run);
        } else {
            session.read(line);
        }
    }
    session.finish({});
    if (!session.run.isEmpty())
        runs.push_back(session.run);
    return runs;
}

} // namespace

Tool unittestLog()
{
    return {"unittest",
            R"((?:FAIL|ERROR): [\w.]++ \([\w.]++\)|test\w*+ \([\w.]++\) \.\.\.)",
            R"(Ran \d++ tests? in [\d.]++s$)",
            {},
            readUnittestLog};
}

} // namespace faultline
