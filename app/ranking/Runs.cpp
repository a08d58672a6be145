#include "ranking/Runs.h"

#include "support/Tr.h"

namespace faultline {
namespace {

std::vector<LineId> coveredLinesIn(const Bug& bug, MethodRef method, LineSpan span)
{
    const QHash<int, LineId>& ids = bug.lines().linesOf(method.file->path);
    std::vector<LineId> lines;
    for (int line = std::max(span.line, method->bodyLine); line <= span.endLine; ++line) {
        if (const auto id = ids.find(line); id != ids.end() && method.file->methodAt(line) == method.index)
            lines.push_back(*id);
    }
    return lines;
}

bool runsAny(const LineSet& row, const std::vector<LineId>& lines)
{
    return std::ranges::any_of(lines, [&](LineId line) { return row.contains(line); });
}

/// Whether every test that ran one of the lines ran `one`, which is among them, too.
bool standsFor(const Bug& bug, LineId one, const std::vector<LineId>& lines)
{
    if (lines.size() == 1)
        return true;
    const std::vector<int> tests = bug.testsRunning(one);
    return std::ranges::all_of(lines, [&](LineId line) {
        const auto runsIt = [&](int test) { return bug.evidence().spectrum.rows[test].contains(line); };
        return std::ranges::count_if(tests, runsIt) == bug.counts(line).failingRuns + bug.counts(line).passingRuns;
    });
}

QList<Link> linksToFailingTests(const Bug& bug, std::optional<LineId> line)
{
    QList<Link> links;
    for (const Symptom& symptom : bug.symptoms()) {
        if (line && links.size() < 3 && bug.evidence().spectrum.rows[symptom.test].contains(*line))
            links << linkToTest(bug, symptom.test);
    }
    return links;
}

} // namespace

std::vector<LineId> coveredLinesOf(const Bug& bug, MethodRef method)
{
    const QHash<int, LineId>& ids = bug.lines().linesOf(method.file->path);
    return method.file->isParsed ? coveredLinesIn(bug, method, {method->line, method->endLine})
                                 : std::vector(ids.begin(), ids.end());
}

std::vector<int> passingTestsOn(const Bug& bug, const std::vector<LineId>& lines)
{
    std::vector<int> tests;
    for (int test = 0; test < int(bug.evidence().tests.size()); ++test) {
        if (bug.evidence().tests[test].passes() && runsAny(bug.evidence().spectrum.rows[test], lines))
            tests.push_back(test);
    }
    return tests;
}

Reason reasonFromRuns(const Bug& bug, MethodRef method, int line, int counted)
{
    const std::optional<LineId> id = bug.lines().find(method.file->path, counted);
    const std::vector<LineId> lines =
        line > 0 ? coveredLinesIn(bug, method, method.file->statementSpan(line)) : coveredLinesOf(bug, method);
    const Counts counts = bug.counts(method.file->path, counted);
    const QList<Link> tests = linksToFailingTests(bug, id);
    if (id && (std::ranges::count(lines, *id) == 0 || !standsFor(bug, *id, lines)))
        return {Tr::tr("Line %1 is run by %2").arg(QString::number(counted), describeTests(counts)),
                QList{linkTo({method.file->path, counted})} + tests};
    return {describeRuns(counts), tests};
}

} // namespace faultline
