#pragma once

#include "bug/Counts.h"

#include <QString>

#include <span>

namespace faultline {

struct Formula {
    /// For the command line and stored choices.
    const char* id;
    const char* name;
    /// In terms of ef and ep, the failing and passing tests that ran the element, and nf and np, those that did not.
    const char* spelled;
    double (*compute)(double ef, double ep, double failing, double passing);

    /// Finite; positive if a failing test ran the element, and otherwise 0.
    double operator()(const Counts& counts) const;
    /// `spelled`, with the counts put in.
    QString withNumbers(const Counts& counts) const;
};

/// The first is the default.
std::span<const Formula> formulas();
/// Null for an unknown id.
const Formula* findFormula(const QString& id);

} // namespace faultline
