#include "session/WriteQueue.h"

#include "support/Error.h"

namespace faultline {

WriteQueue::WriteQueue(QObject* parent) : QObject(parent)
{
    m_thread.setMaxThreadCount(1);
}

void WriteQueue::addErased(std::function<std::function<void()>()> work)
{
    ++m_pending;
    m_thread.start([this, work = std::move(work)] {
        std::function<void()> deliver;
        try {
            deliver = work();
        } catch (...) {
            deliver = [this, failure = currentError().message()] { Q_EMIT failed(failure); };
        }
        const auto finish = [this, deliver] {
            --m_pending;
            deliver();
        };
        QMetaObject::invokeMethod(this, finish, Qt::QueuedConnection);
    });
}

} // namespace faultline
