#include "reports/logs/RunsPartedBy.h"

namespace faultline {
namespace {

const QString vitestTotals = R"(Tests ++(?:\d++ [a-z]++ .*\(\d++\)|no tests)$)";
/// A project's name may stand before the path.
const QString place = R"((?:\|[^|]+\| +|[^>]+?  +)?(\S[^>]*?\.\w+)(?::\d+(?::\d+)?)?)";

class VitestRun {
public:
    void read(const QString& line)
    {
        static const LinePattern ruler(R"(⎯+(?: (.+?) ⎯+$|\[\d+/\d+\]|$)|Test Files +\d)");
        static const LinePattern heading("FAIL +" + place + R"((?: > (.+)| \[ .+ \])$)");
        static const LinePattern listed("([✓×↓]) +" + place + R"( > (.+?)(?: \d+m?s)?(?: \(retry x\d+\))?$)");
        static const LinePattern unhandled("Unhandled (?:Rejection|Error)$|Uncaught Exception|Startup Error");
        if (const auto match = ruler(line)) {
            endAccount();
            if (!match[1].isEmpty())
                m_section = match[1];
            if (unhandled(match[1]))
                m_failing.push_back({match[1]});
        } else if (const auto failing = heading(line)) {
            // Tests that fail alike share one account.
            if (!m_text.isEmpty())
                endAccount();
            m_failing.push_back({failing[1], failing[2].replace(" > ", " › ")});
        } else if (!m_failing.empty()) {
            m_text << line;
        } else if (const auto test = listed(line); test && m_section.isEmpty() && test[2].contains(testFile())) {
            m_run.add(test[2], test[3].replace(" > ", " › "),
                      test[1] == "✓"   ? Outcome::Passed
                      : test[1] == "×" ? Outcome::Failed
                                       : Outcome::Skipped);
        }
    }

    ToolRun finish(const QString& totals)
    {
        endAccount();
        m_run.attach(m_accounts);
        if (!totals.isEmpty())
            m_run.totals = {countBefore(totals, "failed"), countBefore(totals, "passed|expected fail"),
                            countBefore(totals, "skipped|todo")};
        m_run.joinRepeats();
        return m_run;
    }

private:
    /// Only the verbose reporter starts a test's line with its file; the default one starts it with a suite.
    static const QRegularExpression& testFile()
    {
        static const QRegularExpression pattern(R"((?:[./_-](?:test|spec)\w*|/[^/]+)\.[cm]?[jt]sx?$)");
        return pattern;
    }

    void endAccount()
    {
        const QString text = textOf(std::exchange(m_text, {}));
        for (const TestCase& test : std::exchange(m_failing, {})) {
            if (test.name.isEmpty())
                m_run.addError(test.className, text);
            else if (m_section.startsWith("Failed Suites"))
                m_run.addError(test.className + " › " + test.name, text);
            else
                m_accounts.push_back({test.className, test.name, Outcome::Failed, {{.text = text}}});
        }
    }

    ToolRun m_run;
    std::vector<TestCase> m_accounts;
    std::vector<TestCase> m_failing;
    QString m_section;
    QStringList m_text;
};

ToolRuns readVitestLog(const QStringList& lines)
{
    static const LinePattern totals(vitestTotals);
    return runsPartedBy<VitestRun>(lines, totals);
}

} // namespace

Tool vitestLog()
{
    return {"Vitest",
            R"(RUN ++v\d++\.\d|⎯++ Failed (?:Tests|Suites) \d|FAIL ++(?:\S++ ++)?\S+\.[cm]?[jt]sx? [>\[] )",
            vitestTotals,
            {},
            readVitestLog};
}

} // namespace faultline
