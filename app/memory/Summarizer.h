#pragma once

#include "llm/Conversation.h"
#include "memory/StaticMemory.h"

namespace faultline {

/// Has a model write the summaries that are missing or out of date. Each is kept as it arrives, so work that stops
/// can be taken up again. An edited summary is never touched.
class Summarizer {
public:
    /// `redoes` also replaces those that a model wrote for this very source. `memory` must outlive it.
    Summarizer(const StaticMemory& memory, const std::vector<ClassRef>& subjects, bool redoes, const Task& task);

    int count() const { return int(m_pending.size()); }
    /// With replies at their longest.
    Usage estimate(const Profile& profile, const Task& task) const;
    /// What the first request would send; empty if there is none.
    QString firstPrompt(const Task& task) const;
    /// Classes first, then the project from theirs. Gives how many were written.
    int run(Conversation& conversation, const Task& task) const;

private:
    struct Pending {
        ClassRef subject;
        QString sourceHash;
    };

    Question questionOn(const Pending& pending, const Task& task) const;

    const StaticMemory& m_memory;
    std::vector<Pending> m_pending;
};

} // namespace faultline
