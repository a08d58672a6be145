#pragma once

#include "common/Pause.h"
#include "investigation/saving/InvestigationStore.h"
#include "session/WriteQueue.h"

namespace faultline {

class InvestigationDocument;

/// Saves the document to the user's store as they work, and lists what is there.
class Autosaver : public QObject {
    Q_OBJECT

public:
    explicit Autosaver(InvestigationDocument& document);
    ~Autosaver() override;

    const InvestigationStore& store() const { return m_store; }
    /// Saves now what would be saved within a moment.
    void flush();
    void remove(qint64 id);
    void list();

Q_SIGNALS:
    void listed(const QList<faultline::StoredInvestigation>& entries);
    /// The investigation that was just added differs from its project's last.
    void compared(const faultline::RunChanges& changes);
    void failed(const QString& message);

private:
    void followOpened();
    void saveRanked();
    void add();
    void update();
    void enqueue(std::function<void()> write);

    InvestigationDocument& m_document;
    InvestigationStore m_store;
    /// Null until the open investigation is in the store. Only the queue's thread reads or writes the value.
    std::shared_ptr<StoredAs> m_stored;
    Pause m_pause{500};
    WriteQueue m_queue;
};

} // namespace faultline
