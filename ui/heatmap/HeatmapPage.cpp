#include "heatmap/HeatmapPage.h"

#include "common/ItemList.h"
#include "common/Widgets.h"
#include "heatmap/Treemap.h"
#include "session/InvestigationDocument.h"
#include "support/Text.h"
#include "theme/Colours.h"
#include "triage/HeatMarks.h"
#include "triage/SourcePreview.h"
#include "triage/SuspectListModel.h"

#include <QButtonGroup>
#include <QHeaderView>
#include <QSplitter>
#include <QToolButton>

namespace faultline {

HeatmapPage::HeatmapPage(InvestigationDocument& document)
    : m_document(document), m_trail(row({}, {}, 2)), m_views(new QButtonGroup(this)), m_map(new Treemap),
      m_legend(new Legend), m_leaders(new SuspectListModel(this)),
      m_list(new ItemList("heatmapLeaders", tr("The leading suspects"), ItemList::OneLine)),
      m_path(new ElidedLabel("heading")), m_source(new SourcePreview)
{
    m_path->setObjectName("tilePath");
    m_source->setObjectName("tileSource");
    QPushButton* open = button(tr("Open in Triage"), "openInTriage");
    auto* splitter = thinSplitter();
    splitter->addWidget(makeMapSide());
    splitter->addWidget(widgetWith(column({row({{m_path, 1}, open}, {10, 6, 8, 6}), {m_source, 1}}, {}, 0)));
    splitter->setSizes({6000, 5000});
    setLayout(column({splitter}));
    passFocus(this, m_map);

    Selection& selection = document.selection();
    connect(open, &QPushButton::clicked, this, &HeatmapPage::sourceRequested);
    connect(&document, &InvestigationDocument::resultsChanged, this, &HeatmapPage::load);
    connect(&selection, &Selection::locationChanged, this, &HeatmapPage::followSelection);
    connect(m_views, &QButtonGroup::idClicked, this, &HeatmapPage::showView);
    connect(m_map, &Treemap::zoomed, this, &HeatmapPage::showTrail);
    connect(m_map, &Treemap::chosen, &selection, &Selection::goTo);
    connect(m_map, &Treemap::opened, this, [this, &selection](const Location& location) {
        selection.goTo(location);
        Q_EMIT sourceRequested();
    });
    connect(m_source, &SourcePreview::lineChosen, this, [this, &selection] {
        if (m_source->place().isValid())
            selection.moveTo(m_source->place());
    });
    connect(m_list, &ItemList::rowChosen, this,
            [this, &selection](int row) { selection.goTo(m_leaders->suspectAt(row).place()); });
    connect(m_list, &ItemList::rowActivated, this, &HeatmapPage::sourceRequested);
}

QWidget* HeatmapPage::makeMapSide()
{
    const std::pair<QString, QString> views[] = {
        {tr("Suspects"), tr("Only the code that the failing tests reach. The five leaders are enlarged.")},
        {tr("Whole Project"), tr("All of the project's source, coloured by suspicion")},
        {tr("Coverage"), tr("All of the project's source, coloured by how much of it ran")}};
    QBoxLayout* header = row({}, {6, 6, 6, 6}, 2);
    for (int view = 0; const auto& [name, hint] : views) {
        auto* choice = new QToolButton;
        choice->setObjectName(QString("mapView%1").arg(view));
        choice->setText(name);
        choice->setToolTip(hint);
        choice->setCheckable(true);
        choice->setChecked(view == Treemap::Suspects);
        m_views->addButton(choice, view++);
        header->addWidget(choice);
    }
    header->addLayout(row({nullptr, m_trail}));
    const QString help =
        tr("Size is the amount of code. Click to read; double-click to zoom in, right-click to zoom out.");
    auto* status = new ElidedLabel("dim");
    status->setText(help);
    connect(m_map, &Treemap::pointedAt, status,
            [status, help](const QString& text) { status->setText(text.isEmpty() ? help : text); });
    m_list->setModel(m_leaders);
    m_list->setSizeAdjustPolicy(QAbstractScrollArea::AdjustToContents);
    m_list->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Maximum);
    m_list->setVerticalScrollBarPolicy(Qt::ScrollBarAlwaysOff);
    return widgetWith(column({header, {m_map, 1}, m_legend, row({{status, 1}}, {10, 0, 8, 6}), m_list}, {}, 0));
}

void HeatmapPage::showEvent(QShowEvent*)
{
    load();
}

void HeatmapPage::load()
{
    // While it is hidden it holds nothing, and costs no time.
    const auto results = isVisible() ? m_document.results() : nullptr;
    m_map->setResults(results);
    m_leaders->setSuspects(results, {.leaders = Results::leaderCount});
    m_list->updateGeometry();
    m_source->setResults(results, true);
    if (results && results->mapOfSuspects.children.empty() && m_views->checkedId() == Treemap::Suspects)
        m_views->button(Treemap::Coverage)->setChecked(true);
    showView();
    followSelection();
}

void HeatmapPage::followSelection()
{
    if (!isVisible() || !m_document.results())
        return;
    const Location place = m_document.selection().location();
    m_map->setMarked(place);
    m_path->setText(place.file);
    m_list->showRow(m_leaders->rowOf(m_document.results()->suspectAt(place, Level::Method)));
    if (m_source->place() != place)
        m_source->showPlace(place);
}

void HeatmapPage::showTrail()
{
    while (const std::unique_ptr<QLayoutItem> item{m_trail->takeAt(0)}) {
        item->widget()->hide();
        item->widget()->deleteLater();
    }
    for (int depth = 0; depth < int(m_map->trail().size()); ++depth) {
        auto* crumb = new QToolButton;
        crumb->setText(fontMetrics().elidedText(m_map->trail()[depth]->name, Qt::ElideMiddle, 220).replace('&', "&&"));
        connect(crumb, &QToolButton::clicked, this, [this, depth] {
            m_map->setFocus();
            m_map->zoomOutTo(depth);
        });
        if (depth > 0)
            m_trail->addWidget(plainLabel("›", "dim"));
        m_trail->addWidget(crumb);
    }
}

void HeatmapPage::showView()
{
    const auto view = Treemap::View(m_views->checkedId());
    m_map->setView(view);
    Legend::Key key{colours::coverage, tr("Lines known to have run: %1").arg(percent(0)), percent(1)};
    if (view != Treemap::Coverage)
        key = heatKeyOf(m_document.results() ? m_document.results()->scale(Level::Method) : ScoreScale());
    if (view == Treemap::WholeProject)
        key.swatches.emplaceBack(Legend::Cleared, tr("No suspect"));
    if (view != Treemap::Suspects)
        key.swatches.emplaceBack(Legend::Hatched, tr("No data"));
    m_legend->setKey(key);
}

} // namespace faultline
