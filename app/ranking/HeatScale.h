#pragma once

#include <algorithm>
#include <cmath>

namespace faultline {

/// Turns scores into heat from 0 to 1.
struct HeatScale {
    static constexpr double decades = 2.5;

    double top = 1;
    /// Likelihoods fall away so fast that a linear scale would colour only the first few.
    bool isLogarithmic = false;

    double heatOf(double score) const
    {
        return score <= 0 ? 0
                          : std::clamp(isLogarithmic ? 1 + std::log10(score / top) / decades : score / top, 0.0, 1.0);
    }
    double scoreOf(double heat) const { return top * (isLogarithmic ? std::pow(10, (heat - 1) * decades) : heat); }
};

} // namespace faultline
