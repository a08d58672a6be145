#include "session/Job.h"

#include <QFutureWatcher>
#include <QtConcurrent>

#include <mutex>

namespace faultline {

namespace {

/// Some jobs wait minutes for a model, so there must be more threads than cores.
QThreadPool* jobThreads()
{
    QThreadPool* pool = QThreadPool::globalInstance();
    pool->setMaxThreadCount(std::max(pool->maxThreadCount(), 12));
    return pool;
}

} // namespace

struct Job::Run {
    Task task{[this](const QString& now) {
        const std::lock_guard lock(mutex);
        activity = now;
    }};
    std::mutex mutex;
    QString activity;
    std::function<void()> deliver;
    std::optional<Error> failure;
};

Job::Job(QObject* parent) : QObject(parent)
{
    m_progressTimer.setInterval(60);
    connect(&m_progressTimer, &QTimer::timeout, this, [this] {
        std::unique_lock lock(m_current->mutex);
        const QString activity = std::exchange(m_current->activity, {});
        lock.unlock();
        if (!activity.isEmpty())
            Q_EMIT progressed(activity);
    });
}

Job::~Job()
{
    if (m_current)
        m_current->task.cancel();
}

void Job::cancel()
{
    if (!m_current)
        return;
    m_current->task.cancel();
    m_current.reset();
    m_progressTimer.stop();
    Q_EMIT runningChanged(false);
}

void Job::startErased(std::function<std::function<void()>(const Task&)> work)
{

    const auto run = std::make_shared<Run>();
    if (m_current)
        m_current->task.cancel();
    m_current = run;
    auto* watcher = new QFutureWatcher<void>(this);
    connect(watcher, &QFutureWatcher<void>::finished, this, [this, run, watcher] {
        watcher->deleteLater();
        if (run != m_current)
            return;
        m_current.reset();
        m_progressTimer.stop();
        if (run->deliver)
            run->deliver();
        else
            Q_EMIT failed(run->failure->message(), run->failure->code());
        // Delivering may have started the next piece of work.
        if (!m_current)
            Q_EMIT runningChanged(false);
    });
    watcher->setFuture(QtConcurrent::run(jobThreads(), [run, work = std::move(work)] {
        try {
            run->deliver = work(run->task);
        } catch (...) {
            run->failure = currentError();
        }
    }));
    m_progressTimer.start();
    Q_EMIT runningChanged(true);
}

} // namespace faultline
