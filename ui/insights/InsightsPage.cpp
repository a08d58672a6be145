#include "insights/InsightsPage.h"

#include "common/Browse.h"
#include "common/ItemList.h"
#include "common/RowsModel.h"
#include "common/Widgets.h"
#include "insights/PlotView.h"
#include "session/InvestigationDocument.h"
#include "session/MemoryDocument.h"
#include "session/WorkStatus.h"
#include "support/Files.h"

#include <QBuffer>
#include <QHeaderView>
#include <QPushButton>
#include <QSplitter>
#include <QStandardItemModel>

namespace faultline {

InsightsPage::InsightsPage(InvestigationDocument& document, MemoryDocument& memory, WorkStatus& status)
    : m_document(document), m_memory(memory), m_list(new ItemList("chartList", tr("Charts"))),
      m_note(wrappedLabel({}, "dim")), m_open(button(tr("Open Runs…"), "openRuns")),
      m_save(button(tr("Save the Chart…"), "saveChart")), m_view(new PlotView), m_values(new QStandardItemModel(this)),
      m_table(new QTableView)
{
    auto* charts = new RowsModel(this);
    charts->setRows({{tr("Formulas"), tr("Side by side")},
                     {tr("Funnel"), tr("What condensation keeps")},
                     {tr("Ranks"), tr("Through the stages")},
                     {tr("Time"), tr("For each stage")},
                     {tr("Cost"), tr("Tokens and money")},
                     {tr("Memory"), tr("Accuracy on solved bugs")},
                     {tr("Evaluations"), tr("Saved runs of evaluate")}});
    m_list->setModel(charts);
    m_note->setObjectName("chartNote");
    m_table->setObjectName("chartValues");
    m_table->setAccessibleName(tr("The chart's values"));
    m_table->setModel(m_values);
    m_table->setFrameShape(QFrame::NoFrame);
    m_table->setEditTriggers(QTableView::NoEditTriggers);
    m_table->setTabKeyNavigation(false);
    m_table->setSizeAdjustPolicy(QTableView::AdjustToContents);
    m_table->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Maximum);
    m_table->horizontalHeader()->setSectionResizeMode(QHeaderView::Stretch);
    m_table->verticalHeader()->setSectionResizeMode(QHeaderView::ResizeToContents);
    auto* splitter = thinSplitter();
    splitter->addWidget(m_list);
    splitter->addWidget(
        widgetWith(column({row({{m_note, 1}, m_open, m_save}, headerMargins), {m_view, 1}, m_table}, {}, 0)));
    splitter->setStretchFactor(1, 1);
    splitter->setSizes({220, 980});
    setLayout(column({splitter}));
    passFocus(this, m_list);
    m_list->showRow(m_chart);

    const auto forgetBugs = [this] {
        m_replays.reset();
        refresh();
    };
    connect(&document, &InvestigationDocument::resultsChanged, this, &InsightsPage::refresh);
    connect(&memory, &MemoryDocument::entriesChanged, this, &InsightsPage::refresh);
    connect(&memory, &MemoryDocument::solvedChanged, this, forgetBugs);
    connect(&memory, &MemoryDocument::opened, this, forgetBugs);
    connect(&m_job, &Job::progressed, m_note, &QLabel::setText);
    connect(&m_job, &Job::failed, this, [this](const QString& message) { present({message}); });
    connect(&m_writing, &WriteQueue::failed, &status, &WorkStatus::failed);
    connect(m_list, &ItemList::rowChosen, this, [this](int row) { showChart(Chart(row)); });
    connect(m_view, &PlotView::valueClicked, this, &InsightsPage::navigate);
    connect(m_table, &QTableView::activated, this,
            [this](const QModelIndex& index) { navigate(index.row(), index.column()); });
    connect(m_save, &QPushButton::clicked, this, &InsightsPage::askToSave);
    connect(m_open, &QPushButton::clicked, this, [this] {
        browse(this, QFileDialog::ExistingFiles, tr("Saved Runs"), {}, [this](const QStringList& paths) {
            m_runs = paths;
            refresh();
        });
    });
}

