#include "Pages.h"

#include "common/Widgets.h"
#include "heatmap/HeatmapPage.h"
#include "insights/InsightsPage.h"
#include "memory/MemoryPage.h"
#include "profiles/ModelsPage.h"
#include "session/Session.h"
#include "spectrum/SpectrumPage.h"
#include "stages/Stepper.h"
#include "teaching/HomeworkPage.h"
#include "teaching/ReadingPage.h"
#include "theme/Theme.h"
#include "triage/SuspectsPane.h"
#include "triage/TriagePage.h"
#include "welcome/WelcomePage.h"

#include <QActionGroup>
#include <QMenu>
#include <QToolBar>

namespace faultline {

using enum PageId;

namespace {

constexpr std::array pagesWithRanking = {Triage, Heatmap, Spectrum, Insights};

} // namespace

Pages::Pages(Session& session)
    : m_session(session), m_welcome(new WelcomePage(session.autosaver, session.imports)),
      m_triage(new TriagePage(session)), m_memory(new MemoryPage(session)), m_reading(new ReadingPage),
      m_actions(new QActionGroup(this))
{
    auto* heatmap = new HeatmapPage(session.document);
    auto* insights = new InsightsPage(session.document, session.memory, session.status);
    auto* models = new ModelsPage(session.document, session.modelAccess, session.stages);
    for (QWidget* page :
         std::initializer_list<QWidget*>{m_welcome, m_triage, heatmap, new SpectrumPage(session.document), m_memory,
                                         insights, models, new HomeworkPage(session.homework), m_reading})
        addWidget(page);

    connect(heatmap, &HeatmapPage::sourceRequested, this, [this] { showPage(Triage); });
    connect(models, &ModelsPage::modelUsed, this, [this] { showPage(Triage); });
    connect(insights, &InsightsPage::stageRequested, this, &Pages::showStage);
    connect(insights, &InsightsPage::memoryRequested, this, [this] { showPage(Memory); });
    connect(&session.document, &InvestigationDocument::opened, this, [this] {
        if (!m_session.document.opening().continuesRun)
            showPage(Triage);
    });
    connect(&session.document.selection(), &Selection::memoryRequested, this, [this](const QString& id) {
        m_session.memory.open(m_session.document.projectFolder(), [this, id] {
            showPage(Memory);
            m_memory->reveal(id);
        });
    });
    connect(&session.document, &InvestigationDocument::draftRequested, this, [this](const Advice& draft) {
        m_session.memory.open(m_session.document.projectFolder(), [this, draft] {
            showPage(Memory);
            m_memory->writeEntry(draft);
        });
    });
    connect(&session.homework, &HomeworkDocument::opened, this, [this] {
        m_actions->actions()[int(Exercises)]->setVisible(true);
        showPage(Exercises);
    });
    connect(&session.memory, &MemoryDocument::opened, this,
            [this] { m_actions->actions()[int(Memory)]->setEnabled(true); });
}

QToolBar* Pages::addNavigation(QMenu* menu)
{
    auto* bar = new QToolBar;
    bar->setObjectName("navigation");
    bar->setMovable(false);
    bar->setMinimumWidth(88);
    bar->setToolButtonStyle(Qt::ToolButtonTextUnderIcon);
    const std::pair<const char*, QString> pages[] = {{"home", tr("&Start")},      {"triage", tr("&Triage")},
                                                     {"heatmap", tr("&Heatmap")}, {"spectrum", tr("Spe&ctrum")},
                                                     {"memory", tr("&Memory")},   {"insights", tr("&Insights")},
                                                     {"models", tr("M&odels")},   {"homework", tr("Home&work")}};
    for (int page = 0; page < int(std::size(pages)); ++page) {
        QAction* action =
            menu->addAction(themedIcon(pages[page].first), pages[page].second, Qt::CTRL | Qt::Key(Qt::Key_1 + page),
                            this, [this, page] { showPage(PageId(page)); });
        action->setIconText(withoutAccessKey(action->text()));
        action->setToolTip(action->iconText() + " (" + action->shortcut().toString(QKeySequence::NativeText) + ')');
        action->setObjectName(QString("page%1").arg(page));
        action->setCheckable(true);
        action->setVisible(page != int(Exercises));
        bar->addAction(m_actions->addAction(action));
        if (page >= int(Triage) && page <= int(Memory))
            needingInvestigation(action, m_session.document);
    }
    return bar;
}

void Pages::showPage(PageId page)
{
    if (m_hidesAnswer && std::ranges::count(pagesWithRanking, page) > 0)
        page = Reading;
    setCurrentIndex(int(page));
    currentWidget()->setFocus();
    for (int index = 0; QAction * action : m_actions->actions())
        action->setChecked(index++ == int(page));
}

void Pages::showStage(Stage stage)
{
    showPage(Triage);
    m_triage->stepper().showStage(stage);
    m_triage->suspects().scrollToChosen();
}

void Pages::setAnswerHidden(bool isHidden)
{
    if (std::exchange(m_hidesAnswer, isHidden) == isHidden)
        return;
    for (const PageId page : pagesWithRanking)
        m_actions->actions()[int(page)]->setEnabled(!isHidden);
}

} // namespace faultline
