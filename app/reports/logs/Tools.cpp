#include "reports/logs/Tools.h"

#include <QHash>

namespace faultline {
namespace {

constexpr int kinds = 3;

const std::vector<Tool>& tools()
{
    static const std::vector<Tool> all = {pytestLog(),   unittestLog(), vitestLog(),     jestLog(),   mochaLog(),
                                          nodeTestLog(), tapLog(),      goEventLog(),    goTestLog(), surefireLog(),
                                          gradleLog(),   ctestLog(),    googleTestLog(), cargoLog(),  dotNetLog()};
    return all;
}

/// One group for each kind of line of each tool, and a last one for traces.
QRegularExpression landmarksAfter(const QString& start)
{
    QStringList groups;
    for (const Tool& tool : tools())
        groups << tool.opening << tool.closing << tool.other;
    groups << R"(\+ Exception Group Traceback|Traceback \(most recent call last\):|File "[^"]++", line \d)"
              R"(|at (?:[^\s(]++ ){0,3}?[^\s(]*+(?:\(.*)?(?:(?<=\d)|(?<=\d\)))$|at [\w$./<>]++\(|goroutine \d++ \[)"
              R"(|#\d++ ++0x[0-9a-f]++ |==\d++==|thread '[^']*+' (?:\(\d++\) )?panicked at )"
              R"(|(?<![./\\-])[\w./\\-]++:\d++(?::\d++: runtime error: |: in \w++$))";
    for (QString& group : groups)
        group = '(' + (group.isEmpty() ? "(*FAIL)" : group) + ')';
    const QRegularExpression expression(start + "(?:" + groups.join('|') + ')');
    Q_ASSERT(expression.captureCount() == groups.size());
    return expression;
}

std::optional<Landmark> find(const QRegularExpression& landmarks, const QString& line)
{
    const QRegularExpressionMatch match = landmarks.match(line);
    if (!match.hasMatch())
        return std::nullopt;
    const int group = match.lastCapturedIndex();
    const size_t tool = (group - 1) / kinds;
    return Landmark{tool < tools().size() ? &tools()[tool] : nullptr, Landmark::Kind((group - 1) % kinds),
                    match.capturedStart(group)};
}

/// Gives each line the tool in whose run it lies, if any. A run reaches from an opening line to the tool's totals,
/// and whatever looks like another tool in there was printed by a test.
std::vector<const Tool*> ownersOf(const std::vector<Landmark>& landmarks, QList<const Tool*>& seen)
{
    QHash<const Tool*, size_t> lastTotals;
    for (size_t index = 0; index < landmarks.size(); ++index) {
        if (landmarks[index].kind == Landmark::Closing)
            lastTotals[landmarks[index].tool] = index;
    }
    std::vector<const Tool*> owners;
    const Tool* running = nullptr;
    for (const auto& [tool, kind, start] : landmarks) {
        if (tool && !running) {
            if (!seen.contains(tool))
                seen << tool;
            if (kind == Landmark::Opening && (tool->wrapsOthers || lastTotals.value(tool) > owners.size()))
                running = tool;
        }
        owners.push_back(running);
        if (tool == running && kind == Landmark::Closing)
            running = nullptr;
    }
    return owners;
}

} // namespace

std::optional<Landmark> landmarkIn(const QString& line)
{
    static const QRegularExpression landmarks = landmarksAfter(R"(^.{0,300}?(?<!\w)(?=\S))");
    return find(landmarks, line);
}

ToolRuns readToolRuns(const QStringList& lines, const Task& task, bool isWrapped)
{
    static const QRegularExpression atStart = landmarksAfter(R"(^\s*+)");
    constexpr qsizetype lastLinesKept = 200;
    std::vector<Landmark> landmarks;
    for (const QString& line : lines) {
        task.throwIfCancelled();
        const Landmark landmark = find(atStart, line).value_or(Landmark());
        landmarks.push_back(landmark.tool && isWrapped && landmark.tool->wrapsOthers ? Landmark() : landmark);
    }
    QList<const Tool*> seen;
    const std::vector<const Tool*> owners = ownersOf(landmarks, seen);

    ToolRuns runs;
    for (const Tool* tool : seen) {
        task.throwIfCancelled();
        QStringList own;
        for (qsizetype index = 0; index < lines.size(); ++index) {
            if (!owners[index] || owners[index] == tool)
                own << lines[index];
        }
        ToolRuns found = tool->read(own);
        if (!found.empty() && !found.back().totals)
            found.back().lastLines = textOf(own.last(std::min(own.size(), lastLinesKept)));
        for (ToolRun& run : found) {
            if (run.tool.isEmpty())
                run.tool = tool->name;
            runs.push_back(std::move(run));
        }
    }
    return runs;
}

} // namespace faultline
