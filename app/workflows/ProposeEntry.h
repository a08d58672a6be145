#pragma once

#include "memory/Entry.h"
#include "support/Task.h"

namespace faultline {

/// A coding assistant's proposal for the project's memory.
struct ProposalRequest {
    /// So many of the assistants' entries may await review at once.
    static constexpr int mostWaiting = 20;

    QString projectFolder;
    Advice advice;
    /// The name that the assistant's program gives itself.
    QString client;
    /// What speaks for it.
    QString reason;
};

struct ProposalResult {
    Entry entry;
    /// Otherwise `entry` is an earlier one that says the same, of any status, and nothing was written.
    bool isNew = false;
    /// What a curator will be warned of.
    QStringList flags;
};

/// Writes an entry that awaits a person's review. It never changes another one.
ProposalResult proposeEntry(const ProposalRequest& request, const Task& task);

} // namespace faultline
