#include "stages/pinpoint/FeatureImportance.h"

#include "ranking/Booster.h"

#include <cmath>

namespace faultline {
namespace {

constexpr int trees = 200;

std::vector<float> importancesOf(const QByteArrayList& columns, const std::vector<bool>& fails, const Task& task)
{
    Matrix rows{size_t(columns.size())};
    for (size_t test = 0; test < fails.size(); ++test) {
        for (const QByteArray& column : columns)
            rows.values.push_back(column[qsizetype(test)]);
    }
    const auto failing = float(std::ranges::count(fails, true));
    const auto balanced = [&](std::span<const float> scores, std::span<float> gradient, std::span<float> hessian) {
        for (size_t test = 0; test < fails.size(); ++test) {
            hessian[test] = float(fails.size()) / (fails[test] ? failing : float(fails.size()) - failing);
            gradient[test] = hessian[test] * (scores[test] - float(fails[test]));
        }
    };
    // One round of many trees, each on a sample of tests and with a sample of features at each depth, is a forest.
    // The exact method cannot sample for each split, and XGBoost 3 refuses to be asked.
    const Booster forest(rows, balanced,
                         {{"num_parallel_tree", QString::number(trees)},
                          {"eta", "1"},
                          {"base_score", "0.5"},
                          {"subsample", "0.8"},
                          {"colsample_bylevel", QString::number(1 / std::sqrt(double(columns.size())))},
                          {"max_depth", "8"},
                          {"min_child_weight", "0"},
                          {"lambda", "0.001"},
                          {"tree_method", "exact"},
                          {"seed", "1"}},
                         1, task);
    return forest.gains(rows.columns);
}

} // namespace

QList<Feature> weighFeatures(const Observations& observations, const Task& task)
{
    const std::vector<bool>& fails = observations.fails;
    if (std::ranges::count(fails, true) == 0 || std::ranges::count(fails, false) == 0)
        return {};
    // The forest would pick among twins by chance, so it gets one of each. Sorted, their order changes nothing.
    QByteArrayList columns = observations.states;
    std::ranges::sort(columns);
    columns.erase(std::unique(columns.begin(), columns.end()), columns.end());
    columns.removeIf([](const QByteArray& column) { return column.count(column[0]) == column.size(); });
    if (columns.isEmpty())
        return {};
    const std::vector<float> importances = importancesOf(columns, fails, task);
    const float top = std::ranges::max(importances);

    QList<Feature> features;
    for (qsizetype index = 0; index < observations.features.size(); ++index) {
        const QByteArray& states = observations.states[index];
        const auto column = std::ranges::lower_bound(std::as_const(columns), states);
        if (column == columns.cend() || *column != states || importances[column - columns.cbegin()] <= top / 1000)
            continue;
        Feature& feature = features.emplace_back(observations.features[index]);
        feature.importance = importances[column - columns.cbegin()] / top;
        for (size_t test = 0; test < fails.size(); ++test) {
            int& observed = fails[test] ? feature.failing : feature.passing;
            int& held = fails[test] ? feature.failingHeld : feature.passingHeld;
            if (states[qsizetype(test)] != Observations::Unobserved)
                ++observed;
            if (states[qsizetype(test)] == Observations::Held)
                ++held;
        }
    }
    std::ranges::stable_sort(features, std::greater(), &Feature::importance);
    return features;
}

} // namespace faultline
