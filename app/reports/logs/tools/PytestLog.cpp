#include "reports/logs/Tools.h"
#include "reports/logs/tools/PytestFailures.h"

#include <QHash>
#include <QSet>

namespace faultline {
namespace {

const QString sessionStart = R"(=++ test session starts =++$)";
const QString pytestTotals =
    R"((?:=++ )?(?:no tests ran|\d++ (?:failed|passed|skipped|deselected|x(?:failed|passed)|errors?|warnings?))"
    R"((?:, \d++ [a-z -]+?)*) in [\d.]++ ?s(?:econds)?(?: \(.*\))?(?: =++)?$)";

/// The class and name that pytest's JUnit XML gives a node.
TestCase testOf(const QString& nodeId)
{
    if (!nodeId.contains("::"))
        return {{}, nodeId};
    const qsizetype bracket = nodeId.indexOf('[', nodeId.indexOf("::"));
    QStringList pieces = nodeId.left(bracket).split("::");
    if (pieces.first().endsWith(".py"))
        pieces.first().chop(3);
    pieces.first().replace('\\', '.').replace('/', '.');
    const QString name = pieces.takeLast() + (bracket < 0 ? QString() : nodeId.mid(bracket));
    return {pieces.join('.'), name};
}

using Mention = PytestFailures::Mention;
using Traceback = PytestFailures::Traceback;

class PytestRun {
public:
    bool hasStarted = false;

    void read(const QString& line)
    {
        static const LinePattern banner(R"(={3,} (.+) ={3,}$)");
        static const LinePattern ownBanner(
            R"(X?PASSES|XFAILURES|RERUNS|warnings summary|tests coverage|slowest |rerun test summary)");
        static const LinePattern stop(R"(!{3,} (.+) !{3,}$|INTERNALERROR>(.*))");
        if (const auto match = banner(line)) {
            const QString title = match[1];
            if (title == "FAILURES" || title == "ERRORS")
                enter(Section::Tracebacks);
            else if (title == "short test summary info")
                enter(Section::Summary);
            else if (ownBanner(title))
                enter(Section::Other);
            else
                m_isInTraceback = false;
        } else if (const auto stopped = stop(line); stopped && !m_isInTraceback) {
            m_stop << stopped[1] + stopped[2];
        } else if (m_section == Section::Summary) {
            readSummary(line);
        } else if (m_section != Section::Other && !readTraceback(line) && m_section == Section::Progress) {
            readProgress(line);
        }
    }

    ToolRun finish(const QString& totals)
    {
        const QList<Mention> mentions = m_failures.mentions();
        const QList<const Traceback*> tracebacks = m_failures.tracebacksOf(mentions);
        // The totals count phases and subtests, so one test may be in them twice.
        QSet<QString> alsoPassed;
        for (qsizetype index = 0; index < mentions.size(); ++index) {
            const Mention& mention = mentions[index];
            const Traceback* traceback = tracebacks[index];
            const QString text = traceback ? textOf(traceback->lines) : QString();
            if (mention.isError() && (traceback ? traceback->phase == "collecting" : !mention.nodeId.contains("::"))) {
                m_run.addError(mention.nodeId, text.isEmpty() ? mention.message : text);
                continue;
            }
            TestCase& test = testFor(mention.nodeId);
            if (mention.word == "FAILED")
                alsoPassed.remove(mention.nodeId);
            else if (test.failures.isEmpty() && (!mention.isError() || (traceback && traceback->phase == "teardown")))
                alsoPassed.insert(mention.nodeId);
            test.outcome = Outcome::Failed;
            test.failures << (text.isEmpty() ? failureSaid(mention.message) : Failure{.text = text});
        }
        if (totals.isEmpty() && !m_running.isEmpty() && !m_output.filter("Fatal Python error").isEmpty()) {
            const TestCase crashed = testOf(m_running);
            m_run.addFailed(crashed.className, crashed.name, {.text = textOf(m_output)});
        }
        if (totals.isEmpty())
            return m_run;
        const qint64 counted = countBefore(totals, "failed|errors?|subtests failed");
        const qint64 named = m_run.count().failed;
        m_run.totals = {counted == 0 ? 0 : counted - (mentions.size() - named),
                        countBefore(totals, "passed|xpassed") - alsoPassed.size(),
                        countBefore(totals, "skipped|xfailed")};
        if (counted == 0)
            m_run.errors.clear();
        if (!m_stop.isEmpty() && counted == 0)
            m_run.addError("pytest", textOf(m_stop));
        return m_run;
    }

private:
    enum class Section { Progress, Tracebacks, Summary, Other };

    void enter(Section section)
    {
        m_section = section;
        m_isInTraceback = false;
    }

    static Failure failureSaid(const QString& message)
    {
        static const LinePattern typed(R"(((?:\w+\.)*[A-Z]\w*)(?:: (.*))?$)");
        if (const auto match = typed(message))
            return {match[1], match[2]};
        return {message.startsWith("assert ") ? "AssertionError" : "", message};
    }

    TestCase& testFor(const QString& nodeId)
    {
        size_t& number = m_numbers[nodeId];
        if (number == 0) {
            m_run.tests.push_back(testOf(nodeId));
            number = m_run.tests.size();
        }
        return m_run.tests[number - 1];
    }

