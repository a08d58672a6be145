#include "ranking/ScoringModel.h"

#include <cmath>
#include <numeric>

namespace faultline {

void ScoringModel::rescale(Matrix& inputs) const
{
    for (auto row = inputs.values.begin(); row != inputs.values.end(); row += std::ssize(scales))
        std::transform(scales.begin(), scales.end(), row, row, std::multiplies());
}

std::vector<float> ScoringModel::score(Matrix inputs) const
{
    rescale(inputs);
    std::vector<float> scores(inputs.rows());
    for (const auto& booster : boosters)
        std::ranges::transform(scores, booster->score(inputs), scores.begin(), std::plus());
    return scores;
}

Matrix ScoringModel::contributions(Matrix inputs) const
{
    rescale(inputs);
    Matrix sum{inputs.columns + 1, std::vector<float>(inputs.rows() * (inputs.columns + 1))};
    for (const auto& booster : boosters)
        std::ranges::transform(sum.values, booster->contributions(inputs).values, sum.values.begin(), std::plus());
    return sum;
}

Matrix inputsOf(const std::vector<SignalTable::Column>& available, const QStringList& columns,
                std::span<const int> rows)
{
    Matrix inputs{size_t(columns.size()), std::vector<float>(rows.size() * columns.size())};
    for (qsizetype index = 0; index < columns.size(); ++index) {
        const auto column = std::ranges::find(available, columns[index], &SignalTable::Column::name);
        for (size_t row = 0; column != available.end() && row < rows.size(); ++row) {
            if (const float value = column->values[rows[row]]; value != 0 && std::isfinite(value))
                inputs.values[row * inputs.columns + index] = std::copysign(std::log1p(20 * std::abs(value)), value);
        }
    }
    return inputs;
}

std::vector<double> softmax(std::span<const float> scores)
{
    std::vector<double> chances;
    const double best = scores.empty() ? 0 : std::ranges::max(scores);
    for (const float score : scores)
        chances.push_back(std::exp(std::max(score - best, -60.0)));
    const double sum = std::reduce(chances.begin(), chances.end());
    for (double& chance : chances)
        chance /= sum;
    return chances;
}

std::vector<int> rowsFrom(int first, int end)
{
    std::vector<int> rows(end - first);
    std::iota(rows.begin(), rows.end(), first);
    return rows;
}

} // namespace faultline
