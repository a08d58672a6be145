#pragma once

#include <QString>

#include <QDeadlineTimer>
#include <atomic>
#include <functional>
#include <memory>

namespace faultline {

/// Thrown out of long work whose Task was cancelled.
struct Cancelled {};

/// The line between long work and whoever waits for it. Copies share one state, from any thread.
class Task {
public:
    using Listener = std::function<void(const QString& activity)>;

    explicit Task(Listener listener = {}) : m_listener(std::move(listener)) {}

    void cancel() const { *m_cancelled = true; }
    bool isCancelled() const { return *m_cancelled || m_deadline.hasExpired(); }
    void throwIfCancelled() const
    {
        if (isCancelled())
            throw Cancelled();
    }

    /// Cancelled with this one, but reports nothing: for the small steps of larger work.
    Task silenced() const
    {
        Task quiet = *this;
        quiet.m_listener = {};
        return quiet;
    }

    /// Cancelled with this one, and also once its time is up.
    Task until(QDeadlineTimer deadline) const
    {
        Task limited = *this;
        limited.m_deadline = std::min(deadline, m_deadline);
        return limited;
    }

    /// Calls the listener on the worker's thread.
    void report(const QString& activity) const
    {
        throwIfCancelled();
        if (m_listener)
            m_listener(activity);
    }

private:
    Listener m_listener;
    QDeadlineTimer m_deadline{QDeadlineTimer::Forever};
    std::shared_ptr<std::atomic_bool> m_cancelled = std::make_shared<std::atomic_bool>(false);
};

/// False on a single core, and within work that is spread over the cores already.
bool hasSpareCore();

/// Calls `work` for 0 to count - 1 on all cores, and rethrows the first exception that it throws.
/// Work that waits more than it computes can ask for a number of `threads`.
void forEachInParallel(int count, const Task& task, const std::function<void(int)>& work, int threads = 0);

} // namespace faultline
