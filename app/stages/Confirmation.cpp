#include "stages/Confirmation.h"

#include "support/Tr.h"

#include <cmath>

namespace faultline {

Confirmation::Confirmation(const Bug& bug, std::shared_ptr<const Assessment> assessment)
    : m_bug(bug), m_assessment(std::move(assessment)), m_methods(m_assessment->methods())
{
}

Confirmation::Confirmation(const Bug& bug, std::shared_ptr<const Assessment> assessment,
                           const Condensation& condensation)
    : m_bug(bug), m_assessment(std::move(assessment)), m_isCondensed(true)
{
    // Each standing is scaled down just enough to fall below the one before, so order and ties within it stay.
    double floor = std::numeric_limits<double>::infinity();
    double lowestLine = floor;
    double total = 0;
    for (const Standing standing : {Standing::Kept, Standing::Dropped, Standing::DroppedByUser}) {
        const double ceiling = standing == Standing::DroppedByUser ? std::min(floor, lowestLine) : floor;
        std::optional<double> factor;
        for (const Condensation::MethodEntry& entry : condensation.methods) {
            if (entry.standing != standing)
                continue;
            if (!factor)
                factor = entry.scored.score < ceiling ? 1 : 0.99 * ceiling / entry.scored.score;
            ScoredMethod& scored = m_methods.emplace_back(entry.scored);
            scored.scale(*factor);
            floor = scored.score;
            for (const ScoredLine& line : scored.lines)
                lowestLine = std::min(lowestLine, line.score);
            if (!entry.rules.reasons.isEmpty())
                m_rules.insert(scored.method, entry.rules);
            total += scored.score;
        }
    }
    for (ScoredMethod& scored : m_methods)
        scored.scale(1 / total);
    for (const Level level : {Level::Method, Level::Line}) {
        const std::vector<Suspect> suspects = rankSuspects(m_methods, level, true);
        double firstFive = 0;
        for (const Suspect& suspect : std::span(suspects).first(std::min<size_t>(suspects.size(), 5)))
            firstFive += suspect.score;
        if (!suspects.empty())
            m_confidences[level == Level::Line] =
                m_assessment->confidence(level == Level::Line, suspects.front().score, firstFive);
    }
}

std::vector<Suspect> Confirmation::suspects(Level level, int count, const Task& task) const
{
    std::vector<Suspect> suspects = rankSuspects(m_methods, level, m_isCondensed);
    QStringList files = m_bug.symptoms().empty() ? QStringList() : m_bug.lines().files();
    files.sort();
    // The unreached code is one tie in order of files, so its start needs only the first few of them.
    for (qsizetype taken = 0; taken < files.size() && (count == 0 || count >= int(suspects.size()));) {
        taken = count == 0 ? files.size() : 2 * taken + 8;
        suspects = rankSuspects(withUnreachedCode(m_methods, m_bug, files.mid(0, taken), task), level, m_isCondensed);
    }
    if (count > 0 && count < int(suspects.size()))
        suspects.resize(count);
    return suspects;
}

QList<Reason> Confirmation::reasons(const Suspect& suspect) const
{
    if (suspect.score == 0)
        return {reasonFromRuns(m_bug, {suspect.file(), suspect.focusLine})};
    return m_rules.value(suspect.method).reasons +
           m_assessment->explain(suspect.method, suspect.level == Level::Line ? suspect.focusLine : 0);
}

QList<Contribution> Confirmation::contributions(const Suspect& suspect) const
{
    QList<Contribution> contributions =
        m_assessment->contributions(suspect.method, suspect.level == Level::Line ? suspect.focusLine : 0);
    if (const double factor = m_rules.value(suspect.method).factor; factor != 1 && !contributions.isEmpty())
        contributions << Contribution{"rules", Tr::tr("Rules"), std::log(factor)};
    return contributions;
}

} // namespace faultline
