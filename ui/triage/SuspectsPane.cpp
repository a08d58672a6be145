#include "triage/SuspectsPane.h"

#include "common/ItemList.h"
#include "common/Widgets.h"
#include "session/InvestigationDocument.h"
#include "session/StageController.h"
#include "session/TriageController.h"
#include "stages/DismissMenu.h"
#include "triage/ChangesButton.h"
#include "triage/SuspectListModel.h"

#include <QComboBox>
#include <QKeyEvent>
#include <QLineEdit>
#include <QScrollBar>

namespace faultline {

SuspectsPane::SuspectsPane(InvestigationDocument& document, StageController& stages, TriageController& triage)
    : m_document(document), m_stages(stages), m_level(new QComboBox), m_filter(new QLineEdit),
      m_onlyChanged(new ChangesButton(document, stages)),
      m_stale(wrappedLabel(tr("Out of date until you finish the ranking (F5)."), "dim")),
      m_meaning(new ElidedLabel("dim", Qt::ElideRight)), m_model(new SuspectListModel(this)),
      m_list(new ItemList("suspectList", tr("Suspects")))
{
    m_level->setObjectName("levelChoice");
    m_level->setAccessibleName(tr("Level"));
    m_level->addItems({tr("Methods"), tr("Lines"), tr("Classes"), tr("Files")});
    setUpSearchField(m_filter, "suspectFilter", tr("Filter suspects"), tr("Filter (Ctrl+F)"));
    m_filter->installEventFilter(this);
    m_stale->setObjectName("staleNotice");
    m_meaning->setObjectName("scoreMeaning");
    m_list->setModel(m_model);
    m_list->setContextMenuPolicy(Qt::ActionsContextMenu);
    m_list->addActions((new DismissMenu(document, triage, this))->actions());
    setLayout(column({column({row({plainLabel(tr("Suspects"), "heading"), {m_meaning, 1}, m_level}),
                              row({m_filter, m_onlyChanged}), m_stale},
                             headerMargins),
                      m_list},
                     {}, 0));
    passFocus(this, m_list);

    Selection& selection = document.selection();
    connect(&document, &InvestigationDocument::resultsChanged, this, [this] {
        const int position = m_list->verticalScrollBar()->value();
        refill();
        m_list->verticalScrollBar()->setValue(position);
    });
    connect(&stages, &StageController::stateChanged, this, &SuspectsPane::showState);
    connect(&selection, &Selection::levelChanged, this, &SuspectsPane::refill);
    connect(&selection, &Selection::locationChanged, this, &SuspectsPane::followSelection);
    connect(&document, &InvestigationDocument::opened, m_filter, [this, &document] {
        if (!document.opening().continuesRun)
            m_filter->clear();
    });
    connect(m_filter, &QLineEdit::textChanged, this, &SuspectsPane::refill);
    connect(m_onlyChanged, &QToolButton::toggled, this, &SuspectsPane::refill);
    connect(m_level, &QComboBox::activated, this, [this](int level) {
        m_document.selection().setLevel(Level(level));
        m_list->scrollToTop();
        m_list->setCurrentIndex({});
        step(1);
    });
    connect(m_list, &ItemList::rowChosen, this, [this](int row) {
        m_document.selection().goTo(m_document.results()->placeToShow(m_model->suspectAt(row)));
        Q_EMIT suspectChosen();
    });
    connect(m_list, &ItemList::rowActivated, this, &SuspectsPane::suspectActivated);
}

void SuspectsPane::focusFilter()
{
    m_filter->setFocus();
    m_filter->selectAll();
}

void SuspectsPane::scrollToChosen()
{
    m_list->scrollTo(m_list->currentIndex());
}

void SuspectsPane::step(int direction)
{
    m_list->step(direction);
}

void SuspectsPane::refill()
{
    const Level level = m_document.selection().level();
    m_level->setCurrentIndex(int(level));
    m_model->setSuspects(m_document.results(), {level, m_filter->text(), m_onlyChanged->isChecked()});
    followSelection();
    m_list->scrollToTop();
    showState();
}

void SuspectsPane::showState()
{
    const auto results = m_document.results();
    const bool isRunning = m_stages.runningStage().has_value();
    m_stale->setVisible(results && !isRunning && !m_document.investigation()->isFresh(Stage::Confirmation));
    const Level level = m_document.selection().level();
    const ScoreScale scale = results ? results->scale(level) : ScoreScale();
    m_meaning->setText(!scale.hasNumbers()   ? QString()
                       : level > Level::Line ? tr("by best method")
                       : scale.formula()     ? tr("by %1").arg(scale.title())
                                             : tr("by chance of the bug"));
    if (!results)
        m_list->setEmptyText(isRunning ? tr("Ranking…") : tr("Finish the ranking (F5) to see the suspects."));
    else if (const QString why = m_document.investigation()->whyNoSuspects(); !why.isEmpty())
        m_list->setEmptyText(why);
    else if (m_onlyChanged->isChecked() && m_filter->text().isEmpty())
        m_list->setEmptyText(
            tr("No suspect has recent changes in git. The arrow beside Changed compares with an earlier commit."));
    else
        m_list->setEmptyText(m_filter->text().isEmpty() ? tr("Nothing at this level. Try lines.")
                                                        : tr("No suspect matches the filter."));
}

void SuspectsPane::followSelection()
{
    const Selection& selection = m_document.selection();
    if (const auto results = m_document.results())
        m_list->markRow(m_model->rowOf(results->suspectAt(selection.location(), selection.level())));
}

bool SuspectsPane::eventFilter(QObject* watched, QEvent* event)
{
    const int key = event->type() == QEvent::KeyPress ? static_cast<QKeyEvent*>(event)->key() : 0;
    if (key == Qt::Key_Down || key == Qt::Key_Up)
        step(key == Qt::Key_Down ? 1 : -1);
    else if (key == Qt::Key_Return || key == Qt::Key_Enter)
        Q_EMIT suspectActivated();
    else if (key == Qt::Key_Escape)
        m_filter->clear();
    else
        return QWidget::eventFilter(watched, event);
    return true;
}

} // namespace faultline
