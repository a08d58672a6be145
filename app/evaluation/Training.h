#pragma once

#include "evaluation/TrainingExamples.h"
#include "ranking/Ranker.h"

namespace faultline {

/// The same examples and seed give the same ranker. Its confidence is calibrated on projects that the models
/// being calibrated have not seen or, with fewer than three projects, on such bugs.
/// Throws an Error if no example has a faulty method to learn from.
std::shared_ptr<const Ranker> trainRanker(const std::vector<const TrainingExample*>& examples, int seed,
                                          const Task& task);

} // namespace faultline
