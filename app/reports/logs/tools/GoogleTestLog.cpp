#include "reports/logs/RunsPartedBy.h"

#include <QSet>

namespace faultline {
namespace {

class GoogleTestProgram {
public:
    void read(const QString& line)
    {
        static const LinePattern tagged(R"((.*?)\[ *(RUN|OK|FAILED|SKIPPED|PASSED|DISABLED|-{10}|={10}) *\] ?(.*))");
        static const LinePattern testName(R"(([\w/]+\.[\w/]+)(?:$|, where | \(\d+ ms\)))");
        const auto match = tagged(line);
        if (!match || !match[1].isEmpty())
            m_text << (match ? match[1] : line);
        if (!match)
            return;
        const QString tag = match[2];
        const QString name = testName(match[3])[1];
        if (m_run.totals) {
            readSummary(tag, name, match[3]);
        } else if (!m_running.isEmpty() && name != m_running && tag != "RUN" && !match[3].contains(" ran.")) {
            m_text << line;
        } else if (tag == "RUN") {
            endUnfinished();
            m_running = name;
            m_text.clear();
        } else if (!name.isEmpty() && tag != "DISABLED") {
            end(name, tag == "FAILED" ? Outcome::Failed : tag == "OK" ? Outcome::Passed : Outcome::Skipped);
        } else if (tag.startsWith('=') && match[3].contains(" ran.")) {
            endUnfinished();
            // All count as failed until the lines that follow say otherwise.
            m_run.totals = Totals{.failed = match[3].section(' ', 0, 0).toInt()};
            m_text.clear();
        } else if (!m_text.filter(failedCheck()).isEmpty()) {
            m_outside << std::exchange(m_text, {});
        } else {
            m_text.clear();
        }
    }

    ToolRun finish(const QString&)
    {
        static const QRegularExpression sanitizer(R"(ERROR: \w+Sanitizer)");
        endUnfinished();
        if (m_run.totals && !m_hasPassedLine)
            m_run.totals->failed = m_run.count().failed;
        if (!m_outside.isEmpty())
            m_run.addError("GoogleTest", textOf(m_outside));
        // Leaks are found at the exit, and fail a program whose tests all passed.
        if (m_run.totals && !m_text.filter(sanitizer).isEmpty())
            m_run.addError("Sanitizer", textOf(m_text));
        return m_run;
    }

private:
    static const QRegularExpression& failedCheck()
    {
        static const QRegularExpression pattern(R"((?::\d+|unknown file): Failure$)");
        return pattern;
    }

    void readSummary(const QString& tag, const QString& name, const QString& rest)
    {
        const qint64 count = countBefore(rest, "tests?");
        if (tag == "FAILED" && !name.isEmpty() && !m_failed.contains(name)) {
            m_text.clear();
            end(name, Outcome::Failed);
        } else if ((tag == "PASSED" || tag == "SKIPPED") && name.isEmpty()) {
            if (tag == "PASSED")
                m_run.totals->passed = count;
            else
                m_run.totals->skipped = count;
            m_run.totals->failed -= count;
            m_hasPassedLine = true;
        }
    }

    void end(const QString& name, Outcome outcome)
    {
        QStringList text = std::exchange(m_text, {});
        // --gtest_brief marks no test's start, so what others printed comes first.
        const auto isCheck = [](const QString& line) { return line.contains(failedCheck()); };
        if (const auto check = std::ranges::find_if(text, isCheck); m_running.isEmpty() && check != text.end())
            text.erase(text.begin(), check);
        m_running.clear();
        m_run.add(name.section('.', 0, 0), name.section('.', 1), outcome);
        if (outcome == Outcome::Failed) {
            m_failed.insert(name);
            m_run.tests.back().failures = {{.text = textOf(text)}};
        }
    }

    /// The program crashed in this test, or was stopped.
    void endUnfinished()
    {
        if (!m_running.isEmpty())
            end(QString(m_running), Outcome::Failed);
    }

    ToolRun m_run;
    QString m_running;
    QStringList m_text;
    /// Checks that failed in the set-up of a suite or of the environment.
    QStringList m_outside;
    QSet<QString> m_failed;
    bool m_hasPassedLine = false;
};

ToolRuns readGoogleTestLog(const QStringList& lines)
{
    static const LinePattern start(R"(\[={10}\] Running \d|Running main\(\) from )");
    return runsPartedBy<GoogleTestProgram>(lines, start);
}

} // namespace

Tool googleTestLog()
{
    return {"GoogleTest", R"(\[={10}\] Running \d|\[ RUN ++\] \S)", R"(\[={10}\] \d++ tests? from .* ran\.)",
            R"(\[ ++FAILED ++\] [\w/]++\.\w)", readGoogleTestLog};
}

} // namespace faultline
