#include "reports/logs/RunsPartedBy.h"

namespace faultline {
namespace {

const QString jestTotals = R"(Tests: ++(?:\d++ [a-z]++, )*+\d++ (?:of \d++ )?total$)";

class JestRun {
public:
    void read(const QString& line)
    {
        // A project's name may stand before the path, and the time and the heap's size after it.
        static const LinePattern file(
            R"((PASS|FAIL) +(?:\S.*?  +|[^\s/]+ (?=\S+/))?(\S.*?\.\w+)(?: \([\d.]+ ?[a-zM].*\))?$)");
        static const LinePattern bullet("● (.+)");
        static const LinePattern end("Test Suites: |Summary of all failing tests$");
        if (const auto match = file(line)) {
            endAccount();
            m_file = match[2].replace('\\', '/');
            m_filePassed = match[1] == "PASS";
            m_suites.clear();
            m_isInList = true;
        } else if (const auto title = bullet(line); title && (m_title.isEmpty() || indentOf(line) <= m_indent)) {
            endAccount();
            m_title = title[1];
            m_indent = indentOf(line);
            m_isInList = false;
        } else if (end(line)) {
            endAccount();
            if (line.contains("Summary"))
                m_beforeSummary = std::exchange(m_accounts, {});
        } else if (m_indent > 0 && !line.isEmpty() && indentOf(line) <= m_indent) {
            endAccount();
        } else if (!m_title.isEmpty()) {
            m_text << line;
        } else if (m_isInList) {
            readList(line);
        }
    }

    ToolRun finish(const QString& totals)
    {
        endAccount();
        // The closing summary repeats every failure, but either end of the log may be missing.
        const auto size = [](const ToolRun& run) { return run.tests.size() + run.errors.size(); };
        const ToolRun& accounts = size(m_beforeSummary) > size(m_accounts) ? m_beforeSummary : m_accounts;
        m_run.attach(accounts.tests);
        m_run.errors = accounts.errors;
        if (!totals.isEmpty())
            m_run.totals = {countBefore(totals, "failed"), countBefore(totals, "passed"),
                            countBefore(totals, "skipped|todo")};
        m_run.joinRepeats();
        return m_run;
    }

private:
    /// With --verbose, or only one file, the tests are listed under their suites.
    void readList(const QString& line)
    {
        static const LinePattern entry(R"((?:([✓√])|([✕×])|○ skipped|✎ todo) (.*?)(?: \(\d+(?:\.\d+)? ?m?s\))?$)");
        m_isInList = !line.isEmpty();
        while (!m_suites.isEmpty() && indentOf(m_suites.last()) >= indentOf(line))
            m_suites.removeLast();
        const auto match = entry(line);
        if (!match) {
            m_suites << line;
            return;
        }
        QString name;
        for (const QString& suite : std::as_const(m_suites))
            name += suite.trimmed() + " › ";
        m_run.add(m_file, name + match[3],
                  !match[1].isEmpty()   ? Outcome::Passed
                  : !match[2].isEmpty() ? Outcome::Failed
                                        : Outcome::Skipped);
    }

    void endAccount()
    {
        static const LinePattern notice(
            R"(Console$|(?:Validation|Deprecation) Warning|Cannot log after tests|process\.exit called|Multiple configurations)");
        static const QRegularExpression frame(R"(\n\s*+at .*:\d+:\d+)");
        const QString title = std::exchange(m_title, {});
        const QString text = textOf(std::exchange(m_text, {}));
        m_indent = 0;
        // Other programs print bullets too.
        if (title.isEmpty() || m_filePassed || notice(title) || (m_file.isEmpty() && !text.contains(frame)))
            return;
        if (title == "Test suite failed to run")
            m_accounts.addError(m_file.isEmpty() ? title : m_file, text);
        else if (!title.startsWith(' '))
            m_accounts.addFailed(m_file, title, {.text = text});
    }

    ToolRun m_run;
    ToolRun m_accounts;
    ToolRun m_beforeSummary;
    QString m_file;
    bool m_filePassed = false;
    bool m_isInList = false;
    QStringList m_suites;
    QString m_title;
    qsizetype m_indent = 0;
    QStringList m_text;
};

ToolRuns readJestLog(const QStringList& lines)
{
    static const LinePattern totals(jestTotals);
    return runsPartedBy<JestRun>(lines, totals);
}

} // namespace

Tool jestLog()
{
    return {"Jest", R"((?:PASS|FAIL) ++(?:\S++ ++)?\S+\.[cm]?[jt]sx?(?: \(.*\))?$)", jestTotals, R"(● \S)",
            readJestLog};
}

} // namespace faultline
