#include "session/Autosaver.h"

#include "platform/Caches.h"

namespace faultline {

Autosaver::Autosaver(QObject* parent) : QObject(parent)
{
    connect(&m_queue, &WriteQueue::failed, this,
            [this](const QString& cause) { Q_EMIT failed(tr("Investigations cannot be saved. %1").arg(cause)); });
    QThreadPool::globalInstance()->start(pruneCaches);
}

void Autosaver::add(const Investigation& investigation)
{
    m_stored = std::make_shared<StoredAs>();
    enqueue([store = m_store, stored = m_stored, investigation] { *stored = store.add(investigation, Task()); });
    m_queue.add([store = m_store, stored = m_stored] { return store.changesIn(stored->id); },
                [this, stored = m_stored](const std::optional<RunChanges>& changes) {
                    if (stored == m_stored && changes && !changes->isEmpty())
                        Q_EMIT compared(*changes);
                });
}

void Autosaver::resume(const StoredAs& stored)
{
    m_stored = std::make_shared<StoredAs>(stored);
}

void Autosaver::update(const Investigation& investigation, const ViewState& view)
{
    enqueue([store = m_store, stored = m_stored, investigation, view] {
        *stored = store.update(*stored, investigation, view);
    });
}

void Autosaver::remove(qint64 id)
{
    enqueue([store = m_store, id] { store.remove(id); });
}

void Autosaver::list()
{
    enqueue([] {});
}

void Autosaver::enqueue(std::function<void()> write)
{
    m_queue.add(
        [store = m_store, write = std::move(write)] {
            write();
            return store.entries();
        },
        [this](const QList<StoredInvestigation>& entries) { Q_EMIT listed(entries); });
}

} // namespace faultline
