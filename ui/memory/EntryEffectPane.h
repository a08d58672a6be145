#pragma once

#include "learning/EntryEffect.h"
#include "session/Job.h"

#include <QWidget>

class QLabel;
class QPushButton;

namespace faultline {

class MemoryWorkBar;
class MemoryDocument;
class RowsModel;

/// Each solved bug's rank without an entry and with it: at once for a rule, and on request with a model.
class EntryEffectPane : public QWidget {
    Q_OBJECT

public:
    EntryEffectPane(MemoryDocument& memory, MemoryWorkBar& workBar);

    void setEntry(std::optional<Entry> entry);

Q_SIGNALS:
    void bugActivated(const QString& id);

protected:
    void showEvent(QShowEvent* event) override;

private:
    void refresh();
    void loadReplays();
    void tryWithModel();
    void present(const EntryEffect& effect, const QString& summary, const QString& note = {});

    MemoryDocument& m_memory;
    MemoryWorkBar& m_workBar;
    std::optional<Entry> m_entry;
    std::optional<Replays> m_replays;
    QStringList m_problems;
    /// By the advice that was tried.
    QHash<QString, EntryEffect> m_withModel;
    QList<EntryEffect::Row> m_shown;
    Job m_loading;
    Job m_trying;
    QLabel* m_summary;
    QLabel* m_note;
    RowsModel* m_rows;
    QPushButton* m_askModel;
};

} // namespace faultline
