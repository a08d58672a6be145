#include "reports/logs/Tools.h"

#include <QHash>
#include <QSet>

namespace faultline {
namespace {

const QString sessionStart = R"(=++ test session starts =++$)";
const QString totalsLine =
    R"((?<!\S)(?:=++ )?(?:no tests ran|\d++ (?:failed|passed|skipped|deselected|x(?:failed|passed)|errors?|warnings?))"
    R"((?:, \d++ [a-z -]+?)*) in [\d.]++ ?s(?:econds)?(?: \(.*\))?(?: =++)?$)";

/// The class and name that pytest's JUnit XML gives a node.
TestCase testOf(const QString& nodeId)
{
    const qsizetype bracket = nodeId.indexOf('[', std::max<qsizetype>(0, nodeId.indexOf("::")));
    QStringList pieces = nodeId.left(bracket).split("::");
    if (pieces.first().endsWith(".py"))
        pieces.first().chop(3);
    pieces.first().replace('\\', '.').replace('/', '.');
    const QString name = pieces.takeLast() + (bracket < 0 ? QString() : nodeId.mid(bracket));
    return {pieces.join('.'), name};
}

/// A failure as one line of the progress or of the short summary gives it.
struct Mention {
    QString word;
    QString nodeId;
    QString message;

    bool isError() const { return word == "ERROR"; }
    /// What its traceback's heading says.
    QString title() const
    {
        const QString inner = nodeId.contains("::") ? nodeId.section("::", 1) : nodeId;
        const qsizetype bracket = inner.indexOf('[');
        return inner.left(bracket).replace("::", ".") + (bracket < 0 ? QString() : inner.mid(bracket));
    }
};

struct Traceback {
    /// Empty under --tb=line.
    QString title;
    /// "setup", "teardown" or "collecting" for an error.
    QString phase;
    QStringList lines;
    bool isTaken = false;

    /// With no summary, the test's file is known only from the frames.
    QString nodeId() const
    {
        static const LinePattern frame(R"(((?:[\w.-]+[/\\])*(?:test_\w*|\w+_test|tests)\.py):\d+:)");
        if (phase == "collecting")
            return title;
        const auto first = std::ranges::find_if(lines, [](const QString& line) { return bool(frame(line)); });
        const qsizetype bracket = title.indexOf('[');
        return (first == lines.end() ? QString() : frame(*first)[1] + "::") + title.left(bracket).replace(".", "::") +
               (bracket < 0 ? QString() : title.mid(bracket));
    }
};

class Session {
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
        const QList<Mention> mentions = allMentions();
        const QList<const Traceback*> tracebacks = tracebacksOf(mentions);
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
        if (const auto match = verbose(line))
            note({match[2], match[1]}, m_progress);
        else if (const auto worker = distributed(line))
            note({worker[1], worker[2]}, m_progress);
        else if (!hasStarted && line.contains(".py"))
            readSummary(line);
    }

    void readSummary(const QString& line)
    {
        static const LinePattern entry(
            R"((PASSED|FAILED|SUBFAILED|ERROR|XFAIL|XPASS)(?:(?<=SUBFAILED)(?:\[.*?\] ?)?(?:\(.*?\))?)? )"
            R"(([^\s:](?:[^:]|:\S)*?::[^\[]+?(?:\[.*?\])?|[^\s:]+)(?: - (.*))?$)");
        if (const auto match = entry(line); match && (match[1] == "ERROR" || match[2].contains("::")))
            note({match[1], match[2], match[3]}, m_summary);
    }

    bool readTraceback(const QString& line)
    {
        static const LinePattern heading(R"(_+ (?:ERROR (?:at (\w+) of|(collecting)) |\[doctest\] )?)"
                                         R"(((?!_ )[^\s\[]+(?:\[.*?\])?)( [\[(].*[\])]| .+)? _+$)");
        static const LinePattern ruler(R"(-{3,} .+ -{3,}$)");
        static const LinePattern oneLine(R"((\S.*?\.py:\d+:) (.+))");
        if (const auto match = heading(line); match && (m_section == Section::Tracebacks || !hasStarted)) {
            enter(Section::Tracebacks);
            m_tracebacks << Traceback{match[3], match[1] + match[2]};
            m_isInTraceback = true;
        } else if (m_section != Section::Tracebacks) {
            return false;
        } else if (ruler(line)) {
            m_isInTraceback = false;
        } else if (m_isInTraceback) {
            m_tracebacks.last().lines << line;
        } else if (const auto brief = oneLine(line); brief && !hasTitledFailure()) {
            m_tracebacks << Traceback{.lines = {"E   " + brief[2], brief[1]}};
        }
        return true;
    }

