#pragma once

#include "llm/Profile.h"
#include "llm/Transcript.h"

#include <mutex>

namespace faultline {

/// What one request of this size costs.
Usage usageOf(const Profile& profile, qint64 promptTokens, qint64 replyTokens);

/// What has been spent on one bug, and set aside for requests under way. Safe to share between threads.
class Budget {
public:
    /// Sets aside the most that a request can take, and gives the longest reply that the profile's caps leave room
    /// for, up to `mostReply`. Throws a ModelError if that is less than `leastReply`.
    int reserve(const Profile& profile, int promptTokens, int leastReply, int mostReply);
    /// Replaces what was set aside with what was used.
    void settle(const Usage& reserved, const Usage& used);
    Usage used() const;

private:
    mutable std::mutex m_mutex;
    Usage m_used;
    qint64 m_reservedTokens = 0;
    double m_reservedCost = 0;
};

} // namespace faultline
