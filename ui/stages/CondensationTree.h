#pragma once

#include <QTreeView>

namespace faultline {

/// Shows a CondensationModel. Each class has its summary on a second line, where it can be edited.
class CondensationTree : public QTreeView {
    Q_OBJECT

public:
    explicit CondensationTree(QAbstractItemModel* model);

    QRect summaryRect(const QModelIndex& index) const;

protected:
    void drawRow(QPainter* painter, const QStyleOptionViewItem& option, const QModelIndex& index) const override;
};

} // namespace faultline
