#pragma once

#include "investigation/Investigation.h"

namespace faultline {

class Conversation;
class PromptContext;

/// Asks the model for one stage, forgets what it said at later ones, and runs every stage again with the answer.
void askModelAt(Stage stage, Investigation& investigation, Conversation& conversation, const Task& task);
/// Runs every stage, asking wherever an opinion is wanted. False if it stops to await a person's reply.
bool runWithModel(Investigation& investigation, Conversation& conversation, const Task& task);

// For these two, condensation must have run.

/// What a stage's prompts say of the bug.
PromptContext promptContextFor(Stage stage, const Investigation& investigation);
/// In full, to show what would be sent.
QString firstPromptOf(const Investigation& investigation);

} // namespace faultline
