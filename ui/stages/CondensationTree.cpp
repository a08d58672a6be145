#include "stages/CondensationTree.h"

#include "stages/CondensationModel.h"
#include "theme/Colours.h"

#include <QHeaderView>
#include <QPainter>
#include <QStyledItemDelegate>

namespace faultline {
namespace {

class TwoLineDelegate : public QStyledItemDelegate {
public:
    explicit TwoLineDelegate(CondensationTree* tree) : QStyledItemDelegate(tree), m_tree(tree) {}

    QSize sizeHint(const QStyleOptionViewItem& option, const QModelIndex& index) const override
    {
        const QSize usual = QStyledItemDelegate::sizeHint(option, index);
        return index.parent().isValid() ? usual : usual + QSize(0, option.fontMetrics.height());
    }

    void updateEditorGeometry(QWidget* editor, const QStyleOptionViewItem&, const QModelIndex& index) const override
    {
        editor->setGeometry(m_tree->summaryRect(index).adjusted(-4, -3, 4, 5));
    }

private:
    const CondensationTree* m_tree;
};

} // namespace

CondensationTree::CondensationTree(QAbstractItemModel* model)
{
    setObjectName("condensationTree");
    setAccessibleName(tr("Classes and methods"));
    setModel(model);
    setItemDelegate(new TwoLineDelegate(this));
    setEditTriggers(DoubleClicked | EditKeyPressed);
    setExpandsOnDoubleClick(false);
    setFrameShape(QFrame::NoFrame);
    setTextElideMode(Qt::ElideMiddle);
    setIndentation(16);
    header()->hide();
    header()->setStretchLastSection(false);
    header()->setSectionResizeMode(QHeaderView::ResizeToContents);
    header()->setSectionResizeMode(CondensationModel::NameColumn, QHeaderView::Stretch);
    header()->setResizeContentsPrecision(0);
}

QRect CondensationTree::summaryRect(const QModelIndex& index) const
{
    const QModelIndex name = index.siblingAtColumn(CondensationModel::NameColumn);
    QStyleOptionViewItem option;
    initViewItemOption(&option);
    option.rect = visualRect(name);
    option.features |= QStyleOptionViewItem::HasCheckIndicator | QStyleOptionViewItem::HasDisplay;
    const QRect text = style()->subElementRect(QStyle::SE_ItemViewItemText, &option, this);
    const int left = text.left() + style()->pixelMetric(QStyle::PM_FocusFrameHMargin) + 1;
    return {left, text.top() + fontMetrics().height(), viewport()->width() - left - 6, fontMetrics().height()};
}

void CondensationTree::drawRow(QPainter* painter, const QStyleOptionViewItem& option, const QModelIndex& index) const
{
    QTreeView::drawRow(painter, option, index);
    if (index.parent().isValid())
        return;
    const QRect area = summaryRect(index);
    painter->save();
    painter->setPen(colours::dimText());
    painter->drawText(area, Qt::AlignLeft | Qt::AlignVCenter,
                      fontMetrics().elidedText(index.data(Qt::EditRole).toString(), Qt::ElideRight, area.width()));
    painter->restore();
}

} // namespace faultline
