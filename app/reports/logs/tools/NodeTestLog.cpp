#include "reports/logs/Tools.h"

#include <QHash>

namespace faultline {
namespace {

/// The "spec" reporter of `node --test`: a tree of results, the totals, and then each failure once more.
class NodeTestRun {
public:
    /// Gives false for a line that belongs to the next run.
    bool read(const QString& line)
    {
        static const LinePattern result(R"(([✔✖﹣⚠▶]) (.*?)( \([\d.]+ms\))?( # .*)?$)");
        static const LinePattern count(R"(ℹ (tests|pass|fail|cancelled|skipped|todo) (\d+)$)");
        static const LinePattern place(R"(test at (.+):(\d+):\d+$)");
        if (!m_entries.isEmpty() && m_takesText && (line.isEmpty() || indentOf(line) > m_entries.last().indent) &&
            !result(line)) {
            m_entries.last().text << line;
            return true;
        }
        m_takesText = false;
        if (const auto counted = count(line)) {
            if (m_counts.contains(counted[1]))
                return false;
            m_counts[counted[1]] = counted[2].toInt();
        } else if (const auto at = place(line)) {
            m_place = {at[1], at[2].toInt()};
        } else if (const auto match = result(line)) {
            if (match[2] == "failing tests:") {
                m_isInRecap = true;
                return true;
            }
            const bool isTimed = !match[3].isEmpty();
            if (m_counts.contains("tests") && (!m_isInRecap || (match[1] != "✖" && match[1] != "⚠")))
                return !isTimed && match[1] != "▶";
            if (isTimed || match[1] == "▶" || m_isInRecap || !m_suites.isEmpty())
                add(match[1], match[2], indentOf(line), isTimed, !match[4].isEmpty());
        }
        return true;
    }

    ToolRun finish()
    {
        ToolRun run;
        QHash<QString, QList<size_t>> failing;
        for (const Entry& entry : std::as_const(m_entries)) {
            TestCase test = entry.test;
            if (test.fails())
                test.failures = {{.text = textOf(entry.text)}};
            if (!entry.isRecap) {
                if (test.fails())
                    failing[test.name] << run.tests.size();
                run.tests.push_back(test);
            } else if (QList<size_t>& indexes = failing[test.name]; !indexes.isEmpty()) {
                TestCase& listed = run.tests[indexes.takeFirst()];
                listed.failures = test.failures;
                listed.definition = test.definition;
            } else if (m_failedParents.contains(test.name)) {
                run.addError(test.name, textOf(entry.text));
            } else if (test.fails()) {
                run.tests.push_back(test);
            }
        }
        if (!m_counts.contains("fail"))
            return run;
        // A test with subtests is in the totals, and looks just like a suite, which is not.
        const qint64 counted = m_counts["fail"] + m_counts["cancelled"];
        const qint64 named = run.count().failed;
        run.totals = {counted >= named && counted <= named + m_failedParents.size() ? named : counted, m_counts["pass"],
                      m_counts["skipped"] + m_counts["todo"]};
        return run;
    }

private:
    struct Entry {
        TestCase test;
        qsizetype indent = 0;
        bool isRecap = false;
        QStringList text;
    };

    void add(const QString& sign, const QString& name, qsizetype indent, bool isTimed, bool isExcused)
    {
        bool endsSuite = false;
        for (; !m_suites.isEmpty() && m_suites.last().first >= indent; m_suites.removeLast())
            endsSuite = m_suites.last() == std::pair(indent, name);
        if (sign == "▶" && !isTimed) {
            m_suites.emplace_back(indent, name);
        } else if (endsSuite || sign == "▶") {
            if (sign != "✔")
                m_failedParents.insert(name, true);
        } else {
            QStringList suites;
            for (const auto& suite : std::as_const(m_suites))
                suites << suite.second;
            const Outcome outcome = isExcused     ? Outcome::Skipped
                                    : sign == "✖" ? Outcome::Failed
                                    : sign == "✔" ? Outcome::Passed
                                                  : Outcome::Skipped;
            m_entries << Entry{{suites.join('.'), name, outcome, {}, std::exchange(m_place, {})}, indent, m_isInRecap};
            m_takesText = sign == "✖";
        }
    }

    QList<Entry> m_entries;
    QList<std::pair<qsizetype, QString>> m_suites;
    QMultiHash<QString, bool> m_failedParents;
    QHash<QString, qint64> m_counts;
    Location m_place;
    bool m_isInRecap = false;
    bool m_takesText = false;
};

ToolRuns readNodeTestLog(const QStringList& lines)
{
    ToolRuns runs;
    NodeTestRun session;
    for (const QString& line : lines) {
        if (!session.read(line)) {
            runs.push_back(std::exchange(session, {}).finish());
            session.read(line);
        }
    }
    runs.push_back(session.finish());
    std::erase_if(runs, std::mem_fn(&ToolRun::isEmpty));
    return runs;
}

} // namespace

Tool nodeTestLog()
{
    return {"node --test",
            {},
            R"(ℹ (?:tests|fail) \d++$)",
            R"(✖ failing tests:$|[✔✖] .* \(\d++\.\d{3,}ms\)$)",
            readNodeTestLog};
}

} // namespace faultline
