#include "session/Autosaver.h"

#include "session/InvestigationDocument.h"

namespace faultline {

Autosaver::Autosaver(InvestigationDocument& document) : m_document(document)
{
    connect(&m_pause, &QTimer::timeout, this, &Autosaver::update);
    const auto saveSoon = [this] { m_pause.start(); };
    connect(&document, &InvestigationDocument::edited, this, saveSoon);
    connect(&document, &InvestigationDocument::notesChanged, this, saveSoon);
    connect(&document.selection(), &Selection::locationChanged, this, saveSoon);
    connect(&document.selection(), &Selection::levelChanged, this, saveSoon);
    connect(&document, &InvestigationDocument::aboutToOpen, this, &Autosaver::flush);
    connect(&document, &InvestigationDocument::opened, this, &Autosaver::followOpened);
    connect(&document, &InvestigationDocument::ranked, this, &Autosaver::saveRanked);
    connect(&document, &InvestigationDocument::earlyResultsKept, this, &Autosaver::saveRanked);
    connect(&m_queue, &WriteQueue::failed, this,
            [this](const QString& cause) { Q_EMIT failed(tr("Investigations cannot be saved. %1").arg(cause)); });
}

Autosaver::~Autosaver()
{
    // Notes on a run that is still going have not been saved yet.
    if (m_document.isFromRunningTests() && m_document.results() && m_document.notes() != Notes()) {
        add();
        update();
    }
    flush();
}

void Autosaver::flush()
{
    if (m_pause.isActive())
        update();
}

void Autosaver::followOpened()
{
    const Opening& opening = m_document.opening();
    m_stored = opening.source == Opening::Store ? std::make_shared<StoredAs>(opening.storedAs) : nullptr;
}

void Autosaver::saveRanked()
{
    // It is added only once it is ranked, when all the source that it needs has been read.
    if (!m_stored && m_document.results() && !m_document.isFromRunningTests())
        add();
    update();
}

void Autosaver::add()
{
    m_stored = std::make_shared<StoredAs>();
    enqueue([store = m_store, stored = m_stored, investigation = *m_document.investigation()] {
        *stored = store.add(investigation, Task());
    });
    m_queue.add([store = m_store, stored = m_stored] { return store.changesIn(stored->id); },
                [this, stored = m_stored](const std::optional<RunChanges>& changes) {
                    if (stored == m_stored && changes && !changes->isEmpty())
                        Q_EMIT compared(*changes);
                });
}

void Autosaver::update()
{
    m_pause.stop();
    if (!m_stored)
        return;
    enqueue([store = m_store, stored = m_stored, investigation = *m_document.investigation(),
             view = m_document.view()] { *stored = store.update(*stored, investigation, view); });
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
