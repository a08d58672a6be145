#include "stages/pinpoint/ClueWeights.h"

#include "ranking/Assessment.h"

#include <cmath>

namespace faultline {
namespace {

/// The study's.
constexpr double lambda = 0.35;

// In log-odds. docs/pinpoint.md says how they were chosen.
constexpr double metallaxisWeight = 2;
constexpr double cureWeight = 2;
constexpr double repairWeight = 1;
constexpr double inertWeight = -1;
constexpr double featureWeight = 1;
constexpr double viewWeight = 3;

double ochiai(double hits, double failing, double passing)
{
    return hits > 0 ? hits / std::sqrt(failing * (hits + passing)) : 0;
}

void forEachLine(std::vector<ScoredMethod>& methods,
                 const std::function<void(const Location&, double& score, MethodRef)>& visit)
{
    for (ScoredMethod& scored : methods) {
        for (ScoredLine& line : scored.lines)
            visit({scored.method.file->path, line.line}, line.score, scored.method);
    }
}

/// Features are found for lines, and a statement has the weight of its weightiest.
QHash<Location, double> byStatement(const QHash<Location, double>& byLine, const SourceIndex& sources)
{
    QHash<Location, double> weights;
    for (const auto& [line, weight] : byLine.asKeyValueRange()) {
        double& most = weights[{line.file, sources.file(line.file).statementSpan(line.line).line}];
        most = std::max(most, weight);
    }
    return weights;
}

void blend(std::vector<ScoredMethod>& methods, const QHash<Location, double>& weights)
{
    double top = 0;
    double topWeighted = 0;
    forEachLine(methods, [&](const Location& line, double& score, MethodRef) {
        top = std::max(top, score);
        topWeighted = std::max(topWeighted, score * weights.value(line, leastWeight));
    });
    forEachLine(methods, [&](const Location& line, double& score, MethodRef) {
        score = (1 - lambda) * score / top + lambda * score * weights.value(line, leastWeight) / topWeighted;
    });
}

/// A line that nothing was found for keeps its odds.
QHash<Location, double> logOddsOf(const Bug& bug, const Clues& clues, bool withFeatures)
{
    QHash<Location, double> odds;
    const QHash<Location, MutationScore> scores = mutationScores(bug, clues.mutants);
    for (const auto& [line, score] : scores.asKeyValueRange()) {
        odds[line] = metallaxisWeight * score.metallaxis + cureWeight * score.cure +
                     (score.hasRepair ? repairWeight : 0) + (score.metallaxis == 0 ? inertWeight : 0);
    }
    const QHash<Location, double> weights =
        byStatement(featureWeights(withFeatures ? clues.features : QList<Feature>()), bug.sources());
    for (const auto& [line, weight] : weights.asKeyValueRange())
        odds[line] += featureWeight * weight;
    double mean = 0;
    for (const ViewScores& viewed : clues.views)
        mean += viewed.mean() / double(clues.views.size());
    for (const ViewScores& viewed : clues.views)
        odds[viewed.location] += viewWeight * (viewed.mean() - mean);
    return odds;
}

/// The statements that were compared exchange their scores, so that the rest of the list stays as it is.
void applyComparisons(std::vector<ScoredMethod>& methods, const QList<PairComparison>& comparisons,
                      const QSet<MethodRef>& held)
{
    QSet<Location> compared;
    for (const PairComparison& comparison : comparisons)
        compared << comparison.first << comparison.second;
    QHash<Location, double*> scores;
    forEachLine(methods, [&](const Location& line, double& score, MethodRef method) {
        if (compared.contains(line) && !held.contains(method))
            scores[line] = &score;
    });
    QList<Location> order = scores.keys();
    std::ranges::sort(order, [&](const Location& a, const Location& b) {
        return *scores[a] != *scores[b] ? *scores[a] > *scores[b] : a < b;
    });
    QList<double> places;
    for (const Location& line : std::as_const(order))
        places << *scores[line];
    order = afterComparisons(order, comparisons);
    // A loser never ties with its winner.
    double handicap = 1;
    for (qsizetype place = 0; place < order.size(); ++place) {
        const auto isLost = [&](const PairComparison& comparison) { return comparison.isLostBy(order[place]); };
        if (std::ranges::any_of(comparisons, isLost))
            handicap *= 0.9999;
        *scores[order[place]] = places[place] * handicap;
    }
}

double sumOf(const ScoredMethod& scored)
{
    double sum = 0;
    for (const ScoredLine& line : scored.lines)
        sum += line.score;
    return sum;
}

} // namespace

QHash<Location, MutationScore> mutationScores(const Bug& bug, const QList<MutantOutcome>& mutants)
{
    QHash<Location, MutationScore> scores;
    QHash<Location, std::pair<double, double>> flips;
    double allFixed = 0;
    double allBroken = 0;
    for (const MutantOutcome& mutant : mutants) {
        if (mutant.state == MutantOutcome::Unbuilt || mutant.failingRun == 0)
            continue;
        const auto& [path, number] = mutant.location;
        const Counts counts = bug.counts(path, countedLine(bug, bug.sources().file(path), number));
        const double each = double(counts.failingRuns) / mutant.failingRun;
        const double broken = mutant.passingRun ? double(mutant.broken) * counts.passingRuns / mutant.passingRun : 0;
        MutationScore& score = scores[mutant.location];
        ++score.mutants;
        score.metallaxis = std::max(score.metallaxis, ochiai(mutant.changed * each, counts.failing, broken));
        score.cure = std::max(score.cure, ochiai(mutant.fixed * each, counts.failing, broken));
        if (!mutant.repair.isEmpty())
            score.hasRepair = true;
        flips[mutant.location].first += mutant.fixed * each;
        flips[mutant.location].second += broken;
        allFixed += mutant.fixed * each;
        allBroken += broken;
    }
    for (const auto& [line, score] : scores.asKeyValueRange())
        score.muse =
            (flips[line].first - (allBroken > 0 ? allFixed / allBroken : 0) * flips[line].second) / score.mutants;
    return scores;
}

QHash<Location, double> featureWeights(const QList<Feature>& features)
{
    QHash<Location, double> weights;
    for (const Feature& feature : features) {
        for (const int line : feature.lines + QList{feature.location.line}) {
            double& weight = weights[{feature.location.file, line}];
            weight = std::max({weight, feature.importance, leastWeight});
        }
    }
    return weights;
}

QList<Location> afterComparisons(QList<Location> statements, const QList<PairComparison>& comparisons)
{
    const auto lossesOf = [&](const Location& statement) {
        return std::ranges::count_if(comparisons, [&](const PairComparison& comparison) {
            return comparison.isLostBy(statement) && statements.contains(comparison.winner);
        });
    };
    QList<Location> order;
    while (!statements.isEmpty())
        order << statements.takeAt(std::ranges::min_element(std::as_const(statements), {}, lossesOf) -
                                   statements.cbegin());
    return order;
}

void weighClues(std::vector<ScoredMethod>& methods, const Bug& bug, const Clues& clues, bool areChances,
                const QSet<MethodRef>& held)
{
    std::vector<double> sums;
    std::ranges::transform(methods, std::back_inserter(sums), sumOf);
    if (!areChances && !clues.features.isEmpty())
        blend(methods, byStatement(featureWeights(clues.features), bug.sources()));
    const QHash<Location, double> odds = logOddsOf(bug, clues, areChances);
    const double least = odds.isEmpty() ? 0 : std::min(0.0, *std::min_element(odds.begin(), odds.end()));
    forEachLine(methods, [&](const Location& line, double& score, MethodRef method) {
        score *= std::exp(held.contains(method) ? least : odds.value(line));
    });
    applyComparisons(methods, clues.comparisons, held);

    for (size_t index = 0; index < methods.size(); ++index) {
        ScoredMethod& scored = methods[index];
        if (!scored.lines.empty())
            scored.score = areChances ? scored.score * sumOf(scored) / sums[index]
                                      : std::ranges::max(scored.lines, {}, &ScoredLine::score).score;
    }
    if (areChances)
        normalise(methods);
}

} // namespace faultline
