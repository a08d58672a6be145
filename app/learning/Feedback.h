#pragma once

#include "investigation/Investigation.h"
#include "learning/SolvedBugs.h"
#include "llm/Conversation.h"

namespace faultline {

// What a model is told of a solved bug, once it has tried it without the answer.

/// Asks for a structured report. The built-in stages must have run; `investigation` must outlive the question.
Question reportQuestion(const Investigation& investigation, const SolvedBug& solved, const Task& task);

struct StepFeedback {
    /// Empty if the step was skipped or failed.
    QString text;
    /// It dropped faulty code that it was offered, or did not rank it first.
    bool isMiss = false;
};

/// How the model did at one step. Condensation's steps get their recall and precision. The review, and any miss, gets
/// the bug's report.
StepFeedback feedbackOn(PromptStep step, const Investigation& investigation, const SolvedBug& solved,
                        const QString& report);

} // namespace faultline
