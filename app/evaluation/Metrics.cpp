#include "evaluation/Metrics.h"

#include <QRandomGenerator>

#include <cmath>

namespace faultline {
namespace {

bool isInTop(const ScoredBug& trial, int cut)
{
    return trial.rank > 0 && trial.rank <= cut;
}

double reciprocalRankOf(const ScoredBug& trial)
{
    return trial.rank ? 1.0 / trial.rank : 0;
}

double examOf(const ScoredBug& trial)
{
    return trial.rank ? double(trial.rank) / trial.suspects : 1;
}

double wastedEffortOf(const ScoredBug& trial)
{
    return trial.rank ? trial.rank - 1 : trial.suspects;
}

using Measure = std::function<double(const ScoredBug&)>;

QMap<QString, double> meanByBug(const std::vector<ScoredBug>& trials, const Measure& measure)
{
    QMap<QString, double> means;
    QHash<QString, int> counts;
    for (const ScoredBug& trial : trials)
        means[trial.bug] += (measure(trial) - means.value(trial.bug)) / ++counts[trial.bug];
    return means;
}

double permutationP(const std::vector<double>& differences, double observedSum)
{
    constexpr int rounds = 20000;
    QRandomGenerator random(1);
    int asExtreme = 1;
    for (int round = 0; round < rounds; ++round) {
        double sum = 0;
        for (const double difference : differences)
            sum += random.bounded(2) ? difference : -difference;
        if (std::abs(sum) >= std::abs(observedSum) - 1e-9)
            ++asExtreme;
    }
    return asExtreme / (rounds + 1.0);
}

Comparison compareOn(const QString& name, const QMap<QString, double>& first, const QMap<QString, double>& second)
{
    Comparison result{name};
    std::vector<double> differences;
    for (const auto& [bug, value] : first.asKeyValueRange()) {
        if (!second.contains(bug))
            continue;
        differences.push_back(second[bug] - value);
        result.first += value;
        result.second += second[bug];
    }
    result.bugs = int(differences.size());
    result.p = permutationP(differences, result.second - result.first);
    result.first /= std::max(1, result.bugs);
    result.second /= std::max(1, result.bugs);
    const double mean = result.second - result.first;
    double squares = 0;
    for (const double difference : differences)
        squares += (difference - mean) * (difference - mean);
    if (squares > 1e-12)
        result.effectSize = mean / std::sqrt(squares / (result.bugs - 1));
    else if (std::abs(mean) < 1e-12)
        result.effectSize = 0;
    return result;
}

double medianOf(std::vector<double> values)
{
    std::ranges::sort(values);
    return (values[(values.size() - 1) / 2] + values[values.size() / 2]) / 2;
}

/// `share` is what one trial counts for among bugs, given the seeds.
std::optional<Metrics::Model> modelMetricsOf(const std::vector<ScoredBug>& trials, double share)
{
    Usage total;
    double fallbacks = 0;
    std::vector<double> tokens;
    std::vector<double> rounds;
    for (const ScoredBug& trial : trials) {
        if (!trial.model)
            continue;
        total += trial.model->usage;
        fallbacks += trial.model->problems.isEmpty() ? 0 : share;
        tokens.push_back(double(trial.model->usage.promptTokens - trial.model->asidePromptTokens));
        rounds.push_back(trial.model->rounds);
    }
    if (tokens.empty())
        return std::nullopt;
    const auto count = double(tokens.size());
    return Metrics::Model{double(total.promptTokens) / count,
                          double(total.replyTokens) / count,
                          total.cost / count,
                          medianOf(tokens),
                          medianOf(rounds),
                          fallbacks};
}

} // namespace

Metrics metricsOf(const std::vector<ScoredBug>& trials)
{
    Metrics metrics;
    if (trials.empty())
        return metrics;
    QSet<QString> bugs;
    QSet<QString> failed;
    std::vector<double> seconds;
    for (const ScoredBug& trial : trials) {
        bugs.insert(trial.bug);
        if (!trial.error.isEmpty())
            failed.insert(trial.bug);
        seconds.push_back(trial.seconds);
    }
    const auto count = double(trials.size());
    const double share = double(bugs.size()) / count;
    metrics.model = modelMetricsOf(trials, share);
    for (const ScoredBug& trial : trials) {
        if (trial.cut.isFindable)
            metrics.findable += share;
        if (trial.cut.byRanker)
            metrics.keptByRanker += share;
        if (trial.cut.byPapersRule)
            metrics.keptByPapersRule += share;
        metrics.reciprocalRank += reciprocalRankOf(trial) / count;
        metrics.exam += examOf(trial) / count;
        metrics.wastedEffort += wastedEffortOf(trial) / count;
    }
    for (size_t cut = 0; cut < topCuts.size(); ++cut)
        metrics.top[cut] =
            double(std::ranges::count_if(trials, [&](const ScoredBug& trial) { return isInTop(trial, topCuts[cut]); }) *
                   bugs.size()) /
            count;
    metrics.medianSeconds = medianOf(seconds);
    metrics.bugs = int(bugs.size());
    metrics.errors = int(failed.size());
    return metrics;
}

std::array<Reliability, 5> reliabilityOf(const std::vector<ScoredBug>& trials, int cut)
{
    std::array<Reliability, 5> bands;
    for (const ScoredBug& trial : trials) {
        if (!trial.confidence)
            continue;
        const double promised = cut == 1 ? trial.confidence->first : trial.confidence->firstFive;
        Reliability& band = bands[std::clamp(int(promised * 5), 0, 4)];
        ++band.trials;
        band.promised += (promised - band.promised) / band.trials;
        band.observed += (isInTop(trial, cut) - band.observed) / band.trials;
    }
    return bands;
}

std::vector<Comparison> compare(const std::vector<ScoredBug>& first, const std::vector<ScoredBug>& second)
{
    const std::pair<const char*, Measure> measures[] = {
        {"top1", [](const ScoredBug& trial) { return isInTop(trial, 1); }},
        {"top5", [](const ScoredBug& trial) { return isInTop(trial, 5); }},
        {"mrr", reciprocalRankOf},
        {"exam", examOf},
        {"top10", [](const ScoredBug& trial) { return isInTop(trial, 10); }},
        {"wasted", wastedEffortOf}};
    std::vector<Comparison> comparisons;
    for (const auto& [name, measure] : measures)
        comparisons.push_back(compareOn(name, meanByBug(first, measure), meanByBug(second, measure)));
    return comparisons;
}

} // namespace faultline
