#pragma once

#include "stages/Opinion.h"
#include "stages/model/PromptContext.h"

namespace faultline {

/// Confirmation shows so many of the ranker's first methods, whatever the model chooses before.
inline constexpr int leadersConfirmed = 5;

// The model-backed form of each stage. The caller adds the transcript.

Question reviewQuestion(const PromptContext& context);
Opinion consultOnReview(const PromptContext& context, Conversation& conversation, const Task& task);

Opinion consultOnCondensation(const PromptContext& context, Conversation& conversation, const Task& task);

// `uncondensed` shows the model as much of the cut as fits, in place of what condensation kept.
Question confirmationQuestion(const PromptContext& context, bool uncondensed, const Task& task);
/// The model may ask once for more code, which costs a second request.
Opinion consultOnConfirmation(const PromptContext& context, bool uncondensed, Conversation& conversation,
                              const Task& task);

// Each of these takes confirmation's place.

/// MA-AFLS: file, class, method and line, going back where the model is unsure.
Opinion searchHierarchy(const PromptContext& context, Conversation& conversation, const Task& task);

/// AutoFL: in each run the model reads what it asks for and then answers, and the runs vote.
Opinion searchAsAgent(const PromptContext& context, AgentLimits limits, Conversation& conversation, const Task& task);

} // namespace faultline
