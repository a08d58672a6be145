#include "common/ItemList.h"

#include "theme/Colours.h"

#include <QClipboard>
#include <QGuiApplication>
#include <QHeaderView>
#include <QKeyEvent>
#include <QPainter>
#include <QScopedValueRollback>
#include <QStyledItemDelegate>

namespace faultline {
namespace {

class RowDelegate : public QStyledItemDelegate {
public:
    RowDelegate(ItemList::Shape shape, QObject* parent) : QStyledItemDelegate(parent), m_shape(shape) {}

    void paint(QPainter* painter, const QStyleOptionViewItem& option, const QModelIndex& index) const override
    {
        painter->save();
        if (option.state & QStyle::State_Selected)
            painter->fillRect(option.rect, option.palette.highlight());
        if (option.state & QStyle::State_HasFocus)
            painter->fillRect(QRect(option.rect.topLeft(), QSize(3, option.rect.height())), colours::accent());
        const int line = option.fontMetrics.height();
        const int lines = m_shape == ItemList::TwoLines ? 2 : 1;
        QRect title(option.rect.left() + 10, option.rect.center().y() + 1 - line * lines / 2, option.rect.width() - 20,
                    line);
        paintLead(*painter, option, index, title);
        paintScore(*painter, option, index, title);
        const QString tag = index.data(ItemList::TagRole).toString();
        painter->setPen(colours::accent());
        painter->drawText(title, Qt::AlignRight, tag);

        const int room = title.width() - (tag.isEmpty() ? 0 : option.fontMetrics.horizontalAdvance(tag) + 6);
        const QString name = option.fontMetrics.elidedText(index.data().toString(), option.textElideMode, room);
        painter->setPen(option.palette.color(QPalette::Text));
        painter->drawText(title, Qt::TextSingleLine, name);
        const QRect detail =
            m_shape == ItemList::TwoLines
                ? title.translated(0, line)
                : title.adjusted(option.fontMetrics.horizontalAdvance(name) + 10, 0, room - title.width(), 0);
        const bool isSuspect = index.data(ItemList::RankRole).isValid();
        painter->setPen(colours::dimText());
        painter->drawText(detail, Qt::TextSingleLine,
                          option.fontMetrics.elidedText(index.data(ItemList::DetailRole).toString(),
                                                        isSuspect ? Qt::ElideMiddle : Qt::ElideRight, detail.width()));
        painter->restore();
    }

private:
    /// Each of these takes the room it uses from `area`.
    static void paintLead(QPainter& painter, const QStyleOptionViewItem& option, const QModelIndex& index, QRect& area)
    {
        if (const QVariant rank = index.data(ItemList::RankRole); rank.isValid()) {
            const int width = std::max(option.fontMetrics.horizontalAdvance("=9"),
                                       option.fontMetrics.horizontalAdvance(rank.toString()));
            painter.setPen(colours::dimText());
            painter.drawText(QRect(area.topLeft(), QSize(width, area.height())), Qt::AlignRight, rank.toString());
            area.setLeft(area.left() + width + 8);
        } else if (const auto icon = index.data(Qt::DecorationRole).value<QIcon>(); !icon.isNull()) {
            icon.paint(&painter, QRect(area.topLeft(), QSize(area.height(), area.height())));
            area.setLeft(area.left() + area.height() + 7);
        }
    }

    static void paintScore(QPainter& painter, const QStyleOptionViewItem& option, const QModelIndex& index, QRect& area)
    {
        const QString score = index.data(ItemList::ScoreRole).toString();
        if (score.isEmpty())
            return;
        const int width =
            std::max(option.fontMetrics.horizontalAdvance("<0.001"), option.fontMetrics.horizontalAdvance(score));
        const QRect cell(area.right() - width, area.top(), width + 1, area.height());
        painter.setPen(option.palette.color(QPalette::Text));
        painter.drawText(cell, Qt::AlignRight, score);
        if (const QVariant heat = index.data(ItemList::HeatRole); heat.isValid()) {
            const QRectF track(cell.left(), cell.bottom() + cell.height() / 3.0, cell.width(), 5);
            painter.fillRect(track, colours::border());
            painter.fillRect(QRectF(track.topLeft(), QSizeF(track.width() * heat.toDouble(), 5)),
                             colours::heat(heat.toDouble()));
        }
        area.setRight(cell.left() - 8);
    }

