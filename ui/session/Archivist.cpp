#include "session/Archivist.h"

#include "session/Job.h"

#include <QFutureWatcher>
#include <QtConcurrent>

namespace faultline {

Archivist::Archivist(QObject* parent) : QObject(parent)
{
    m_queue.setMaxThreadCount(1);
}

void Archivist::add(const Investigation& investigation)
{
    m_id = std::make_shared<qint64>(0);
    enqueue([store = m_store, id = m_id, investigation] { *id = store.add(investigation, Task()); });
}

void Archivist::resume(qint64 id)
{
    m_id = std::make_shared<qint64>(id);
}

void Archivist::update(const Choices& choices, const ViewState& view)
{
    enqueue([store = m_store, id = m_id, choices, view] { store.update(*id, choices, view); });
}

void Archivist::remove(qint64 id)
{
    enqueue([store = m_store, id] { store.remove(id); });
}

void Archivist::list()
{
    enqueue([] {});
}

void Archivist::enqueue(std::function<void()> write)
{
    using Outcome = std::pair<QList<SavedEntry>, QString>;
    auto* watcher = new QFutureWatcher<Outcome>(this);
    connect(watcher, &QFutureWatcher<Outcome>::finished, this, [this, watcher] {
        const auto [entries, failure] = watcher->result();
        watcher->deleteLater();
        if (failure.isEmpty())
            Q_EMIT listed(entries);
        else
            Q_EMIT failed(tr("Investigations cannot be saved. %1").arg(failure));
    });
    watcher->setFuture(QtConcurrent::run(&m_queue, [store = m_store, write = std::move(write)] {
        try {
            write();
            return Outcome(store.entries(), {});
        } catch (...) {
            return Outcome({}, describeCurrentException());
        }
    }));
}

} // namespace faultline
