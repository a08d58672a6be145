#include "evaluation/Fitting.h"

#include <cmath>

namespace faultline {
namespace {

constexpr int linearRounds = 40;

/// Each row less its group's first faulty one. A softmax cannot tell the difference, but coordinate descent can:
/// it sees one row at a time, and would mistake what a group has in common for curvature.
Matrix relativeToFaults(const RankingGroups& rankingGroups)
{
    Matrix relative = rankingGroups.inputs;
    for (size_t group = 0; group + 1 < rankingGroups.starts.size(); ++group) {
        size_t fault = rankingGroups.starts[group];
        while (!rankingGroups.faulty[fault])
            ++fault;
        for (size_t row = rankingGroups.starts[group]; row < rankingGroups.starts[group + 1]; ++row)
            std::ranges::transform(rankingGroups.inputs.row(row), rankingGroups.inputs.row(fault),
                                   &relative.values[row * relative.columns], std::minus());
    }
    return relative;
}

/// By each column's spread within groups, with a floor so that a rare column is not blown up.
std::vector<float> scalesOf(const RankingGroups& rankingGroups)
{
    const Matrix& inputs = rankingGroups.inputs;
    std::vector<double> squares(inputs.columns);
    for (size_t group = 0; group + 1 < rankingGroups.starts.size(); ++group) {
        std::vector<double> sums(inputs.columns);
        for (size_t row = rankingGroups.starts[group]; row < rankingGroups.starts[group + 1]; ++row) {
            for (size_t column = 0; column < inputs.columns; ++column) {
                sums[column] += inputs.row(row)[column];
                squares[column] += inputs.row(row)[column] * inputs.row(row)[column];
            }
        }
        for (size_t column = 0; column < inputs.columns; ++column)
            squares[column] -=
                sums[column] * sums[column] / double(rankingGroups.starts[group + 1] - rankingGroups.starts[group]);
    }
    std::vector<float> scales;
    for (const double square : squares)
        scales.push_back(
            float(1 / (0.08 + std::sqrt(std::max(0.0, square) / double(std::max<size_t>(1, inputs.rows()))))));
    return scales;
}

Booster::Loss softmaxLoss(const RankingGroups& rankingGroups)
{
    return [&rankingGroups](std::span<const float> scores, std::span<float> gradient, std::span<float> hessian) {
        std::vector<float> shifted(scores.size());
        std::ranges::transform(scores, rankingGroups.offsets, shifted.begin(), std::plus());
        for (size_t group = 0; group + 1 < rankingGroups.starts.size(); ++group) {
            const size_t start = rankingGroups.starts[group];
            const std::vector<double> chances =
                softmax(std::span(shifted).subspan(start, rankingGroups.starts[group + 1] - start));
            double ofFaults = 0;
            for (size_t index = 0; index < chances.size(); ++index)
                ofFaults += rankingGroups.faulty[start + index] ? chances[index] : 0;
            for (size_t index = 0; index < chances.size(); ++index) {
                gradient[start + index] =
                    float(chances[index] - (rankingGroups.faulty[start + index] ? chances[index] / ofFaults : 0));
                hessian[start + index] = float(std::max(chances[index], 1e-6));
            }
        }
    };
}

} // namespace

void RankingGroups::addRow(std::span<const float> row, bool isFaulty, float offset)
{
    inputs.columns = row.size();
    inputs.addRow(row);
    faulty.push_back(isFaulty);
    offsets.push_back(offset);
}

ScoringModel fitModel(const QStringList& columns, RankingGroups rankingGroups, double ridge, int treeRounds, int seed,
                      const Task& task)
{
    rankingGroups.inputs.columns = columns.size();
    ScoringModel model{columns, scalesOf(rankingGroups)};
    if (rankingGroups.faulty.empty())
        return model;
    model.rescale(rankingGroups.inputs);
    // XGBoost multiplies a linear model's penalty by the number of rows.
    const QMap<QString, QString> linear = {{"booster", "gblinear"},
                                           {"updater", "coord_descent"},
                                           {"base_score", "0"},
                                           {"eta", "0.3"},
                                           {"lambda", QString::number(ridge / double(rankingGroups.faulty.size()))}};
    model.boosters.push_back(std::make_shared<const Booster>(relativeToFaults(rankingGroups),
                                                             softmaxLoss(rankingGroups), linear, linearRounds, task));
    if (treeRounds == 0)
        return model;
    std::ranges::transform(rankingGroups.offsets, model.boosters.front()->score(rankingGroups.inputs),
                           rankingGroups.offsets.begin(), std::plus());
    const QMap<QString, QString> trees = {
        {"tree_method", "hist"}, {"max_bin", "16"}, {"max_depth", "3"},           {"base_score", "0"},
        {"eta", "0.1"},          {"lambda", "5"},   {"colsample_bytree", "0.25"}, {"seed", QString::number(seed)}};
    model.boosters.push_back(
        std::make_shared<const Booster>(rankingGroups.inputs, softmaxLoss(rankingGroups), trees, treeRounds, task));
    return model;
}

Calibration fitCalibration(const std::vector<std::pair<double, bool>>& outcomes)
{
    constexpr double pullToIdentity = 4;
    Calibration fit;
    // Newton's method, with a curvature that bounds the true one so that no step overshoots.
    for (int step = 0; step < 200; ++step) {
        double bySlope = pullToIdentity * (fit.slope - 1);
        double byIntercept = pullToIdentity * fit.intercept;
        double xx = pullToIdentity;
        double x = 0;
        const double n = pullToIdentity + double(outcomes.size()) / 4;
        for (const auto& [chance, cameTrue] : outcomes) {
            const double input = Calibration::inputOf(chance);
            bySlope += (fit(chance) - cameTrue) * input;
            byIntercept += fit(chance) - cameTrue;
            xx += input * input / 4;
            x += input / 4;
        }
        fit.slope -= (n * bySlope - x * byIntercept) / (xx * n - x * x);
        fit.intercept -= (xx * byIntercept - x * bySlope) / (xx * n - x * x);
    }
    return fit;
}

} // namespace faultline
