#include "cli/mcp/CallQueue.h"

#include "cli/mcp/Messages.h"
#include "support/Text.h"
#include "support/Tr.h"

#include <QRegularExpression>

#include <algorithm>

namespace faultline::mcp {
namespace {

constexpr qint64 leastMillisecondsBetweenProgress = 250;
constexpr qint64 mostMillisecondsBetweenProgress = 5000;
constexpr int longestActivity = 200;

/// A test's parameters may come from a file that git ignores, and progress is not filtered as answers are.
QString publicActivity(const QString& activity)
{
    static const QRegularExpression parameters(R"((?<=\w)[\[(].*)", QRegularExpression::DotMatchesEverythingOption);
    return elided(withoutControlCodes(activity).remove(parameters), longestActivity);
}

} // namespace

CallQueue::CallQueue(LineSender send)
    : m_send(std::move(send)), m_worker(QThread::create([this] { workThroughCalls(); }))
{
    m_worker->start();
}

CallQueue::~CallQueue()
{
    cancelIf([](const Call&) { return true; });
    {
        const std::lock_guard lock(m_mutex);
        m_isClosing = true;
    }
    m_changed.notify_one();
    m_worker->wait();
}

bool CallQueue::add(Call call)
{
    const std::lock_guard lock(m_mutex);
    const auto hasSameId = [&](const Queued& other) { return other.call.id == call.id && !other.task.isCancelled(); };
    if (std::ranges::any_of(m_calls, hasSameId))
        throw ProtocolError{ProtocolError::InvalidRequest, "A request with this id has not been answered yet."};
    if (m_calls.size() >= mostCalls)
        return false;
    Queued& queued = m_calls.emplace_back(Queued{std::move(call), Task(), Tr::tr("Waiting for its turn")});
    queued.sinceNotification.start();
    queued.task = Task([this, &queued](const QString& activity) {
        const std::lock_guard reporting(m_mutex);
        queued.activity = activity;
        queued.isActivityNew = true;
        notifyIfDue(queued);
    });
    m_changed.notify_one();
    return true;
}

void CallQueue::cancelIf(const std::function<bool(const Call&)>& isMeant)
{
    const std::lock_guard lock(m_mutex);
    for (const Queued& queued : m_calls) {
        if (isMeant(queued.call))
            queued.task.cancel();
    }
    const Queued* running = m_calls.empty() ? nullptr : &m_calls.front();
    m_calls.remove_if([&](const Queued& queued) { return &queued != running && queued.task.isCancelled(); });
}

void CallQueue::sendProgress()
{
    const std::lock_guard lock(m_mutex);
    for (Queued& queued : m_calls)
        notifyIfDue(queued);
}

bool CallQueue::isEmpty() const
{
    const std::lock_guard lock(m_mutex);
    return m_calls.empty();
}

void CallQueue::workThroughCalls()
{
    std::unique_lock lock(m_mutex);
    while (true) {
        m_changed.wait(lock, [this] { return m_isClosing || !m_calls.empty(); });
        if (m_calls.empty())
            return;
        const Queued& queued = m_calls.front();
        lock.unlock();
        const QByteArray answer = queued.call.work(queued.task);
        lock.lock();
        if (!queued.task.isCancelled())
            m_send(answer);
        m_calls.pop_front();
    }
}

void CallQueue::notifyIfDue(Queued& queued)
{
    const qint64 silence = queued.sinceNotification.elapsed();
    const bool isNewsDue = queued.notifications == 0 || silence >= leastMillisecondsBetweenProgress;
    const bool isDue = queued.isActivityNew ? isNewsDue : silence >= mostMillisecondsBetweenProgress;
    if (!isDue || queued.call.progressToken.isNull() || queued.task.isCancelled())
        return;
    // No step knows how many follow it, so the progress only counts up, and has no total.
    m_send(notificationLine("notifications/progress", {{"progressToken", queued.call.progressToken},
                                                       {"progress", ++queued.notifications},
                                                       {"message", publicActivity(queued.activity)}}));
    queued.isActivityNew = false;
    queued.sinceNotification.start();
}

} // namespace faultline::mcp
