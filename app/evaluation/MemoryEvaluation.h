#pragma once

#include "evaluation/Evaluation.h"
#include "learning/Learning.h"

namespace faultline {

struct MemoryScores {
    std::vector<ScoredBug> without;
    std::vector<ScoredBug> with;
    /// What the learning itself asked of a model.
    Transcript learning;
};

/// MemFL's protocol, for methods: each project's bugs are dealt into folds, and each fold is ranked with all that was
/// learned from the others, approved unread. Unless the settings have a ranker, one is trained without the project.
/// Seeds deal the folds anew.
MemoryScores evaluateMemory(const std::vector<SolvedBug>& bugs, const EvaluationSettings& settings,
                            LearningSchedule schedule, const Task& task);

} // namespace faultline
