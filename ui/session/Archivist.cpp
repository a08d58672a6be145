#include "session/Archivist.h"

namespace faultline {

Archivist::Archivist(QObject* parent) : QObject(parent)
{
    connect(&m_queue, &WriteQueue::failed, this,
            [this](const QString& cause) { Q_EMIT failed(tr("Investigations cannot be saved. %1").arg(cause)); });
}

void Archivist::add(const Investigation& investigation)
{
    m_id = std::make_shared<qint64>(0);
    enqueue([store = m_store, id = m_id, investigation] { *id = store.add(investigation, Task()); });
    m_queue.add([store = m_store, id = m_id] { return store.changesIn(*id); },
                [this, id = m_id](const std::optional<RunChanges>& changes) {
                    if (id == m_id && changes && !changes->isEmpty())
                        Q_EMIT compared(*changes);
                });
}

void Archivist::resume(qint64 id)
{
    m_id = std::make_shared<qint64>(id);
}

void Archivist::update(const Investigation& investigation, const ViewState& view)
{
    enqueue([store = m_store, id = m_id, investigation, view] { *id = store.update(*id, investigation, view); });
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
    m_queue.add(
        [store = m_store, write = std::move(write)] {
            write();
            return store.entries();
        },
        [this](const QList<SavedEntry>& entries) { Q_EMIT listed(entries); });
}

} // namespace faultline