    ItemList::Shape m_shape;
};

} // namespace

ItemList::ItemList(const char* objectName, const QString& accessibleName, Shape shape) : m_shape(shape)
{
    setObjectName(objectName);
    setAccessibleName(accessibleName);
    setItemDelegate(new RowDelegate(shape, this));
    setFrameShape(QFrame::NoFrame);
    setShowGrid(false);
    setTextElideMode(Qt::ElideMiddle);
    setSelectionMode(SingleSelection);
    setEditTriggers(NoEditTriggers);
    setTabKeyNavigation(false);
    setHorizontalScrollBarPolicy(Qt::ScrollBarAlwaysOff);
    horizontalHeader()->hide();
    horizontalHeader()->setSectionResizeMode(QHeaderView::Stretch);
    verticalHeader()->hide();
    verticalHeader()->setSectionResizeMode(QHeaderView::Fixed);
    fitRows();
    connect(this, &QTableView::clicked, this, [this](const QModelIndex& index) { Q_EMIT rowChosen(index.row()); });
    connect(this, &QTableView::doubleClicked, this,
            [this](const QModelIndex& index) { Q_EMIT rowActivated(index.row()); });
}

void ItemList::fitRows()
{
    verticalHeader()->setDefaultSectionSize(m_shape == TwoLines ? 2 * fontMetrics().height() + 12
                                                                : fontMetrics().height() + 8);
}

void ItemList::changeEvent(QEvent* event)
{
    QTableView::changeEvent(event);
    if (event->type() == QEvent::FontChange)
        fitRows();
}

void ItemList::setEmptyText(const QString& text)
{
    m_emptyText = text;
    setAccessibleDescription(text);
    viewport()->update();
}

void ItemList::showRow(int row)
{
    const QScopedValueRollback quiet(m_isQuiet, true);
    if (row < 0)
        clearSelection();
    else
        setCurrentIndex(model()->index(row, 0));
}

void ItemList::showRows(const QList<int>& rows)
{
    QItemSelection selection;
    for (qsizetype first = 0, last = 0; first < rows.size(); first = ++last) {
        while (rows.value(last + 1, -1) == rows[last] + 1)
            ++last;
        selection.select(model()->index(rows[first], 0), model()->index(rows[last], 0));
    }
    const QScopedValueRollback quiet(m_isQuiet, true);
    if (!rows.isEmpty() && !rows.contains(currentIndex().row()))
        selectionModel()->setCurrentIndex(model()->index(rows.first(), 0), QItemSelectionModel::NoUpdate);
    selectionModel()->select(selection, QItemSelectionModel::ClearAndSelect);
}

void ItemList::step(int direction)
{
    if (model()->rowCount() == 0)
        return;
    const int row = std::clamp(currentIndex().row() + direction, 0, model()->rowCount() - 1);
    showRow(row);
    Q_EMIT rowChosen(row);
}

void ItemList::currentChanged(const QModelIndex& current, const QModelIndex& previous)
{
    QTableView::currentChanged(current, previous);
    // A click is reported once, on release.
    if (!m_isQuiet && current.isValid() && QGuiApplication::mouseButtons() == Qt::NoButton)
        Q_EMIT rowChosen(current.row());
}

void ItemList::focusInEvent(QFocusEvent* event)
{
    // Qt makes the first row current on focus, which is no choice of the user's.
    const QScopedValueRollback quiet(m_isQuiet, true);
    QTableView::focusInEvent(event);
}

void ItemList::keyPressEvent(QKeyEvent* event)
{
    const QModelIndex index = currentIndex();
    if (index.isValid() && event->matches(QKeySequence::Copy)) {
        QStringList parts;
        for (const int role : std::array<int, 4>{RankRole, Qt::DisplayRole, DetailRole, ScoreRole})
            parts << index.data(role).toString();
        QGuiApplication::clipboard()->setText(parts.join('\t').trimmed());
    } else if (index.isValid() && (event->key() == Qt::Key_Return || event->key() == Qt::Key_Enter)) {
        Q_EMIT rowActivated(index.row());
    } else {
        QTableView::keyPressEvent(event);
    }
}

void ItemList::paintEvent(QPaintEvent* event)
{
    QTableView::paintEvent(event);
    if (model() && model()->rowCount() > 0)
        return;
    QPainter painter(viewport());
    painter.setPen(colours::dimText());
    painter.drawText(viewport()->rect().adjusted(16, 4, -16, -4), Qt::AlignCenter | Qt::TextWordWrap, m_emptyText);
}

} // namespace faultline
