#pragma once

#include <QString>

#include <span>

namespace faultline {

/// How many tests ran an element, and how many there are.
struct Counts {
    int failingRuns = 0;
    int passingRuns = 0;
    int failing = 0;
    int passing = 0;
};

struct Formula {
    /// For the command line and stored choices.
    const char* id;
    const char* name;
    double (*compute)(double ef, double ep, double failing, double passing);

    /// Finite; positive if a failing test ran the element, and otherwise 0.
    double operator()(const Counts& counts) const;
};

/// The first is the default.
std::span<const Formula> formulas();
/// Null for an unknown id.
const Formula* findFormula(const QString& id);

} // namespace faultline
