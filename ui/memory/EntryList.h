#pragma once

#include "common/RowsModel.h"
#include "memory/Entry.h"

#include <QWidget>

class QComboBox;
class QLineEdit;

namespace faultline {

class ItemList;
class MemoryDocument;

/// The memory's entries, filtered, of which any number can be chosen.
class EntryList : public QWidget {
    Q_OBJECT

public:
    explicit EntryList(MemoryDocument& memory);

    ItemList& view() { return *m_list; }
    /// By entry id.
    void setFlags(QHash<QString, QStringList> flags);
    QStringList flagsOf(const QString& id) const { return m_flags.value(id); }

    QList<Entry> chosen() const;
    /// Widens the filters if they hide it.
    void choose(const QString& id);
    void showQueue();
    bool isQueueShown() const;
    /// In the review queue, moves on from the entries just decided.
    void passChosen();

Q_SIGNALS:
    void choiceChanged();

private:
    /// The three after ToReview follow EntryStatus.
    enum Shelf { ToReview, Approved, Rejected, Retired, Flagged, Everything };

    struct Item {
        Entry entry;
        RowsModel::Row row;
        QString words;
    };

    void rebuild();
    void filter();
    bool isOn(Shelf shelf, const Entry& entry) const;
    void select(const QSet<QString>& ids, int otherwise);

    MemoryDocument& m_memory;
    QHash<QString, QStringList> m_flags;
    std::vector<Item> m_items;
    /// Into those, for each row.
    std::vector<int> m_listed;
    QSet<QString> m_chosen;
    bool m_isFilling = false;
    bool m_picksShelf = true;
    QComboBox* m_shelf;
    QComboBox* m_step;
    QLineEdit* m_search;
    RowsModel* m_rows;
    ItemList* m_list;
};

} // namespace faultline
