#pragma once

#include "memory/Entry.h"

namespace faultline {

// A coding assistant stands where a person's name would: "assistant: NAME". No learner rewrites such an entry.

/// `client` is the name that the assistant's program gives itself, and may be empty.
inline EntryOrigin originOfAssistant(const QString& client, const QString& note)
{
    return {.by = "assistant: " + (client.isEmpty() ? "unnamed" : client), .note = note};
}

inline bool isFromAssistant(const EntryOrigin& origin)
{
    return origin.by.startsWith("assistant: ");
}

inline QString describeAssistant(const EntryOrigin& origin)
{
    return Tr::tr("Written by a coding assistant (%1).").arg(origin.by.section(": ", 1));
}

} // namespace faultline
