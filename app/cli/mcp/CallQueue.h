#pragma once

#include "support/Task.h"

#include <QElapsedTimer>
#include <QJsonValue>
#include <QThread>

#include <condition_variable>
#include <list>
#include <mutex>

namespace faultline::mcp {

/// Gets one whole line, from any thread, and must not wait.
using LineSender = std::function<void(const QByteArray& line)>;

/// Works through calls of tools in order, off the thread that reads. One runs at a time, because a run of the tests
/// rewrites the reports that the next call reads. Nothing is sent about a call once it is answered or cancelled.
class CallQueue {
public:
    static constexpr size_t mostCalls = 16;

    struct Call {
        QJsonValue id;
        /// Null if the client wants no progress.
        QJsonValue progressToken;
        bool runsTests = false;
        /// Gives the line that answers it, and throws nothing.
        std::function<QByteArray(const Task& task)> work;
    };

    explicit CallQueue(LineSender send);
    /// Cancels every call, and waits until the programs that they started have ended.
    ~CallQueue();
    Q_DISABLE_COPY_MOVE(CallQueue)

    /// Throws a ProtocolError if the id is in use. False if the queue is full.
    bool add(Call call);
    void cancelIf(const std::function<bool(const Call&)>& isMeant);
    /// To be called several times a second. Silent work is reported too, as clients give up on a silent call.
    void sendProgress();
    bool isEmpty() const;

private:
    struct Queued {
        Call call;
        Task task;
        QString activity;
        bool isActivityNew = false;
        int notifications = 0;
        QElapsedTimer sinceNotification;
    };

    void workThroughCalls();
    /// The mutex must be held.
    void notifyIfDue(Queued& queued);

    const LineSender m_send;
    mutable std::mutex m_mutex;
    std::condition_variable m_changed;
    /// The first is running. Only the worker removes it.
    std::list<Queued> m_calls;
    bool m_isClosing = false;
    const std::unique_ptr<QThread> m_worker;
};

} // namespace faultline::mcp
