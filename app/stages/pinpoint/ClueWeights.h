#pragma once

#include "ranking/Assessment.h"
#include "stages/pinpoint/Clues.h"

namespace faultline {

/// What a line's mutants say of it.
struct MutationScore {
    /// Those that could be run.
    int mutants = 0;
    double metallaxis = 0;
    double muse = 0;
    /// Metallaxis again, counting only the failing tests that come to pass.
    double cure = 0;
    bool hasRepair = false;
};

/// Where only a sample of the passing tests was run, the counts are scaled up to all that reach the line.
QHash<Location, MutationScore> mutationScores(const Bug& bug, const QList<MutantOutcome>& mutants);

/// Each line's largest importance. Any other line has `leastWeight`.
QHash<Location, double> featureWeights(const QList<Feature>& features);
inline constexpr double leastWeight = 0.001;

/// `statements` in their own order, except that one gives way to those that beat it. In a circle, the first stays.
QList<Location> afterComparisons(QList<Location> statements, const QList<PairComparison>& comparisons);

/// Joins whatever clues there are to the scores of lines, and moves their methods along. A formula's scores get the
/// study's blend for features, and the built-in engine's chances still add up to 1. `held` methods never rise.
void weighClues(std::vector<ScoredMethod>& methods, const Bug& bug, const Clues& clues, bool areChances,
                const QSet<MethodRef>& held = {});

} // namespace faultline
