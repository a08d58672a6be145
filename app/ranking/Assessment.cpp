#include "ranking/Assessment.h"

#include "ranking/Runs.h"

namespace faultline {
namespace {

class FormulaAssessment : public Assessment {
public:
    FormulaAssessment(const Bug& bug, const Formula& formula)
        : m_bug(bug), m_formula(formula), m_methods(coveredMethods(bug, bug.reachedFiles(), true))
    {
        for (ScoredMethod& scored : m_methods) {
            const SourceFile& file = *scored.method.file;
            for (ScoredLine& line : scored.lines) {
                line.score = formula(bug.counts(file.path, countedLine(bug, file, line.line, formula)));
                scored.score = std::max(scored.score, line.score);
            }
            m_bestLines.insert(scored.method, scored.bestLine());
        }
    }

    const std::vector<ScoredMethod>& methods() const override { return m_methods; }

    QList<Reason> explain(MethodRef method, int line) const override
    {
        const int counted = countedLine(m_bug, *method.file, line ? line : m_bestLines.value(method), m_formula);
        return {reasonFromRuns(m_bug, method, line, counted)};
    }

private:
    const Bug& m_bug;
    const Formula m_formula;
    std::vector<ScoredMethod> m_methods;
    QHash<MethodRef, int> m_bestLines;
};

/// The statements that these lines of a method, which are in order, belong to. Coverage also lists headings and lines
/// such as "} else {", which stand for a method only if it has nothing else.
std::vector<ScoredLine> statementsOn(MethodRef method, const std::vector<int>& lines)
{
    const SourceFile& file = *method.file;
    const std::span<const Statement> body = onLines(file.statements, method->bodyLine, method->endLine);
    const int start = method->isLooseCode || body.empty() ? 0 : body.front().line;
    std::vector<ScoredLine> statements;
    for (const int line : lines) {
        const LineSpan span = file.statementSpan(line);
        if (line >= start && file.holdsCode(line) && span.contains(line) &&
            (statements.empty() || statements.back().line < span.line))
            statements.push_back({span.line});
    }
    if (statements.empty())
        statements.push_back({file.statementSpan(lines.front()).line});
    return statements;
}

} // namespace

int ScoredMethod::bestLine() const
{
    return lines.empty() ? method->line : std::ranges::max_element(lines, {}, &ScoredLine::score)->line;
}

ScoredLine& ScoredMethod::statementAt(int line)
{
    const int first = method.file->statementSpan(line).line;
    const auto place = std::ranges::lower_bound(lines, first, {}, &ScoredLine::line);
    return place != lines.end() && place->line == first ? *place : *lines.insert(place, {first});
}

void ScoredMethod::scale(double factor)
{
    score *= factor;
    for (ScoredLine& line : lines)
        line.score *= factor;
}

void normalise(std::vector<ScoredMethod>& methods)
{
    double total = 0;
    for (const ScoredMethod& scored : methods)
        total += scored.score;
    for (ScoredMethod& scored : methods)
        scored.scale(1 / total);
}

std::shared_ptr<const Assessment> assessByFormula(const Bug& bug, const Formula& formula)
{
    return std::make_shared<FormulaAssessment>(bug, formula);
}

std::vector<ScoredMethod> coveredMethods(const Bug& bug, const QStringList& files, bool onlyFailing)
{
    std::vector<ScoredMethod> methods;
    for (const QString& path : files) {
        const SourceFile& file = bug.sources().file(path);
        std::map<int, std::vector<int>> byMethod;
        for (const auto& [line, id] : bug.lines().linesOf(path).asKeyValueRange()) {
            if (!onlyFailing || bug.counts(id).failingRuns)
                byMethod[file.methodAt(line)].push_back(line);
        }
        for (auto& [index, lines] : byMethod) {
            std::ranges::sort(lines);
            methods.push_back({{&file, index}, 0, statementsOn({&file, index}, lines)});
        }
    }
    return methods;
}

int countedLine(const Bug& bug, const SourceFile& file, int line, const Formula& formula)
{
    const LineSpan span = file.statementSpan(line);
    if (span.line == span.endLine)
        return span.line;
    // A function's heading runs where it is defined, even if its body is a part of the same statement.
    const int body = file.methods[file.methodAt(span.line)].bodyLine;
    const QHash<int, LineId>& ids = bug.lines().linesOf(file.path);
    std::pair<double, int> best{-1, span.line};
    for (int each = span.contains(body) ? body : span.line; each <= span.endLine; ++each) {
        if (const auto id = ids.find(each); id != ids.end() && formula(bug.counts(*id)) > best.first)
            best = {formula(bug.counts(*id)), each};
    }
    return best.second;
}

} // namespace faultline
