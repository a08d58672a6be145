#pragma once

#include "bug/Bug.h"
#include "ranking/Assessment.h"
#include "stages/Opinion.h"

namespace faultline {

/// The chances that a model's word gives. What is left of 1 goes by the built-in ranking.
struct OpinionShares {
    QHash<MethodRef, double> ofMethods;
    QHash<Location, double> ofLines;
    double total = 0;
};

/// Missing if the source does not have it.
MethodRef methodWithKey(const QString& key, const SourceIndex& sources);

/// Gives each pick the chance that the model claims for it, as far as the model is believed, and adds those that were
/// no suspects. A model that is believed by more than half keeps its order too. `held` are not raised.
OpinionShares weighOpinion(std::vector<ScoredMethod>& methods, const Bug& bug, const Opinion& opinion,
                           const QSet<MethodRef>& held);

} // namespace faultline
