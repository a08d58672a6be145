#include "reports/logs/Tools.h"

#include <QMap>

namespace faultline {
namespace {

struct Test {
    QString name;
    std::optional<Outcome> outcome;
    QString reason;
    QStringList output;
};

Outcome outcomeOf(const QString& word)
{
    return word == "Passed"                                 ? Outcome::Passed
           : word == "Skipped" || word.contains("Disabled") ? Outcome::Skipped
                                                            : Outcome::Failed;
}

class CTestRun {
public:
    bool isEmpty() const { return m_tests.isEmpty() && !m_totals; }

    void read(const QString& line)
    {
        static const LinePattern start(R"(Start +(\d+): (.+))");
        static const LinePattern result(
            R"((?:\d+/\d+ +)?Test +#(\d+): (.+?) \.{3,} *(Passed|\S.*?\*\*\*.*?|\*\*\*.*?) +[\d.]+ sec$)");
        static const LinePattern verbose(R"((\d+):(?: (.*)|$))");
        static const LinePattern chatter(
            R"(Test command: |Working Directory: |Test timeout computed|Environment variables:)");
        static const LinePattern totals(R"(\d+% tests passed(?:, (\d+) tests? failed)? out of (\d+))");
        static const LinePattern listed(R"((\d+) - (.+) \(([^()]+)\)(?: .*)?$)");
        static const LinePattern nextTest(R"(test \d+$)");
        if (const auto started = start(line)) {
            Test& test = m_tests[started[1].toInt()];
            test.name = started[2];
            m_current = 0;
        } else if (const auto ended = result(line)) {
            m_current = ended[1].toInt();
            end(m_tests[m_current], ended[2], ended[3].remove("***").remove("Exception:").trimmed());
        } else if (const auto counted = totals(line)) {
            m_totals = Totals{counted[1].toInt(), counted[2].toInt() - counted[1].toInt()};
            m_current = 0;
        } else if (const auto entry = listed(line); entry && m_current == 0) {
            if (Test& test = m_tests[entry[1].toInt()]; !test.outcome)
                end(test, entry[2], entry[3]);
        } else if (const auto said = verbose(line); said && (m_isVerbose || chatter(said[2]))) {
            m_isVerbose = true;
            if (!chatter(said[2]))
                m_tests[said[1].toInt()].output << said[2];
        } else if (m_current > 0 && !m_isVerbose && !nextTest(line)) {
            m_tests[m_current].output << line;
        }
    }

    void finish(ToolRuns& runs)
    {
        ToolRun run{.totals = m_totals};
        for (Test& test : m_tests) {
            if (!test.outcome)
                continue;
            const bool failed = test.outcome == Outcome::Failed;
            const bool isExpanded = addCases(test, runs);
            // CTest counts a skipped test as passed, and a disabled one not at all.
            if (run.totals && (isExpanded || test.reason == "Skipped"))
                --(failed ? run.totals->failed : run.totals->passed);
            if (isExpanded)
                continue;
            run.add({}, test.name, *test.outcome);
            if (failed)
                run.tests.back().failures = {
                    {test.reason == "Timeout" ? "TestTimedOut" : "", test.reason, textOf(test.output)}};
        }
        runs.push_back(std::move(run));
    }

private:
    static void end(Test& test, const QString& name, const QString& reason)
    {
        const Outcome outcome = outcomeOf(reason);
        // Under --repeat until-pass, the last result counts.
        test.outcome = test.outcome == Outcome::Failed && outcome == Outcome::Passed ? Outcome::Flaky : outcome;
        test.name = name;
        test.reason = reason;
    }

    /// A test that is a whole program stands for its cases, if they account for its outcome.
    static bool addCases(Test& test, ToolRuns& runs)
    {
        dedent(test.output);
        ToolRuns inner = readToolRuns(test.output, Task(), true);
        const bool fails = std::ranges::any_of(inner, &ToolRun::hasFailure);
        if (inner.empty() || test.outcome != (fails ? Outcome::Failed : Outcome::Passed))
            return false;
        for (ToolRun& run : inner) {
            if (!run.totals)
                run.totals = run.count();
            runs.push_back(std::move(run));
        }
        return true;
    }

    QMap<int, Test> m_tests;
    std::optional<Totals> m_totals;
    int m_current = 0;
    bool m_isVerbose = false;
};

ToolRuns readCTestLog(const QStringList& lines)
{
    static const LinePattern start(R"(Test project \S|Start +\d+: |\d+/\d+ +Test +#)");
    static const LinePattern totals(R"(\d+% tests passed)");
    ToolRuns runs;
    CTestRun session;
    bool hasEnded = false;
    for (const QString& line : lines) {
        if (hasEnded && (start(line) || totals(line))) {
            std::exchange(session, {}).finish(runs);
            hasEnded = false;
        }
        session.read(line);
        if (totals(line))
            hasEnded = true;
    }
    if (!session.isEmpty())
        session.finish(runs);
    return runs;
}

} // namespace

Tool ctestLog()
{
    return {"CTest",
            R"(Test project (?:/|[A-Z]:)|\d++/\d++ ++Test ++#\d++: )",
            R"(\d++% tests passed)",
            "The following tests FAILED:$",
            readCTestLog,
            true};
}

} // namespace faultline
