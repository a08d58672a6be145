#include "llm/Budget.h"

#include "llm/Provider.h"
#include "support/Text.h"
#include "support/Tr.h"

namespace faultline {

Usage usageOf(const Profile& profile, qint64 promptTokens, qint64 replyTokens)
{
    const double cost = (double(promptTokens) * profile.promptPrice + double(replyTokens) * profile.replyPrice) / 1e6;
    return {1, 0, promptTokens, replyTokens, cost, cost};
}

int Budget::reserve(const Profile& profile, int promptTokens, int leastReply, int mostReply)
{
    const std::lock_guard lock(m_mutex);
    for (int reply = mostReply;; reply = std::max(leastReply, reply / 2)) {
        const Usage wanted = usageOf(profile, promptTokens, reply);
        const qint64 tokens = m_used.promptTokens + m_used.replyTokens + m_reservedTokens + promptTokens + reply;
        const bool isTooDear = profile.maxCost > 0 && m_used.spent + m_reservedCost + wanted.cost > profile.maxCost;
        if (!isTooDear && (profile.maxTokens == 0 || tokens <= profile.maxTokens)) {
            m_reservedTokens += promptTokens + reply;
            m_reservedCost += wanted.cost;
            return reply;
        }
        if (reply == leastReply) {
            throw ModelError(
                Tr::tr("The next request could pass the spending cap of %1. Raise the cap to go on.")
                    .arg(isTooDear ? dollars(profile.maxCost) : Tr::tr("%1 tokens").arg(grouped(profile.maxTokens))));
        }
    }
}

void Budget::settle(const Usage& reserved, const Usage& used)
{
    const std::lock_guard lock(m_mutex);
    m_reservedTokens -= reserved.promptTokens + reserved.replyTokens;
    m_reservedCost -= reserved.cost;
    m_used += used;
}

Usage Budget::used() const
{
    const std::lock_guard lock(m_mutex);
    return m_used;
}

} // namespace faultline
