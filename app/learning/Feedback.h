#pragma once

#include "investigation/Investigation.h"
#include "learning/SolvedBugs.h"
#include "llm/Conversation.h"

namespace faultline {

// What a model is told of a solved bug, once it has tried it without the answer.

/// Asks for a structured report. The built-in stages must have run; `investigation` must outlive the question.
Question reportQuestion(const Investigation& investigation, const SolvedBug& solved, const Task& task);

/// How the model did at one step; empty if the step was skipped or failed. Condensation's steps get their recall and
/// precision, and the other two the bug's report.
QString feedbackOn(PromptStep step, const Investigation& investigation, const SolvedBug& solved, const QString& report);

} // namespace faultline
