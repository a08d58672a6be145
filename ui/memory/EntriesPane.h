#pragma once

#include "session/Job.h"
#include "session/MemoryDocument.h"

#include <QWidget>

class QPushButton;
class QStackedWidget;

namespace faultline {

class EntryEditor;
class EntryList;
class MemoryWorkBar;
class LinkedText;
class EntryEffectPane;

/// Where entries are reviewed: the list, the chosen entry or the editor, and what it does to the solved bugs.
class EntriesPane : public QWidget {
    Q_OBJECT

public:
    EntriesPane(MemoryDocument& memory, MemoryWorkBar& workBar);

    EntryList& list() { return *m_list; }
    /// False if a draft is open already, which stays.
    bool writeNew(const Advice& start, const QStringList& fromBugs = {});

Q_SIGNALS:
    void bugRequested(const QString& id);

protected:
    void showEvent(QShowEvent* event) override;

private:
    /// A button with a key that works in the list.
    QPushButton* addCommand(QPushButton* button, Qt::Key key, const QString& help, const std::function<void()>& run);
    void decide(const QString& title, const EntryRevision& change);
    void refresh();
    void findFlags();

    MemoryDocument& m_memory;
    /// For the flags; read anew each time the pane is shown.
    std::shared_ptr<const SourceIndex> m_sources;
    Job m_flagging;
    EntryList* m_list;
    LinkedText* m_details;
    EntryEditor* m_editor;
    EntryEffectPane* m_trial;
    QStackedWidget* m_middle;
    QPushButton* m_approve;
    QPushButton* m_edit;
    QPushButton* m_reject;
    QPushButton* m_retire;
};

} // namespace faultline
