#pragma once

#include "common/ItemList.h"

#include <QStyledItemDelegate>

namespace faultline {

/// Paints a row of an ItemList.
class RowDelegate : public QStyledItemDelegate {
public:
    RowDelegate(ItemList::Shape shape, QObject* parent) : QStyledItemDelegate(parent), m_shape(shape) {}

    void paint(QPainter* painter, const QStyleOptionViewItem& option, const QModelIndex& index) const override;

private:
    ItemList::Shape m_shape;
};

/// The start of the word in which a title first differs from the one that is most like it.
qsizetype keyPartOf(const QString& title, const QStringList& neighbours);

/// Cuts text to a width. What starts at `keyPart` keeps most of the room, and the text before it gives way.
QString elidedAround(const QFontMetrics& metrics, const QString& text, qsizetype keyPart, int width);

} // namespace faultline
