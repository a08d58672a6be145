#include "spectrum/MatrixView.h"

#include "common/RowDelegate.h"
#include "common/Widgets.h"
#include "theme/Colours.h"

#include <QEvent>
#include <QHeaderView>
#include <QPainter>
#include <QScopedValueRollback>
#include <QScrollBar>
#include <QTableView>

namespace faultline {

namespace {

/// Shows each test's name upright, over its outcome.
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
        if (section < MatrixModel::FirstTest) {
            painter->fillRect(area, palette().window());
            painter->drawText(area.adjusted(3, 0, -3, -4),
                              Qt::AlignBottom | (section == MatrixModel::Code ? Qt::AlignLeft : Qt::AlignRight),
                              data(Qt::DisplayRole).toString());
            return;
        }
        const QVariant tint = data(Qt::BackgroundRole);
        const bool isChosen = m_view.isChosen(section);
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
        const auto nameAt = [this](int column) {
            const QString name =
                column < MatrixModel::FirstTest ? QString() : model()->headerData(column, Qt::Horizontal).toString();
            return name.startsWith("test") ? name.mid(name.startsWith("test_") ? 5 : 4) : name;
        };
        const QString name = nameAt(section);
        const qsizetype keyPart = keyPartOf(name, {nameAt(section - 1), nameAt(section + 1)});
        painter->drawText(QRect(0, 0, room, area.width()), Qt::AlignVCenter | Qt::TextSingleLine,
                          elidedAround(fontMetrics(), name, keyPart, room));
        painter->restore();
    }

    const MatrixView& m_view;
};

} // namespace

MatrixView::MatrixView()
    : m_model(new MatrixModel(this)), m_view(new QTableView), m_testBar(new QScrollBar(Qt::Horizontal))
{
    m_view->setObjectName("spectrumTable");
    m_view->setAccessibleName(tr("Lines, their counts and their tests"));
    m_view->setHorizontalHeader(new TestHeader(*this));
    m_view->setModel(m_model);
    m_view->setShowGrid(false);
    m_view->setFrameShape(QFrame::NoFrame);
    m_view->setWordWrap(false);
    m_view->setTabKeyNavigation(false);
    m_view->setSelectionMode(QTableView::SingleSelection);
    m_view->setSelectionBehavior(QTableView::SelectRows);
    m_view->setHorizontalScrollBarPolicy(Qt::ScrollBarAlwaysOff);
    m_view->setVerticalScrollBarPolicy(Qt::ScrollBarAlwaysOn);
    m_view->verticalHeader()->hide();
    for (QHeaderView* header : {m_view->verticalHeader(), m_view->horizontalHeader()}) {
        header->setMinimumSectionSize(1);
        header->setSectionResizeMode(QHeaderView::Fixed);
    }
    m_testBar->setObjectName("spectrumTestBar");
    m_testBar->setAccessibleName(tr("More tests"));
    m_testBar->setToolTip(m_testBar->accessibleName());
    m_testBar->setFocusPolicy(Qt::StrongFocus);
    setLayout(faultline::column({{m_view, 1}, row({nullptr, m_testBar})}, {}, 0));

    connect(m_testBar, &QScrollBar::valueChanged, m_model, &MatrixModel::scrollTestsTo);
    connect(m_view->selectionModel(), &QItemSelectionModel::currentChanged, this, [this](const QModelIndex& index) {
        if (m_isQuiet || !index.isValid())
            return;
        chooseSection(index.column());
        m_line = m_model->rowAt(index.row()).line;
        Q_EMIT lineChosen(m_line);
    });
    connect(m_view, &QTableView::clicked, this, &MatrixView::unfold);
    connect(m_view, &QTableView::activated, this, &MatrixView::unfold);
    // A press on the header would select a whole column, and jump to the first row.
    disconnect(m_view->horizontalHeader(), &QHeaderView::sectionPressed, m_view, nullptr);
    disconnect(m_view->horizontalHeader(), &QHeaderView::sectionEntered, m_view, nullptr);
    connect(m_view->horizontalHeader(), &QHeaderView::sectionPressed, this, &MatrixView::chooseSection);
    connect(m_view->horizontalHeader(), &QHeaderView::sectionDoubleClicked, this, [this](int section) {
        if (section >= MatrixModel::FirstTest)
            Q_EMIT flipRequested();
    });
}

