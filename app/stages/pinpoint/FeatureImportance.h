#pragma once

#include "stages/pinpoint/Clues.h"
#include "support/Task.h"

#include <vector>

namespace faultline {

/// Which features held in which tests.
struct Observations {
    enum State : char { Unobserved, NeverHeld, Held };

    /// For each test.
    std::vector<bool> fails;
    QList<Feature> features;
    /// For each feature, a State for each test.
    QByteArrayList states;
};

/// The features that a class-balanced random forest finds of any use, with their counts and importances, the most
/// important first. Features that behave alike in every test get the same importance.
QList<Feature> weighFeatures(const Observations& observations, const Task& task);

} // namespace faultline