void InsightsPage::showChart(Chart chart)
{
    if (std::exchange(m_chart, chart) == chart)
        return;
    m_list->showRow(chart);
    present({});
    refresh();
}

void InsightsPage::showEvent(QShowEvent*)
{
    refresh();
}

void InsightsPage::refresh()
{
    m_job.cancel();
    if (!isVisible())
        return;
    const auto show = [this](Plot plot) { present(std::move(plot)); };
    const MemoryDocument& memory = m_memory;
    if (m_chart == Runs)
        return m_job.start([paths = m_runs](const Task&) { return plotEvaluations(paths); }, show);
    if (m_chart == Memory && m_replays)
        return m_job.start([replays = *m_replays, entries = memory.entries()](
                               const Task& task) { return plotMemory(replays, entries, task); },
                           show);
    if (m_chart == Memory && !memory.folder().isEmpty()) {
        return m_job.start(
            [folder = memory.folder()](const Task& task) {
                QStringList unread;
                return replaysOf(solvedBugsOf(folder, unread), nullptr, unread, task);
            },
            [this](Replays replays) {
                m_replays = std::move(replays);
                refresh();
            });
    }
    if (!m_document.results())
        return present({tr("This chart needs an investigation.")});
    const Suspect* suspect = m_document.chosenSuspect();
    m_job.start(
        [investigation = *m_document.investigation(), chart = m_chart,
         chosen = suspect && suspect->score > 0 ? suspect->method : MethodRef()](const Task& task) mutable {
            investigation.catchUp(task);
            switch (chart) {
            case Formulas:
                return plotFormulas(investigation, chosen);
            case Stages:
                return plotStages(investigation, chosen);
            case Funnel:
                return plotFunnel(investigation);
            case Time:
                return plotTime(investigation);
            default:
                return plotCost(investigation);
            }
        },
        show);
}

void InsightsPage::present(Plot plot)
{
    m_note->setText(plot.note);
    m_open->setVisible(m_chart == Runs);
    m_save->setEnabled(!plot.series.isEmpty());
    m_table->setVisible(!plot.series.isEmpty());
    m_values->clear();
    QStringList names;
    for (const Plot::Series& series : std::as_const(plot.series)) {
        QList<QStandardItem*> cells;
        for (const double value : series.values) {
            cells << new QStandardItem(QLocale().toString(value, 'f', plot.decimals));
            cells.last()->setTextAlignment(Qt::AlignCenter);
        }
        m_values->appendRow(cells);
        names << series.link.text;
    }
    m_values->setHorizontalHeaderLabels(plot.categories);
    m_values->setVerticalHeaderLabels(names);
    const QModelIndex row = m_list->model()->index(m_chart, 0);
    m_view->setPlot(row.data().toString() + " · " + row.data(ItemList::DetailRole).toString(), std::move(plot));
}

void InsightsPage::navigate(int series, int category)
{
    const Plot plot = m_view->plot();
    const Location& place = plot.series[series].link.location;
    if (place.isValid())
        m_document.selection().goTo(place);
    if (m_chart == Memory)
        Q_EMIT memoryRequested();
    else if (m_chart != Runs)
        Q_EMIT stageRequested(plot.stages.value(category, Stage::Confirmation));
}

void InsightsPage::askToSave()
{
    browseToSave(
        this, tr("Save the Chart"), m_list->currentIndex().data().toString(),
        {tr("PNG picture") + " (*.png)", tr("SVG drawing") + " (*.svg)"}, [this](const QString& path, int isSvg) {
            m_writing.add(
                [path, svg = isSvg ? m_view->asSvg() : QByteArray(), image = isSvg ? QImage() : m_view->asImage()] {
                    QBuffer png;
                    writeAtomically(path, image.save(&png, "PNG") ? png.data() : svg);
                },
                [] {});
        });
}

} // namespace faultline
