#pragma once

#include "experiments/Workspace.h"
#include "investigation/Investigation.h"
#include "stages/pinpoint/Clues.h"

namespace faultline {

class Conversation;

/// Asks the model for a patch and tries it. A failure goes back to the model, for at most `rounds` requests in all. A
/// patch that passes is added to the clues, as their best fix. Each try may run tests for `timeOfTry`.
void seekPatch(const Investigation& ranked, int rounds, Workspace& workspace, Conversation& conversation,
               std::chrono::milliseconds timeOfTry, Clues& clues, const Task& task);

/// In full, to show what would be sent.
QString firstPatchPrompt(const Investigation& ranked, const Task& task);

} // namespace faultline
