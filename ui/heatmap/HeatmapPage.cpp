#include "heatmap/HeatmapPage.h"

#include "common/Legend.h"
#include "common/Widgets.h"
#include "heatmap/Treemap.h"
#include "investigation/exports/EvidenceText.h"
#include "session/InvestigationDocument.h"
#include "support/Text.h"
#include "theme/Colours.h"

#include <QComboBox>
#include <QToolButton>

namespace faultline {

HeatmapPage::HeatmapPage(InvestigationDocument& document)
    : m_document(document), m_trail(row({}, {}, 2)), m_colouring(new QComboBox), m_map(new Treemap),
      m_legend(new Legend)
{
    m_colouring->setObjectName("colouringChoice");
    m_colouring->addItems({tr("Suspicion"), tr("Coverage")});
    auto* colourLabel = plainLabel(tr("Colour by"));
    colourLabel->setBuddy(m_colouring);
    const QString help = tr("Click or Enter zooms in and opens; right-click or Backspace zooms out.");
    auto* status = new ElidedLabel("dim");
    status->setText(help);
    status->setAlignment(Qt::AlignRight | Qt::AlignVCenter);
    setLayout(column({row({m_trail, nullptr, colourLabel, m_colouring}, {6, 6, 6, 6}),
                      {m_map, 1},
                      row({{m_legend, 1}, {status, 1}}, {0, 2, 8, 2})},
                     {}, 0));
    passFocus(this, m_map);

    connect(&document, &InvestigationDocument::resultsChanged, this, [this] {
        m_map->setResults(m_document.results());
        showColouring();
    });
    connect(&document.selection(), &Selection::locationChanged, this,
            [this] { m_map->setMarked(m_document.selection().location()); });
    connect(m_colouring, &QComboBox::currentIndexChanged, this, &HeatmapPage::showColouring);
    connect(m_map, &Treemap::zoomed, this, &HeatmapPage::showTrail);
    connect(m_map, &Treemap::pointedAt, status,
            [status, help](const QString& text) { status->setText(text.isEmpty() ? help : text); });
    connect(m_map, &Treemap::opened, this, [this](const Location& location) {
        m_document.selection().goTo(location);
        Q_EMIT sourceRequested();
    });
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

void HeatmapPage::showColouring()
{
    const auto colouring = Treemap::Colouring(m_colouring->currentIndex());
    m_map->setColouring(colouring);
    const HeatScale scale = m_document.results() ? m_document.results()->scale(Level::Method) : HeatScale();
    const std::pair noData(Legend::Hatched, tr("No data"));
    if (colouring == Treemap::ByCoverage)
        m_legend->setKey({colours::coverage, tr("Lines known to have run: %1").arg(percent(0)), percent(1), {noData}});
    else
        m_legend->setKey({colours::heat,
                          tr("Best score: %1").arg(formatScore(scale.scoreOf(0))),
                          formatScore(scale.top),
                          {{Legend::Cleared, tr("No suspect")}, noData}});
}

} // namespace faultline