void MatrixView::layOut()
{
    const QScopedValueRollback quiet(m_isQuiet, true);
    const int topLine = m_view->rowAt(0) >= 0 ? m_model->rowAt(m_view->rowAt(0)).line : 1;
    const int line = fontMetrics().height();
    const int tests = m_table ? int(m_table->tests.size()) : 0;
    const auto widthOf = [&](const QString& text) { return fontMetrics().horizontalAdvance(text) + 12; };
    const auto widthOfCount = [&](qsizetype most) { return widthOf(QString::number(std::max<qsizetype>(most, 10))); };
    // Flipped tests count as failing too.
    const int failing = widthOfCount(m_table ? qsizetype(m_table->whatIf.bug().symptoms().size()) + 20 : 0);
    const int passing = widthOfCount(tests);
    std::array widths = {widthOfCount(m_table ? m_table->text.size() : 0),
                         0,
                         failing,
                         passing,
                         failing,
                         passing,
                         std::max(widthOf("00.000"), widthOf(m_table ? m_table->formula->name : "") - 4),
                         widthOf('=' + QString::number(m_table ? std::max<size_t>(m_table->ranking.size(), 100) : 0))};
    const int room =
        width() - m_view->verticalScrollBar()->sizeHint().width() - std::accumulate(widths.begin(), widths.end(), 0);
    const int testsShown = std::clamp(room * 2 / 5 / (line + 4), std::min(tests, 4), tests);
    widths[MatrixModel::Code] = std::max(100, room - testsShown * (line + 4));

    const double character = QFontMetricsF(spectrumFont()).horizontalAdvance('0');
    m_model->layOut(m_table, int((widths[MatrixModel::Code] - 10) / character), testsShown);
    m_view->verticalHeader()->setDefaultSectionSize(line + 5);
    m_view->horizontalHeader()->setFixedHeight(9 * line);
    for (int section = 0; section < m_model->columnCount(); ++section)
        m_view->setColumnWidth(section, section < MatrixModel::FirstTest ? widths[section] : line + 4);
    m_testBar->setRange(0, tests - testsShown);
    m_testBar->setPageStep(std::max(1, testsShown));
    m_testBar->setFixedWidth(testsShown * (line + 4) + m_view->verticalScrollBar()->sizeHint().width());
    m_testBar->setVisible(tests > testsShown);
    if (m_model->rowCount() == 0)
        return;
    m_view->doItemsLayout();
    m_view->scrollTo(m_model->index(m_model->rowOfLine(topLine), 0), QTableView::PositionAtTop);
    if (m_line > 0)
        showLine(m_line);
}

void MatrixView::changeEvent(QEvent* event)
{
    QWidget::changeEvent(event);
    if (event->type() == QEvent::FontChange)
        layOut();
}

void MatrixView::resizeEvent(QResizeEvent*)
{
    layOut();
}

void MatrixView::setTable(SpectrumTable* table)
{
    m_table = table;
    m_line = 0;
    if (!table)
        m_column = 0;
    layOut();
}

void MatrixView::showFirstTests()
{
    m_testBar->setValue(0);
    refresh();
    chooseSection(MatrixModel::FirstTest);
}

void MatrixView::chooseSection(int section)
{
    if (section < MatrixModel::FirstTest)
        return;
    m_column = m_model->testAt(section);
    m_view->horizontalHeader()->viewport()->update();
    Q_EMIT columnChosen();
}

void MatrixView::unfold(const QModelIndex& index)
{
    if (index.isValid() && m_table->folded.remove(m_model->rowAt(index.row()).line) > 0)
        layOut();
}

void MatrixView::showLine(int line)
{
    const QScopedValueRollback quiet(m_isQuiet, true);
    m_line = line;
    const QModelIndex current = m_view->currentIndex();
    // The arrow keys must get past the rows of a long line.
    if (m_model->rowCount() == 0 || (current.isValid() && m_model->rowAt(current.row()).line == line))
        return;
    const QModelIndex index = m_model->index(m_model->rowOfLine(line), MatrixModel::Code);
    if (!m_view->viewport()
             ->rect()
             .adjusted(0, 0, 0, -2 * m_view->rowHeight(0))
             .contains(m_view->visualRect(index).center()))
        m_view->scrollTo(index, QTableView::PositionAtCenter);
    m_view->setCurrentIndex(index);
}

} // namespace faultline
