#pragma once

#include "memory/SolvedRecord.h"
#include "session/Job.h"

#include <QWidget>

class QLineEdit;
class QPushButton;

namespace faultline {

class MemoryWorkBar;
class ItemList;
class LinkedText;
class MemoryDocument;
class RowsModel;

/// The project's solved bugs: how each failed, where its fault was, and its fix.
class SolvedPane : public QWidget {
    Q_OBJECT

public:
    SolvedPane(MemoryDocument& memory, MemoryWorkBar& workBar);

    void choose(const QString& id);

Q_SIGNALS:
    void entryRequested(const faultline::SolvedRecord& record);

private:
    void refill();
    bool isOnlyProven(const SolvedRecord& record) const;
    void showChosen();
    void askToShare();
    void askToImport();

    MemoryDocument& m_memory;
    MemoryWorkBar& m_workBar;
    QList<SolvedRecord> m_listed;
    SolvedRecord m_chosen;
    Job m_listing;
    QLineEdit* m_search;
    RowsModel* m_rows;
    ItemList* m_list;
    LinkedText* m_details;
    QPushButton* m_accept;
    QPushButton* m_write;
    QPushButton* m_share;
    QPushButton* m_forget;
};

} // namespace faultline
