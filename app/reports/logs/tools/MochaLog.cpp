#include "reports/logs/Tools.h"

namespace faultline {
namespace {

const LinePattern passing(R"((\d+) passing \(\d+\w+\)$)");
const LinePattern numbered(R"((\d+)\) (.*))");

/// Reads the failure that starts at `index`, and gives the index of its last line.
qsizetype readFailure(const QStringList& lines, qsizetype index, ToolRun& run)
{
    static const LinePattern frame("at ");
    const qsizetype margin = indentOf(lines[index]);
    const QString next = QString::number(run.tests.size() + 2);

    // Each title is indented further than the one before, and the test's own ends in a colon.
    QStringList titles = {numbered(lines[index])[2]};
    for (qsizetype indent = margin + 4; index + 1 < lines.size() && !lines[index + 1].isEmpty();) {
        if (titles.last().endsWith(':') && indentOf(lines[index + 1]) <= indent)
            break;
        indent = indentOf(lines[++index]);
        titles << lines[index].trimmed();
    }
    QString name = titles.takeLast();
    name.chop(name.endsWith(':'));

    QStringList text;
    for (bool hasFrames = false; index + 1 < lines.size(); ++index) {
        const QString& line = lines[index + 1];
        const bool isAtMargin = !line.isEmpty() && indentOf(line) <= margin;
        if (isAtMargin && (numbered(line)[1] == next || passing(line) || (hasFrames && !frame(line))))
            break;
        hasFrames = line.isEmpty() ? hasFrames : bool(frame(line));
        text << line;
    }
    run.addFailed(titles.join('.'), name, {.text = textOf(text)});
    return index;
}

/// Every reporter ends with the totals, and then tells of each failure.
ToolRuns readMochaLog(const QStringList& lines)
{
    static const LinePattern count(R"((\d+) (pending|failing)$)");
    ToolRuns runs;
    bool followsTotals = false;
    for (qsizetype index = 0; index < lines.size(); ++index) {
        const QString& line = lines[index];
        if (const auto passed = passing(line)) {
            runs.push_back({.totals = Totals{.passed = passed[1].toInt()}});
            followsTotals = true;
        } else if (const auto more = count(line); more && (followsTotals || runs.empty())) {
            if (runs.empty())
                runs.push_back({.totals = Totals()});
            if (more[2] == "failing")
                runs.back().totals->failed = more[1].toInt();
            else
                runs.back().totals->skipped = more[1].toInt();
            followsTotals = true;
        } else if (!line.isEmpty() && !runs.empty()) {
            followsTotals = false;
            ToolRun& run = runs.back();
            const qint64 read = qint64(run.tests.size());
            if (read < run.totals->failed && numbered(line)[1].toInt() == read + 1)
                index = readFailure(lines, index, run);
        }
    }
    return runs;
}

} // namespace

Tool mochaLog()
{
    return {"Mocha", {}, R"(\d++ passing \(\d++[a-z]++\)$)", R"(\d++ failing$)", readMochaLog};
}

} // namespace faultline
