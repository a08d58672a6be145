#include "spectrum/MatrixView.h"

#include "theme/Colours.h"

#include <QEvent>
#include <QHeaderView>
#include <QPainter>
#include <QScopedValueRollback>
#include <QScrollBar>
#include <QTableView>

namespace faultline {

namespace {

/// Each test's name upright, over its outcome.
class TestHeader : public QHeaderView {
public:
    explicit TestHeader(const MatrixView& view) : QHeaderView(Qt::Horizontal), m_view(view)
    {
        setSectionsClickable(true);
    }

    QSize sizeHint() const override { return {0, 9 * fontMetrics().height()}; }

private:
    void paintSection(QPainter* painter, const QRect& area, int section) const override
    {
        const auto data = [&](int role) { return model()->headerData(section, Qt::Horizontal, role); };
        const QVariant tint = data(Qt::BackgroundRole);
        const bool isChosen = section == m_view.column();
        const int line = fontMetrics().height();
        painter->save();
        painter->fillRect(area, tint.isValid() ? tint.value<QColor>()
                                               : palette().color(isChosen ? QPalette::Highlight : QPalette::Window));
        if (isChosen)
            painter->fillRect(area.adjusted(0, area.height() - 3, 0, 0), colours::accent());
        painter->setPen(data(Qt::ForegroundRole).value<QColor>());
        painter->drawText(area.adjusted(0, area.height() - line - 4, 0, -4), Qt::AlignCenter,
                          data(Qt::UserRole).toString());
        painter->translate(area.left(), area.bottom() - line - 6);
        painter->rotate(-90);
        painter->setPen(palette().color(QPalette::Text));
        const int room = area.height() - line - 10;
        QString name = data(Qt::DisplayRole).toString();
        if (name.startsWith("test_"))
            name.remove(0, 5);
        painter->drawText(QRect(0, 0, room, area.width()), Qt::AlignVCenter | Qt::TextSingleLine,
                          fontMetrics().elidedText(name, Qt::ElideRight, room));
        painter->restore();
    }

    const MatrixView& m_view;
};

} // namespace

MatrixView::MatrixView()
    : m_counts(new CountsModel(this)), m_matrix(new MatrixModel(this)), m_code(new QTableView), m_tests(new QTableView)
{
    m_code->setObjectName("spectrumCode");
    m_code->setAccessibleName(tr("Lines and their counts"));
    m_code->setModel(m_counts);
    m_code->setShowGrid(false);
    m_code->setVerticalScrollBarPolicy(Qt::ScrollBarAlwaysOff);
    m_tests->setObjectName("spectrumTests");
    m_tests->setAccessibleName(tr("Tests by lines"));
    m_tests->setHorizontalHeader(new TestHeader(*this));
    m_tests->setModel(m_matrix);
    m_tests->setGridStyle(Qt::DotLine);
    setHandleWidth(1);
    setChildrenCollapsible(false);
    for (QTableView* view : {m_code, m_tests}) {
        view->setFrameShape(NoFrame);
        view->setWordWrap(false);
        view->setTabKeyNavigation(false);
        view->setSelectionMode(QTableView::SingleSelection);
        view->setSelectionBehavior(QTableView::SelectRows);
        view->setHorizontalScrollBarPolicy(Qt::ScrollBarAlwaysOn);
        view->verticalHeader()->hide();
        view->horizontalHeader()->setHighlightSections(false);
        for (QHeaderView* header : {view->verticalHeader(), view->horizontalHeader()}) {
            header->setMinimumSectionSize(1);
            header->setSectionResizeMode(QHeaderView::Fixed);
        }
        addWidget(view);
        connect(view->verticalScrollBar(), &QScrollBar::valueChanged,
                (view == m_code ? m_tests : m_code)->verticalScrollBar(), &QScrollBar::setValue);
        connect(view->selectionModel(), &QItemSelectionModel::currentChanged, this,
                [this, view](const QModelIndex& index) {
                    if (m_isQuiet || !index.isValid())
                        return;
                    if (view == m_tests)
                        chooseColumn(index.column());
                    Q_EMIT lineChosen(index.row() + 1);
                });
    }
    m_code->horizontalHeader()->setSectionResizeMode(CountsModel::Code, QHeaderView::Stretch);
    resize(900, 600);
    setStretchFactor(0, 1);
    fitToFont();
    connect(m_tests->horizontalHeader(), &QHeaderView::sectionPressed, this, &MatrixView::chooseColumn);
    connect(m_tests->horizontalHeader(), &QHeaderView::sectionDoubleClicked, this, &MatrixView::flipRequested);
}

void MatrixView::fitToFont()
{
    const int line = fontMetrics().height();
    const int digit = fontMetrics().horizontalAdvance('0');
    const int counts = std::max(2, int(QString::number(m_matrix->columnCount()).size()));
    for (QTableView* view : {m_code, m_tests}) {
        view->verticalHeader()->setDefaultSectionSize(line + 5);
        view->horizontalHeader()->setFixedHeight(9 * line);
    }
    m_tests->horizontalHeader()->setDefaultSectionSize(line + 4);
    m_code->setColumnWidth(CountsModel::Number, digit * int(QString::number(m_counts->rowCount()).size()) + 14);
    for (int column = CountsModel::Ef; column <= CountsModel::Np; ++column)
        m_code->setColumnWidth(column, digit * counts + 12);
    m_code->setColumnWidth(CountsModel::Score, digit * 6 + 8);
    m_code->setColumnWidth(CountsModel::Rank, digit * (counts + 3) + 6);
    // A few tests leave the room to the code.
    const int tests = std::min((m_matrix->columnCount() + 2) * (line + 4), width() / 3);
    setSizes({width() - tests, tests});
}

void MatrixView::changeEvent(QEvent* event)
{
    QSplitter::changeEvent(event);
    if (event->type() == QEvent::FontChange)
        fitToFont();
}

void MatrixView::setTable(const SpectrumTable* table)
{
    m_counts->setTable(table);
    m_matrix->setTable(table);
    if (!table)
        m_column = 0;
    fitToFont();
}

void MatrixView::refresh()
{
    m_counts->refresh();
    m_matrix->refresh();
}

void MatrixView::chooseColumn(int column)
{
    m_column = column;
    m_tests->horizontalHeader()->viewport()->update();
    Q_EMIT columnChosen();
}

void MatrixView::showLine(int line)
{
    const QScopedValueRollback quiet(m_isQuiet, true);
    const QModelIndex index = m_counts->index(line - 1, CountsModel::Code);
    if (!m_code->viewport()->rect().contains(m_code->visualRect(index).center()))
        m_code->scrollTo(index, QTableView::PositionAtCenter);
    m_code->setCurrentIndex(index);
    m_tests->setCurrentIndex(m_matrix->index(line - 1, m_column));
}

} // namespace faultline
