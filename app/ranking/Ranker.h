#pragma once

#include "ranking/ScoringModel.h"

namespace faultline {

/// Turns the chance that a model gives into the share of bugs for which it held, on projects left out of training.
struct Calibration {
    double slope = 1;
    double intercept = 0;

    double operator()(double chance) const;
    /// The log-odds, which the slope applies to.
    static double inputOf(double chance);
};

/// What was learned from solved bugs, for evidence with per-test coverage and without.
struct Ranker {
    struct Part {
        ScoringModel methods;
        /// Which line of a method, given that the method is at fault.
        ScoringModel lines;
        /// For methods and for lines: the first suspect, and the first five.
        std::array<std::array<Calibration, 2>, 2> calibrations;
    };

    /// Missing if no solved bug had per-test coverage.
    std::optional<Part> withSpectrum;
    Part withoutSpectrum;
    /// The projects that it has seen.
    QStringList projects;

    const Part& partFor(bool hasSpectrum) const
    {
        return hasSpectrum && withSpectrum ? *withSpectrum : withoutSpectrum;
    }

    void save(const QString& path) const;
    /// Throws an Error that names the file.
    static std::shared_ptr<const Ranker> load(const QString& path);
    static std::shared_ptr<const Ranker> shipped();
};

} // namespace faultline
