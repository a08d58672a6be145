#include "evaluation/StudyOutcome.h"

#include "stages/pinpoint/ClueWeights.h"

namespace faultline {
namespace {

/// The first line of the statement or method around a line. Invalid in test code, and for a method outside any.
Location studiedUnitAt(const Bug& bug, const Location& place, Level level)
{
    const SourceFile& file = bug.sources().file(place.file);
    const MethodRef method{&file, file.methodAt(place.line)};
    if (bug.isTestCode(method) || (level == Level::Method && method->isLooseCode))
        return {};
    if (level == Level::Method)
        return {file.path, method->line};
    const Statement* statement = file.statementAt(place.line);
    return {file.path, statement && place.line <= statement->headEnd ? statement->line : place.line};
}

void countTouchedCode(const Investigation& investigation, Level level, const std::vector<Suspect>& suspects,
                      StudyOutcome& outcome)
{
    const Bug& bug = investigation.bug();
    QSet<Location> touched;
    for (const ScoredMethod& scored : coveredMethods(bug, bug.reachedFiles(), true)) {
        for (const ScoredLine& line : scored.lines)
            touched << studiedUnitAt(bug, {scored.method.file->path, line.line}, level);
    }
    touched.remove({});
    QSet<Location> ranked;
    for (const Suspect& suspect : suspects) {
        if (suspect.score > 0)
            ranked << studiedUnitAt(bug, suspect.place(), level);
    }
    QSet<Location> weighted;
    if (const Clues* clues = investigation.clues()) {
        const QHash<Location, double> weights = featureWeights(clues->features);
        for (const auto& [line, weight] : weights.asKeyValueRange())
            weighted << studiedUnitAt(bug, line, level);
    }
    outcome.touched = int(touched.size());
    outcome.ranked = int(ranked.intersect(touched).size());
    outcome.weighted = int(weighted.intersect(touched).size());
}

} // namespace

std::vector<int> StudyOutcome::ranksByChance(int count) const
{
    std::vector<int> ranks(count);
    if (faultyTied == 0)
        return ranks;
    int read = 0;
    // The chance that one more of the tied suspects, and all that were read before it, are innocent.
    double stillLost = double(innocentTied) / (innocentTied + faultyTied);
    for (int quantile = 0; quantile < count; ++quantile) {
        while (1 - stillLost < (quantile + 0.5) / count) {
            const int left = innocentTied - ++read;
            stillLost *= double(left) / (left + faultyTied);
        }
        ranks[quantile] = innocentAbove + read + 1;
    }
    return ranks;
}

StudyOutcome studyOutcomeOf(const Investigation& investigation, Level level, const SolvedBug& solved, const Task& task)
{
    const std::vector<Suspect> suspects = investigation.confirmation()->suspects(level, 0, task);
    StudyOutcome outcome{.suspects = int(suspects.size())};
    countTouchedCode(investigation, level, suspects, outcome);
    const auto hit = std::ranges::find_if(suspects, [&](const Suspect& each) { return solved.isFaulty(each); });
    if (hit == suspects.end())
        return outcome;
    for (const Suspect& suspect : suspects) {
        if (suspect.score > hit->score)
            ++outcome.innocentAbove;
        else if (suspect.score == hit->score)
            ++(solved.isFaulty(suspect) ? outcome.faultyTied : outcome.innocentTied);
    }
    return outcome;
}

} // namespace faultline
