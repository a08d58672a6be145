#pragma once

#include "ranking/Suspects.h"
#include "stages/model/PromptContext.h"
#include "stages/pinpoint/Clues.h"

namespace faultline {

// FaultScape's two steps with a model. Each takes statements best first.

inline constexpr size_t statementsViewed = 15;
inline constexpr size_t statementsCompared = 10;

/// The first request, for showing what would be sent.
Question viewQuestion(const PromptContext& context, const std::vector<Suspect>& statements, qsizetype view);

/// One request for each view.
QList<ViewScores> scoreViews(const PromptContext& context, const std::vector<Suspect>& statements,
                             Conversation& conversation, const Task& task);

/// Two requests for each pair, up to `requests` in all. Those with the fewest losses meet first, so that a small budget
/// goes to finding the best.
QList<PairComparison> compareInPairs(const PromptContext& context, const std::vector<Suspect>& statements, int requests,
                                     Conversation& conversation, const Task& task);

} // namespace faultline
