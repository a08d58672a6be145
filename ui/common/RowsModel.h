#pragma once

#include <QAbstractListModel>
#include <QIcon>

namespace faultline {

/// An ItemList's rows, where they are few enough to be spelled out.
class RowsModel : public QAbstractListModel {
    Q_OBJECT

public:
    struct Row {
        QString title;
        QString detail;
        QIcon icon;
        QString tag;
    };

    using QAbstractListModel::QAbstractListModel;

    /// With as many rows as before, the selection and the scroll position stay.
    void setRows(QList<Row> rows);

    int rowCount(const QModelIndex& parent = {}) const override { return parent.isValid() ? 0 : int(m_rows.size()); }
    QVariant data(const QModelIndex& index, int role) const override;

private:
    QList<Row> m_rows;
};

} // namespace faultline
