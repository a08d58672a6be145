#include "learning/Fitting.h"

#include <cmath>

namespace faultline {
namespace {

constexpr int linearRounds = 40;

/// Each row less its group's first faulty one. A softmax cannot tell the difference, but coordinate descent can:
/// it sees one row at a time, and would mistake what a group has in common for curvature.
Matrix relativeToFaults(const Contests& contests)
{
    Matrix relative = contests.inputs;
    for (size_t group = 0; group + 1 < contests.starts.size(); ++group) {
        size_t fault = contests.starts[group];
        while (!contests.faulty[fault])
            ++fault;
        for (size_t row = contests.starts[group]; row < contests.starts[group + 1]; ++row)
            std::ranges::transform(contests.inputs.row(row), contests.inputs.row(fault),
                                   &relative.values[row * relative.columns], std::minus());
    }
    return relative;
}

/// By each column's spread within groups, with a floor so that a rare column is not blown up.
std::vector<float> scalesOf(const Contests& contests)
{
    const Matrix& inputs = contests.inputs;
    std::vector<double> squares(inputs.columns);
    for (size_t group = 0; group + 1 < contests.starts.size(); ++group) {
        std::vector<double> sums(inputs.columns);
        for (size_t row = contests.starts[group]; row < contests.starts[group + 1]; ++row) {
            for (size_t column = 0; column < inputs.columns; ++column) {
                sums[column] += inputs.row(row)[column];
                squares[column] += inputs.row(row)[column] * inputs.row(row)[column];
            }
        }
        for (size_t column = 0; column < inputs.columns; ++column)
            squares[column] -=
                sums[column] * sums[column] / double(contests.starts[group + 1] - contests.starts[group]);
    }
    std::vector<float> scales;
    for (const double square : squares)
        scales.push_back(
            float(1 / (0.08 + std::sqrt(std::max(0.0, square) / double(std::max<size_t>(1, inputs.rows()))))));
    return scales;
}

Booster::Loss softmaxLoss(const Contests& contests)
{
    return [&contests](std::span<const float> scores, std::span<float> gradient, std::span<float> hessian) {
        std::vector<float> shifted(scores.size());
        std::ranges::transform(scores, contests.offsets, shifted.begin(), std::plus());
        for (size_t group = 0; group + 1 < contests.starts.size(); ++group) {
            const size_t start = contests.starts[group];
            const std::vector<double> chances =
                softmax(std::span(shifted).subspan(start, contests.starts[group + 1] - start));
            double ofFaults = 0;
            for (size_t index = 0; index < chances.size(); ++index)
                ofFaults += contests.faulty[start + index] ? chances[index] : 0;
            for (size_t index = 0; index < chances.size(); ++index) {
                gradient[start + index] =
                    float(chances[index] - (contests.faulty[start + index] ? chances[index] / ofFaults : 0));
                hessian[start + index] = float(std::max(chances[index], 1e-6));
            }
        }
    };
}

} // namespace

void Contests::addRow(std::span<const float> row, bool isFaulty, float offset)
{
    inputs.columns = row.size();
    inputs.addRow(row);
    faulty.push_back(isFaulty);
    offsets.push_back(offset);
}

Model fitModel(const QStringList& columns, Contests contests, double ridge, int treeRounds, int seed, const Task& task)
{
    contests.inputs.columns = columns.size();
    Model model{columns, scalesOf(contests)};
    if (contests.faulty.empty())
        return model;
    model.rescale(contests.inputs);
    // XGBoost multiplies a linear model's penalty by the number of rows.
    const QMap<QString, QString> linear = {{"booster", "gblinear"},
                                           {"updater", "coord_descent"},
                                           {"base_score", "0"},
                                           {"eta", "0.3"},
                                           {"lambda", QString::number(ridge / double(contests.faulty.size()))}};
    model.boosters.push_back(
        std::make_shared<const Booster>(relativeToFaults(contests), softmaxLoss(contests), linear, linearRounds, task));
    if (treeRounds == 0)
        return model;
    std::ranges::transform(contests.offsets, model.boosters.front()->score(contests.inputs), contests.offsets.begin(),
                           std::plus());
    const QMap<QString, QString> trees = {
        {"tree_method", "hist"}, {"max_bin", "16"}, {"max_depth", "3"},           {"base_score", "0"},
        {"eta", "0.1"},          {"lambda", "5"},   {"colsample_bytree", "0.25"}, {"seed", QString::number(seed)}};
    model.boosters.push_back(
        std::make_shared<const Booster>(contests.inputs, softmaxLoss(contests), trees, treeRounds, task));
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
