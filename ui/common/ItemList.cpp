#include "common/ItemList.h"

#include "common/RowDelegate.h"
#include "theme/Colours.h"

#include <QClipboard>
#include <QGuiApplication>
#include <QHeaderView>
#include <QKeyEvent>
#include <QPainter>
#include <QScopedValueRollback>

namespace faultline {

ItemList::ItemList(const char* objectName, const QString& accessibleName, Shape shape) : m_shape(shape)
{
    setObjectName(objectName);
    setAccessibleName(accessibleName);
    setItemDelegate(new RowDelegate(shape, this));
    setFrameShape(QFrame::NoFrame);
    setShowGrid(false);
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
    verticalHeader()->setDefaultSectionSize(m_shape * fontMetrics().height() + (m_shape == OneLine ? 8 : 12));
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

void ItemList::markRow(int row)
{
    setAutoScroll(false);
    showRow(row);
    setAutoScroll(true);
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

void ItemList::activateOnClick()
{
    viewport()->setCursor(Qt::PointingHandCursor);
    connect(this, &QTableView::clicked, this, [this](const QModelIndex& index) { Q_EMIT rowActivated(index.row()); });
}

} // namespace faultline
