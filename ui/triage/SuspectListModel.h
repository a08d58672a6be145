#pragma once

#include "session/Results.h"

#include <QAbstractListModel>

namespace faultline {

/// The suspects of one level that match a filter, for an ItemList.
class SuspectListModel : public QAbstractListModel {
    Q_OBJECT

public:
    struct Filter {
        Level level = Level::Method;
        /// Each word must occur in the name or in "path:line".
        QString text;
        bool onlyChanged = false;
        /// Only the first so many that have a score; 0 for all.
        size_t leaders = 0;
    };

    using QAbstractListModel::QAbstractListModel;

    void setSuspects(std::shared_ptr<const Results> results, const Filter& filter);
    const Suspect& suspectAt(int row) const { return m_all.empty() ? *m_rows[row] : m_all[row]; }
    int rowOf(const Suspect* suspect) const;

    int rowCount(const QModelIndex& parent = {}) const override
    {
        return parent.isValid() ? 0 : int(m_rows.size() + m_all.size());
    }
    QVariant data(const QModelIndex& index, int role) const override;

private:
    std::shared_ptr<const Results> m_results;
    /// With no filter, a million suspects need no list of their own.
    std::span<const Suspect> m_all;
    std::vector<const Suspect*> m_rows;
};

} // namespace faultline
