#include "spectrum/SpectrumPage.h"

#include "common/ItemList.h"
#include "common/LinkedText.h"
#include "common/Widgets.h"
#include "investigation/exports/EvidenceText.h"
#include "session/InvestigationDocument.h"
#include "spectrum/MatrixView.h"
#include "support/Text.h"

#include <QComboBox>
#include <QPushButton>
#include <QSplitter>
#include <QStackedWidget>

namespace faultline {

SpectrumPage::SpectrumPage(InvestigationDocument& document)
    : m_document(document), m_stack(new QStackedWidget), m_empty(wrappedLabel({}, "dim")), m_files(new QComboBox),
      m_formula(new QComboBox), m_matrix(new MatrixView), m_bring(button(tr("This Line's Tests First"), "bringTests")),
      m_test(new ElidedLabel), m_switch(button(tr("Switch It Off"), "switchTest")),
      m_reset(button(tr("Reset"), "resetTests")), m_working(new LinkedText("working")),
      m_ranking(new RankedLinesModel(this)), m_list(new ItemList("whatIfRanking", tr("Lines by this formula")))
{
    m_empty->setObjectName("noSpectrum");
    m_empty->setAlignment(Qt::AlignCenter);
    m_files->setObjectName("spectrumFile");
    m_files->setAccessibleName(tr("File"));
    m_files->setSizeAdjustPolicy(QComboBox::AdjustToMinimumContentsLengthWithIcon);
    m_test->setObjectName("chosenTest");
    QPushButton* flip = button(tr("Flip Its Outcome"), "flipTest");
    m_bring->setMinimumWidth(70);
    m_bring->setToolTip(tr("Move the tests that ran the chosen line to the first columns"));
    connect(m_bring, &QPushButton::clicked, this, &SpectrumPage::bringTestsForward);
    QWidget* table = widgetWith(
        column({row({{m_files, 1}, plainLabel(tr("● run by a failing test   ○ by a passing one"), "dim"), m_bring},
                    headerMargins, 12),
                {m_matrix, 1},
                row({plainLabel(tr("What if"), "heading"), {m_test, 1}, flip, m_switch, m_reset}, headerMargins, 8)},
               {}, 0));
    auto* splitter = thinSplitter();
    splitter->addWidget(table);
    splitter->addWidget(makeSide());
    splitter->setStretchFactor(0, 1);
    splitter->setSizes({930, 270});
    m_stack->addWidget(m_empty);
    m_stack->addWidget(splitter);
    setLayout(column({m_stack}));
    passFocus(this, m_files);

    connect(&document, &InvestigationDocument::resultsChanged, this, &SpectrumPage::load);
    connect(&document.selection(), &Selection::locationChanged, this, &SpectrumPage::followSelection);
    connect(&m_loading, &Job::failed, m_empty, &QLabel::setText);
    connect(m_files, &QComboBox::textActivated, this, [this](const QString& path) {
        const Suspect* best = m_document.results()->suspectAt({path, 1}, Level::File);
        m_document.selection().goTo({path, best ? best->focusLine : 1});
    });
    connect(m_matrix, &MatrixView::lineChosen, this, [this](int line) {
        m_document.selection().moveTo({m_table->file, line});
    });
    connect(m_matrix, &MatrixView::columnChosen, this, &SpectrumPage::explain);
    connect(m_matrix, &MatrixView::flipRequested, flip, &QPushButton::click);
    connect(flip, &QPushButton::clicked, this, [this] { alter(true); });
    connect(m_switch, &QPushButton::clicked, this, [this] { alter(false); });
    connect(m_reset, &QPushButton::clicked, this, [this] {
        for (const int test : m_table->whatIf.altered())
            m_table->whatIf.set(test, m_table->whatIf.realStateOf(test));
        rerank();
    });
}

QWidget* SpectrumPage::makeSide()
{
    m_formula->setObjectName("spectrumFormula");
    for (const Formula& formula : formulas())
        m_formula->addItem(formula.name);
    QLabel* label = plainLabel(tr("Formula"), "heading");
    label->setBuddy(m_formula);
    m_working->setAccessibleName(tr("The formula, worked out"));
    m_list->setModel(m_ranking);
    m_list->setEmptyText(tr("With no failing test, no line is suspect."));
    connect(m_formula, &QComboBox::activated, this, [this] {
        rerank();
        // The formula's name heads a column.
        m_matrix->setTable(m_table.get());
        followSelection();
    });
    connect(m_list, &ItemList::rowChosen, this,
            [this](int row) { m_document.selection().goTo(m_ranking->placeAt(row)); });
    return widgetWith(column({row({label, nullptr, m_formula}, headerMargins),
                              {m_working, 1},
                              row({plainLabel(m_list->accessibleName(), "heading")}, headerMargins),
                              {m_list, 1}},
                             {}, 0));
}

void SpectrumPage::showEvent(QShowEvent*)
{
    load();
    followSelection();
}

void SpectrumPage::load()
{
    const auto results = m_document.results();
    if (m_table && results && &m_table->whatIf.bug() == &results->bug())
        return;
    m_loading.cancel();
    adopt(nullptr);
    m_empty->clear();
    if (!results || !isVisible())
        return;
    if (!results->bug().evidence().hasPerTestCoverage())
        return m_empty->setText(tr("A spectrum needs to know which test ran which line. Run Tests records that."));
    m_loading.start([bug = results->sharedBug()](const Task&) { return std::make_shared<SpectrumTable>(bug); },
                    [this](std::shared_ptr<SpectrumTable> table) { adopt(std::move(table)); });
}

void SpectrumPage::adopt(std::shared_ptr<SpectrumTable> table)
{
    const auto old = std::exchange(m_table, std::move(table));
    m_matrix->setTable(m_table.get());
    m_ranking->setTable(m_table.get());
    m_stack->setCurrentIndex(bool(m_table));
    if (!m_table)
        return;
    QStringList files = m_table->whatIf.bug().lines().files();
    files.sort();
    m_files->clear();
    m_files->addItems(files);
    followSelection();
    rerank();
}

void SpectrumPage::followSelection()
{
    if (!m_table || !isVisible())
        return;
    const Location place = m_document.selection().location();
    // A file without coverage has nothing to show here.
    if (const int index = m_files->findText(place.file); index >= 0)
        m_files->setCurrentIndex(index);
    if (m_table->file != m_files->currentText()) {
        m_table->setFile(m_files->currentText());
        m_matrix->setTable(m_table.get());
    }
    if (place.file == m_table->file)
        m_matrix->showLine(place.line);
    explain();
}

void SpectrumPage::bringTestsForward()
{
    const Location place = m_document.selection().location();
    m_table->bringForwardTestsOf(*m_table->whatIf.bug().lines().find(place.file, place.line));
    m_matrix->showFirstTests();
}

void SpectrumPage::alter(bool flips)
{
    if (m_table->tests.empty())
        return;
    WhatIf& whatIf = m_table->whatIf;
    const int test = m_table->tests[m_matrix->column()];
    const bool isOff = whatIf.stateOf(test) == WhatIf::Off;
    const WhatIf::State now = isOff ? whatIf.realStateOf(test) : whatIf.stateOf(test);
    whatIf.set(test, flips ? (now == WhatIf::Failing ? WhatIf::Passing : WhatIf::Failing) : isOff ? now : WhatIf::Off);
    rerank();
}

void SpectrumPage::rerank()
{
    m_ranking->setTable(nullptr);
    m_table->formula = &formulas()[m_formula->currentIndex()];
    m_table->rerank();
    m_ranking->setTable(m_table.get());
    m_matrix->refresh();
    explain();
}

void SpectrumPage::explain()
{
    const bool hasTest = !m_table->tests.empty();
    m_test->setText(hasTest ? m_table->testAt(m_matrix->column()).name : QString());
    m_switch->setText(hasTest && m_table->whatIf.stateOf(m_table->tests[m_matrix->column()]) == WhatIf::Off
                          ? tr("Switch It On")
                          : tr("Switch It Off"));
    m_reset->setEnabled(!m_table->whatIf.altered().isEmpty());

    const Location place = m_document.selection().location();
    const std::optional<LineId> line = m_table->whatIf.bug().lines().find(place.file, place.line);
    m_bring->setEnabled(line.has_value());
    const WhatIf::Line* ranked = line ? m_table->rankedAs(*line) : nullptr;
    m_list->markRow(ranked ? int(ranked - m_table->ranking.data()) : -1);
    const Formula& formula = *m_table->formula;
    RichText page;
    if (line) {
        const Counts counts = m_table->whatIf.counts(*line);
        const std::array values = valuesOfCounts(counts);
        QStringList rows;
        for (const QString name : {"ef", "ep", "nf", "np"})
            rows << name + " = " + grouped(values[rows.size()]) + ": " + meaningsOfCounts()[rows.size()];
        page.title(linkTo(place).text);
        page.code(QString(formula.spelled) + "\n= " + formula.withNumbers(counts) +
                  (ranked ? "\n= " + formatScore(ranked->score) : QString()));
        for (const QString& row : std::as_const(rows))
            page.note(row);
        if (!ranked)
            page.paragraph(tr("No failing test ran this line, so it scores 0 by every formula."));
        else if (counts.passingRuns == 0 && (&formula == findFormula("dstar")       ? values[2]
                                             : &formula == findFormula("tarantula") ? values[3]
                                                                                    : 1) == 0)
            page.paragraph(tr("This would divide by zero, so the line gets the highest score there is."));
    } else {
        page.code(formula.spelled);
        page.note(tr("Choose a line with counts to see the formula worked out."));
    }
    if (const int altered = int(m_table->whatIf.altered().size()))
        page.warning(tr("%n test(s) altered, on this page only.", nullptr, altered));
    m_working->setPage(page);
}

} // namespace faultline
