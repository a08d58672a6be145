#pragma once

#include "session/Job.h"

#include <QObject>
#include <QThreadPool>

namespace faultline {

/// Does small pieces of work in order on a thread of its own. Unlike a Job's, none is ever dropped: all are done
/// before it is destroyed.
class WriteQueue : public QObject {
    Q_OBJECT

public:
    explicit WriteQueue(QObject* parent = nullptr);

    /// `done` gets the result of `work()`, on the GUI thread.
    template <typename Work, typename Done>
    void add(Work work, Done done)
    {
        addErased([work = std::move(work), done = std::move(done)]() -> std::function<void()> {
            return deliveryOf(work, done);
        });
    }

    bool isIdle() const { return m_pending == 0; }

Q_SIGNALS:
    void failed(const QString& message);

private:
    void addErased(std::function<std::function<void()>()> work);

    QThreadPool m_thread;
    int m_pending = 0;
};

} // namespace faultline