    void note(const Mention& mention, QList<Mention>& failures)
    {
        m_running.clear();
        if (mention.word.endsWith("FAILED") || mention.isError())
            failures << mention;
        else if (mention.word == "RERUN")
            testFor(mention.nodeId).outcome = Outcome::Flaky;
        else if (mention.word == "SKIPPED" || mention.word == "XFAIL")
            testFor(mention.nodeId).outcome = Outcome::Skipped;
        else
            testFor(mention.nodeId);
    }

    void readProgress(const QString& line)
    {
        static const QString word = "(PASSED|FAILED|ERROR|SKIPPED|XFAIL|XPASS|RERUN)";
        static const LinePattern verbose(R"((\S+::[^\s\[]+(?:\[.*?\])?)(?: <- \S+)? )" + word + R"((?: |$))");
        static const LinePattern distributed(R"(\[gw\d+\] (?:\[[ \d%/]+\] )?)" + word + R"( (\S+::.+)$)");
        static const LinePattern announced(R"((\S+\.py::[^\s\[]+(?:\[.*?\])?)(?: |$))");
        if (const auto started = announced(line)) {
            m_running = started[1];
            m_output.clear();
        }
        if (!m_running.isEmpty())
            m_output << line;
        if (const auto match = verbose(line))
            note({match[2], match[1]}, m_failures.progress);
        else if (const auto worker = distributed(line))
            note({worker[1], worker[2]}, m_failures.progress);
        else if (!hasStarted && line.contains(".py"))
            readSummary(line);
    }

    void readSummary(const QString& line)
    {
        static const LinePattern entry(
            R"((PASSED|FAILED|SUBFAILED|ERROR|XFAIL|XPASS)(?:(?<=SUBFAILED)(?:\[.*?\] ?)?(?:\(.*?\))?)? )"
            R"(([^\s:](?:[^:]|:\S)*?::[^\[]+?(?:\[.*?\])?|[^\s:]+)(?: - (.*))?$)");
        if (const auto match = entry(line); match && (match[1] == "ERROR" || match[2].contains("::")))
            note({match[1], match[2], match[3]}, m_failures.summary);
    }

    bool readTraceback(const QString& line)
    {
        static const LinePattern heading(R"(_+ (?:ERROR (?:at (\w+) of|(collecting)) |\[doctest\] )?)"
                                         R"(((?!_ )[^\s\[]+(?:\[.*?\])?)( [\[(].*[\])]| .+)? _+$)");
        static const LinePattern ruler(R"(-{3,} .+ -{3,}$)");
        static const LinePattern oneLine(R"((\S.*?\.py:\d+:) (.+))");
        if (const auto match = heading(line); match && (m_section == Section::Tracebacks || !hasStarted)) {
            enter(Section::Tracebacks);
            m_failures.tracebacks << Traceback{match[3], match[1] + match[2]};
            m_isInTraceback = true;
        } else if (m_section != Section::Tracebacks) {
            return false;
        } else if (ruler(line)) {
            m_isInTraceback = false;
        } else if (m_isInTraceback) {
            m_failures.tracebacks.last().lines << line;
        } else if (const auto brief = oneLine(line); brief && !hasTitledFailure()) {
            m_failures.tracebacks << Traceback{.lines = {"E   " + brief[2], brief[1]}};
        }
        return true;
    }

    bool hasTitledFailure() const
    {
        return !m_failures.tracebacks.isEmpty() && !m_failures.tracebacks.last().title.isEmpty() &&
               m_failures.tracebacks.last().phase.isEmpty();
    }

    Section m_section = Section::Progress;
    bool m_isInTraceback = false;
    PytestFailures m_failures;
    /// The test that was announced last, and what followed, until its outcome comes.
    QString m_running;
    QStringList m_output;
    QStringList m_stop;
    ToolRun m_run;
    QHash<QString, size_t> m_numbers;
};

ToolRuns readPytestLog(const QStringList& lines)
{
    static const LinePattern start(sessionStart);
    static const LinePattern totals(pytestTotals);
    // A session that starts inside another is a test's output, unless the first one died before its totals.
    qsizetype spareTotals = 0;
    for (const QString& line : lines)
        spareTotals += start(line) ? -1 : totals(line) ? 1 : 0;
    ToolRuns runs;
    PytestRun session;
    const auto finish = [&](const QString& line) {
        const bool hasStarted = session.hasStarted;
        ToolRun run = std::exchange(session, {}).finish(line);
        if (hasStarted || !run.isEmpty())
            runs.push_back(std::move(run));
    };
    int depth = 0;
    for (const QString& line : lines) {
        if (start(line)) {
            if (session.hasStarted && spareTotals > 0) {
                ++depth;
            } else {
                finish({});
                depth = 0;
                session.hasStarted = true;
            }
            ++spareTotals;
        } else if (totals(line)) {
            --spareTotals;
            if (depth == 0)
                finish(line);
            else
                --depth;
        } else if (depth == 0) {
            session.read(line);
        }
    }
    finish({});
    return runs;
}

} // namespace

Tool pytestLog()
{
    return {"pytest",
            sessionStart + R"(|=++ (?:FAILURES|ERRORS|short test summary info) =++$|_++ (?:[Tt]est|ERROR )\S.* _++$)",
            pytestTotals,
            R"((?:\[gw\d++\] \[[ \d%/]++\] )?(?:FAILED|ERROR) [^\s:]++(?<=\.py)::)"
            R"(|(?<![./\\-])[\w./\\-]++(?<=\.py)::\S.* (?:PASSED|FAILED))",
            readPytestLog};
}

} // namespace faultline
