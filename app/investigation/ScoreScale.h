#pragma once

#include "investigation/Investigation.h"

namespace faultline {

/// What the scores of one ranking mean to a reader: measured chances, a formula's scores, or only an order.
class ScoreScale {
public:
    ScoreScale() = default;
    /// `ranked` are its methods or its lines, best first. All stages must have run.
    ScoreScale(const Investigation& investigation, const std::vector<Suspect>& ranked);
    ScoreScale(const Formula& formula, double topScore) : m_formula(&formula), m_top(std::max(1.0, topScore)) {}

    /// Small shares get more of the colours, as most suspects have one.
    static double heatOfShare(double share);

    bool hasChances() const { return m_confidence.has_value(); }
    bool hasNumbers() const { return m_formula || m_confidence; }
    /// Null unless the scores are a formula's.
    const Formula* formula() const { return m_formula; }

    /// From 0 to 1. The first suspect's chance, and the sum of the first five, are those of the Confidence.
    double shareOf(double score) const;
    double heatOf(double score) const { return heatOfShare(shareOf(score)); }
    /// "62%" or "0.408". Empty for no suspect, and where no chance has been measured.
    QString textOf(double score) const;
    /// "Chance" or "Ochiai score"; empty without numbers.
    QString title() const;
    /// The same with the number, as in "chance 62%".
    QString describe(double score) const;

private:
    const Formula* m_formula = nullptr;
    std::optional<Confidence> m_confidence;
    double m_top = 1;
    double m_fifth = 0;
    /// Of the scores of the second to fifth suspects, and of all the later ones.
    double m_sumOfNext = 0;
    double m_sumOfRest = 0;
};

} // namespace faultline
