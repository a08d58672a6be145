#pragma once

#include "investigation/saving/InvestigationStore.h"
#include "session/WriteQueue.h"

namespace faultline {

/// Saves as the user works.
class Autosaver : public QObject {
    Q_OBJECT

public:
    explicit Autosaver(QObject* parent = nullptr);

    const InvestigationStore& store() const { return m_store; }

    /// Each makes its investigation the one that `update` writes to.
    void add(const Investigation& investigation);
    void resume(const StoredAs& stored);

    void update(const Investigation& investigation, const ViewState& view);
    void remove(qint64 id);
    void list();

Q_SIGNALS:
    void listed(const QList<StoredInvestigation>& entries);
    /// The investigation that was just added differs from its project's last.
    void compared(const faultline::RunChanges& changes);
    void failed(const QString& message);

private:
    void enqueue(std::function<void()> write);

    InvestigationStore m_store;
    /// Only the queue's thread reads or writes the value.
    std::shared_ptr<StoredAs> m_stored = std::make_shared<StoredAs>();
    WriteQueue m_queue;
};

} // namespace faultline
