#pragma once

#include "ranking/Booster.h"
#include "ranking/signals/SignalTable.h"

namespace faultline {

/// Scores methods, or a method's lines, against each other: a softmax over the scores gives each one's chance.
struct ScoringModel {
    QStringList columns;
    /// What brings each column to a like spread.
    std::vector<float> scales;
    /// Their scores add up.
    std::vector<std::shared_ptr<const Booster>> boosters;

    /// Each takes what `inputsOf` gives for `columns`.
    std::vector<float> score(Matrix inputs) const;
    /// By row and column.
    Matrix contributions(Matrix inputs) const;
    void rescale(Matrix& inputs) const;
};

/// The named columns for some rows, on a logarithmic scale: the difference between 1 and 2 passing tests says more
/// than that between 101 and 102. A column that the signals lack is 0.
Matrix inputsOf(const std::vector<SignalTable::Column>& available, const QStringList& columns,
                std::span<const int> rows);

/// Chances that add up to 1, none of them 0.
std::vector<double> softmax(std::span<const float> scores);

/// first, first + 1, …, end - 1.
std::vector<int> rowsFrom(int first, int end);

} // namespace faultline
