#include "ranking/Assessment.h"

#include "support/Tr.h"

namespace faultline {
namespace {

class FormulaAssessment : public Assessment {
public:
    FormulaAssessment(const Bug& bug, const Formula& formula)
        : m_bug(bug), m_methods(coveredMethods(bug, bug.reachedFiles(), true))
    {
        for (ScoredMethod& scored : m_methods) {
            for (ScoredLine& line : scored.lines) {
                line.score = formula(bug.counts(scored.method.file->path, line.line));
                scored.score = std::max(scored.score, line.score);
            }
            m_bestLines.insert(scored.method, scored.bestLine());
        }
    }

    const std::vector<ScoredMethod>& methods() const override { return m_methods; }

    QList<Reason> explain(MethodRef method, int line) const override
    {
        return {reasonFromRuns(m_bug, {method.file->path, line ? line : m_bestLines.value(method)})};
    }

private:
    const Bug& m_bug;
    std::vector<ScoredMethod> m_methods;
    QHash<MethodRef, int> m_bestLines;
};

} // namespace

int ScoredMethod::bestLine() const
{
    return lines.empty() ? method->line : std::ranges::max_element(lines, {}, &ScoredLine::score)->line;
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
        std::map<int, std::vector<ScoredLine>> byMethod;
        for (const auto& [line, id] : bug.lines().linesOf(path).asKeyValueRange()) {
            if (!onlyFailing || bug.counts(id).failingRuns)
                byMethod[file.methodAt(line)].push_back({line});
        }
        for (auto& [index, lines] : byMethod) {
            std::ranges::sort(lines, {}, &ScoredLine::line);
            methods.push_back({{&file, index}, 0, std::move(lines)});
        }
    }
    return methods;
}

Reason reasonFromRuns(const Bug& bug, const Location& line)
{
    Reason reason{.text = describeRuns(bug.counts(line.file, line.line)), .countedLine = line.line};
    const std::optional<LineId> id = bug.lines().find(line.file, line.line);
    for (const Symptom& symptom : bug.symptoms()) {
        if (!id || reason.links.size() == 3)
            break;
        if (bug.evidence().spectrum.rows[symptom.test].contains(*id))
            reason.links << Link{bug.evidence().tests[symptom.test].name, {}, symptom.test};
    }
    return reason;
}

} // namespace faultline
