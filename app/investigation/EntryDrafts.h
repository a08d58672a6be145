#pragma once

#include "investigation/Investigation.h"
#include "memory/SolvedRecord.h"

namespace faultline {

// Entries for a person to finish, from what they have just found out. Each applies only to failures like these.

/// For a suspect's line, method, class or file.
Advice draftOnInnocent(const Bug& bug, const Suspect& suspect, Level level);
/// For the cause that Pinpoint has proven.
Advice draftOnCause(const Investigation& investigation);

/// For a solved bug: when tests like its first failing one fail, look at its faults.
Advice draftOnSolved(const SolvedRecord& record);

} // namespace faultline
