#pragma once

#include "bug/Bug.h"
#include "llm/Prompt.h"
#include "source/IgnoredTextFilter.h"

namespace faultline {

// What prompts say of the failing tests. The bug and the filter must outlive the slots.

/// The first failure's message and stack, and a line on each of the next few.
PromptSlot failureSlot(const Bug& bug, const IgnoredTextFilter& ignored);
/// The first failing test. If that is long, the rows of its table that the failure names are kept.
PromptSlot testSlot(const Bug& bug, const IgnoredTextFilter& ignored);
/// Its helpers and the tables that it names, what it logged, and the code of other failing tests.
QList<PromptSlot> testContextSlots(const Bug& bug, const IgnoredTextFilter& ignored);

} // namespace faultline
