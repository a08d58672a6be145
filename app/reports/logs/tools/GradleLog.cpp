#include "reports/logs/RunsPartedBy.h"
#include "reports/logs/tools/JavaNames.h"

#include <QSet>

namespace faultline {
namespace {

/// From "CartTest > Empty > adds(int) > [1] 5", the class "CartTest$Empty" and the name "adds(int)[1]".
TestCase gradleCase(const QString& title)
{
    static const LinePattern level("Gradle (?:Test Run|Test Executor|suite|test)");
    static const LinePattern invocation(R"((\[\d+\])(?: |$))");
    QStringList parts = title.split(" > ");
    while (parts.size() > 2 && level(parts.first()))
        parts.removeFirst();
    QString name = parts.takeLast();
    if (parts.size() > 1 && (parts.last().endsWith(')') || invocation(name)))
        name = parts.takeLast() + (invocation(name) ? invocation(name)[1] : '[' + name + ']');
    return {parts.join('$'), name.endsWith("()") ? name.chopped(2) : name};
}

/// One build. Its test tasks may run side by side, so their totals are added up.
class Build {
public:
    void read(const QString& line)
    {
        static const LinePattern event(R"(((?!> )\S.* > .+) (FAILED|PASSED|SKIPPED)$)");
        static const LinePattern totals(R"((\d+) tests? completed(?:, \d+ (?:failed|skipped))*$)");
        static const LinePattern testTask(R"(> Task (\S*:\w*[tT]est)(?: UP-TO-DATE| FROM-CACHE)?$)");
        if (m_failing && (line.isEmpty() || indentOf(line) > m_indent)) {
            m_text << line;
            return;
        }
        endFailure();
        if (const auto match = event(line)) {
            const TestCase test = gradleCase(match[1]);
            m_indent = indentOf(line);
            if (match[2] == "FAILED")
                m_failing = test;
            else
                m_run.add(test.className, test.name, match[2] == "PASSED" ? Outcome::Passed : Outcome::Skipped);
        } else if (const auto counted = totals(line)) {
            const qint64 failed = countBefore(line, "failed");
            const qint64 skipped = countBefore(line, "skipped");
            const Totals before = m_run.totals.value_or(Totals());
            m_run.totals = {before.failed + failed, before.passed + counted[1].toInt() - failed - skipped,
                            before.skipped + skipped};
        } else if (const auto task = testTask(line)) {
            m_testTasks << task[1];
        } else if (line.endsWith("* What went wrong:") || (!m_cause.isEmpty() && !m_causeEnded)) {
            m_causeEnded = line.endsWith("* Try:");
            m_cause << (m_causeEnded ? QString() : line);
        }
    }

    ToolRun finish(const QString& lastLine)
    {
        const QString verdict = lastLine.trimmed().section(' ', 1, 1);
        endFailure();
        if (verdict == "FAILED" && !m_run.hasFailure() && !m_run.totals) {
            m_run.addError("Gradle", textOf(m_cause.mid(1)));
            m_run.mayEchoFailure = true;
        }
        // By default Gradle says nothing of tests that pass, so their task counts as one.
        if (verdict == "SUCCESSFUL" && m_run.isEmpty() && !m_testTasks.isEmpty())
            m_run.totals = Totals{.passed = m_testTasks.size()};
        if (!verdict.isEmpty() && !m_run.isEmpty() && !m_run.totals)
            m_run.totals = Totals{.failed = verdict == "FAILED" ? m_run.count().failed : 0};
        return m_run;
    }

private:
    void endFailure()
    {
        if (!m_failing)
            return;
        const TestCase test = *std::exchange(m_failing, {});
        const QString text = textOf(std::exchange(m_text, {}));
        const QString className = qualifiedByTrace(test.className, text);
        const bool isOfClass = QStringList{"initializationError", "executionError", "classMethod"}.contains(test.name);
        m_run.addFailed(className, isOfClass ? className : test.name, {.text = text});
    }

    ToolRun m_run;
    std::optional<TestCase> m_failing;
    qsizetype m_indent = 0;
    QStringList m_text;
    QSet<QString> m_testTasks;
    QStringList m_cause;
    bool m_causeEnded = false;
};

ToolRuns readGradleLog(const QStringList& lines)
{
    static const LinePattern verdict(R"(BUILD (SUCCESSFUL|FAILED) in \d)");
    return runsPartedBy<Build>(lines, verdict);
}

} // namespace

Tool gradleLog()
{
    return {"Gradle",
            {},
            R"(\d++ tests? completed, \d++ failed|BUILD (?:SUCCESSFUL|FAILED) in \d)",
            R"((?<![.$])(?:[a-z]\w*+\.)*+[A-Z][\w$]*+ > .* FAILED$|> Task :\S)",
            readGradleLog};
}

} // namespace faultline
