#pragma once

#include "ranking/Ranker.h"

namespace faultline {

/// Groups of rivals, of which at least one is at fault.
struct RankingGroups {
    Matrix inputs;
    std::vector<bool> faulty;
    /// Added to a row's score in training: the logarithm of how many rows a sampled one stands for.
    std::vector<float> offsets;
    /// Group n is rows `starts[n]` to `starts[n + 1] - 1`.
    std::vector<size_t> starts = {0};

    void addRow(std::span<const float> row, bool isFaulty, float offset = 0);
    void endGroup() { starts.push_back(faulty.size()); }
};

/// Maximises the chance that a softmax over each group gives to its faulty rows together: a linear model first,
/// then `treeRounds` small trees on what that leaves. With a few hundred bugs, trees alone overfit.
/// `ridge` is the L2 penalty on the weights of columns with a spread of 1.
ScoringModel fitModel(const QStringList& columns, RankingGroups rankingGroups, double ridge, int treeRounds, int seed,
                      const Task& task);

/// Logistic regression from a model's chances to what came true. With few outcomes it changes little.
Calibration fitCalibration(const std::vector<std::pair<double, bool>>& outcomes);

} // namespace faultline