    bool hasTitledFailure() const
    {
        return !m_tracebacks.isEmpty() && !m_tracebacks.last().title.isEmpty() && m_tracebacks.last().phase.isEmpty();
    }

    /// Failures, then errors, each from the best source that the options left in the log.
    QList<Mention> allMentions() const
    {
        QList<Mention> mentions;
        for (const bool isError : {false, true}) {
            const qsizetype before = mentions.size();
            for (const QList<Mention>* source : {&m_summary, &m_progress}) {
                if (mentions.size() == before)
                    std::ranges::copy_if(*source, std::back_inserter(mentions),
                                         [&](const Mention& mention) { return mention.isError() == isError; });
            }
            if (mentions.size() > before)
                continue;
            for (const Traceback& traceback : m_tracebacks) {
                if (traceback.phase.isEmpty() != isError)
                    mentions << Mention{isError ? "ERROR" : "FAILED", traceback.title.isEmpty()
                                                                          ? traceback.lines.last().chopped(1)
                                                                          : traceback.nodeId()};
            }
        }
        return mentions;
    }

    /// Pairs them by title and, where plug-ins or --tb=line leave none that fits, by order.
    QList<const Traceback*> tracebacksOf(const QList<Mention>& mentions)
    {
        QHash<std::pair<bool, QString>, QList<Traceback*>> byTitle;
        for (Traceback& traceback : m_tracebacks)
            byTitle[{!traceback.phase.isEmpty(), traceback.title}] << &traceback;
        QList<const Traceback*> found;
        QList<qsizetype> unpaired[2];
        for (const Mention& mention : mentions) {
            QList<Traceback*>& fitting = byTitle[{mention.isError(), mention.title()}];
            if (fitting.isEmpty())
                unpaired[mention.isError()] << found.size();
            else
                fitting.first()->isTaken = true;
            found << (fitting.isEmpty() ? nullptr : fitting.takeFirst());
        }
        QList<const Traceback*> left[2];
        for (const Traceback& traceback : std::as_const(m_tracebacks)) {
            if (!traceback.isTaken)
                left[!traceback.phase.isEmpty()] << &traceback;
        }
        for (const int kind : {0, 1}) {
            for (qsizetype index = 0; left[kind].size() == unpaired[kind].size() && index < left[kind].size(); ++index)
                found[unpaired[kind][index]] = left[kind][index];
        }
        return found;
    }

    Section m_section = Section::Progress;
    bool m_isInTraceback = false;
    QList<Mention> m_progress;
    QList<Mention> m_summary;
    QList<Traceback> m_tracebacks;
    QStringList m_stop;
    ToolRun m_run;
    QHash<QString, size_t> m_numbers;
};

ToolRuns read(const QStringList& lines)
{
    static const LinePattern start(sessionStart);
    static const LinePattern totals(totalsLine);
    // A session that starts inside another is a test's output, unless the first one died before its totals.
    qsizetype spareTotals = 0;
    for (const QString& line : lines)
        spareTotals += start(line) ? -1 : totals(line) ? 1 : 0;
    ToolRuns runs;
    Session session;
    const auto finish = [&](const QString& line) {
        const bool hasStarted = session.hasStarted;
        if (ToolRun run = std::exchange(session, {}).finish(line); hasStarted || !run.isEmpty())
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
            totalsLine,
            R"((?:\[gw\d++\] \[[ \d%/]++\] )?(?:FAILED|ERROR) [^\s:]++(?<=\.py)::)"
            R"(|(?<!\S)[^\s:]++(?<=\.py)::\S.* (?:PASSED|FAILED))",
            read};
}

} // namespace faultline
