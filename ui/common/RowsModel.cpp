#include "common/RowsModel.h"

#include "common/Backticks.h"
#include "common/ItemList.h"
#include "common/Widgets.h"

namespace faultline {

void RowsModel::setRows(QList<Row> rows)
{
    const bool resets = rows.size() != m_rows.size();
    if (resets)
        beginResetModel();
    m_rows = std::move(rows);
    if (resets)
        endResetModel();
    else if (!m_rows.isEmpty())
        Q_EMIT dataChanged(index(0), index(rowCount() - 1));
}

QVariant RowsModel::data(const QModelIndex& index, int role) const
{
    if (!index.isValid())
        return {};
    const Row& row = m_rows[index.row()];
    switch (role) {
    case Qt::DisplayRole:
        return withQuotedCode(row.title);
    case Qt::DecorationRole:
        return row.icon.isNull() ? QVariant() : row.icon;
    case Qt::ToolTipRole:
        return plainToolTip(row.title + '\n' + row.detail);
    case ItemList::DetailRole:
        return row.detail;
    case ItemList::TagRole:
        return row.tag;
    default:
        return {};
    }
}

} // namespace faultline
