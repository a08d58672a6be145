#include "memory/MemoryPage.h"

#include "common/Banner.h"
#include "common/Widgets.h"
#include "investigation/EntryDrafts.h"
#include "memory/EntriesPane.h"
#include "memory/EntryList.h"
#include "memory/HistoryDialog.h"
#include "memory/MemoryWorkBar.h"
#include "memory/SolvedPane.h"
#include "memory/SummariesPane.h"
#include "session/Session.h"
#include "support/Text.h"
#include "workflows/LearnEntries.h"

#include <QAction>
#include <QLineEdit>
#include <QStackedWidget>
#include <QTabBar>

namespace faultline {
namespace {

MemoryWork::Outcome learnFor(const LearnRequest& request, const std::function<void(bool)>& done, const Task& task)
{
    const LearnResult result = learnEntries(request, task);
    if (!result.isFinished)
        return {Tr::tr("It has stopped. Start takes it up from here."), result.transcript};
    return {result.summary() + ' ' + result.problems.value(0), result.transcript,
            [done, hasProposals = !result.proposed.isEmpty()] { done(hasProposals); }};
}

} // namespace

MemoryPage::MemoryPage(Session& session)
    : m_memory(session.memory), m_tabs(new QTabBar), m_project(new ElidedLabel("dim", Qt::ElideLeft)),
      m_problems(new Banner("memoryProblems")),
      m_workBar(new MemoryWorkBar(session.document, session.memory, session.modelAccess)),
      m_entries(new EntriesPane(m_memory, *m_workBar)), m_solved(new SolvedPane(m_memory, *m_workBar)),
      m_panes(new QStackedWidget), m_undo(addHistoryButton("undoMemory", QKeySequence::Undo, &MemoryDocument::undo)),
      m_redo(addHistoryButton("redoMemory", QKeySequence::Redo, &MemoryDocument::redo)),
      m_new(button(tr("New Entry"), "newEntry")), m_history(button(tr("Find Past Bugs…"), "findPastBugs")),
      m_learn(button(tr("Learn…"), "learn"))
{
    m_tabs->setObjectName("memoryTabs");
    m_tabs->setDrawBase(false);
    m_tabs->setUsesScrollButtons(false);
    for (QWidget* pane : std::initializer_list<QWidget*>{
             m_entries, m_solved, new SummariesPane(session.document, session.memory, session.modelAccess)}) {
        m_panes->addWidget(pane);
        m_tabs->addTab({});
    }
    m_new->setShortcut(QKeySequence::New);
    m_new->setToolTip(tr("Write an entry by hand (Ctrl+N)"));
    m_history->setToolTip(tr("Turn the fixes in the project's git history into solved bugs"));
    m_learn->setShortcut(Qt::CTRL | Qt::SHIFT | Qt::Key_L);
    m_learn->setToolTip(tr("Have entries proposed from the solved bugs (Ctrl+Shift+L)"));
    // In large type their text gives way, so that the window still fits a projector.
    for (QPushButton* each : {m_undo, m_redo, m_history})
        each->setMinimumWidth(70);
    auto* header = new QFrame;
    header->setObjectName("memoryHeader");
    header->setLayout(row({m_tabs, {m_project, 1}, m_undo, m_redo, m_new, m_history, m_learn}, {0, 0, 8, 0}));
    m_project->setAlignment(Qt::AlignCenter);
    setLayout(column({header, m_problems, m_workBar, {m_panes, 1}}, {}, 0));
    passFocus(this, m_panes);

    connect(m_tabs, &QTabBar::currentChanged, this, [this](int tab) { m_panes->setCurrentIndex(tab); });
    connect(m_new, &QPushButton::clicked, this, [this] {
        m_tabs->setCurrentIndex(EntriesTab);
        m_entries->writeNew({PromptStep::Confirmation});
    });
    connect(m_history, &QPushButton::clicked, this, &MemoryPage::askForHistory);
    connect(m_learn, &QPushButton::clicked, this, &MemoryPage::learn);
    connect(m_solved, &SolvedPane::entryRequested, this,
            [this](const SolvedRecord& record) { writeEntry(draftOnSolved(record), {record.id}); });
    connect(m_entries, &EntriesPane::bugRequested, this, &MemoryPage::reveal);
    for (const auto changed : {&MemoryDocument::opened, &MemoryDocument::entriesChanged, &MemoryDocument::solvedChanged,
                               &MemoryDocument::historyChanged})
        connect(&m_memory, changed, this, &MemoryPage::refresh);
    refresh();
}

QPushButton* MemoryPage::addHistoryButton(const char* name, QKeySequence::StandardKey keys,
                                          void (MemoryDocument::*go)())
{
    QPushButton* made = button({}, name);
    connect(made, &QPushButton::clicked, &m_memory, go);
    QAction* action = addAction(QString(), &m_memory, go);
    action->setShortcuts(keys);
    action->setShortcutContext(Qt::WidgetWithChildrenShortcut);
    made->setToolTip(action->shortcut().toString(QKeySequence::NativeText));
    return made;
}

void MemoryPage::refresh()
{
    m_tabs->setTabText(EntriesTab, tr("Entries (%1)").arg(grouped(m_memory.entries().size())));
    const QString solved = grouped(m_memory.solved().size());
    m_tabs->setTabText(
        SolvedTab, m_memory.proven().isEmpty()
                       ? tr("Solved bugs (%1)").arg(solved)
                       : tr("Solved bugs (%1, and %n to record)", nullptr, int(m_memory.proven().size())).arg(solved));
    m_tabs->setTabText(SummariesTab, tr("Summaries"));
    m_project->setText(m_memory.folder());
    m_undo->setText(tr("Undo %1").arg(m_memory.undoTitle()).trimmed());
    m_undo->setEnabled(!m_memory.undoTitle().isEmpty());
    m_redo->setText(tr("Redo %1").arg(m_memory.redoTitle()).trimmed());
    m_redo->setEnabled(!m_memory.redoTitle().isEmpty());
    m_learn->setEnabled(!m_memory.solved().isEmpty());
    showProblems();
}

void MemoryPage::showProblems()
{
    QStringList problems = m_memory.problems();
    problems.replaceInStrings(m_memory.folder() + '/', QString());
    if (problems.size() > 4)
        problems = problems.mid(0, 3) << tr("and %1 more").arg(problems.size() - 3);
    if (problems.join('\n') == m_problemsTold)
        return;
    m_problemsTold = problems.join('\n');
    if (problems.isEmpty())
        m_problems->hide();
    else
        m_problems->tell(Banner::Failure, m_problemsTold);
}

void MemoryPage::learn()
{
    const int count = int(m_memory.solved().size());
    const auto done = [this](bool hasProposals) {
        if (!hasProposals)
            return;
        m_memory.reload([this] {
            m_tabs->setCurrentIndex(EntriesTab);
            m_entries->list().showQueue();
            if (isVisible() && m_entries->list().isEnabled())
                setFocus();
        });
    };
    m_workBar->offer({MemoryWork::Learning, tr("Learn from %n solved bug(s)", nullptr, count),
                      [count](const Profile& profile, LearningSchedule schedule) {
                          return estimateLearning(profile, schedule, count);
                      },
                      [folder = m_memory.folder(), done](const std::shared_ptr<Conversation>& conversation,
                                                         LearningSchedule schedule, const Task& task) {
                          return learnFor({folder, schedule, conversation}, done, task);
                      }});
}

void MemoryPage::askForHistory()
{
    auto* dialog = new HistoryDialog(m_memory.folder(), this);
    connect(dialog, &QDialog::accepted, this, [this, dialog] {
        m_tabs->setCurrentIndex(SolvedTab);
        m_workBar->offer(dialog->work());
    });
    dialog->open();
}

void MemoryPage::writeEntry(const Advice& draft, const QStringList& fromBugs)
{
    m_tabs->setCurrentIndex(EntriesTab);
    if (!m_entries->writeNew(draft, fromBugs))
        m_problems->tell(Banner::Notice, tr("Another entry is being edited. Save or discard it first."),
                         tr("Write the New One"), [this, draft, fromBugs] { writeEntry(draft, fromBugs); });
}

void MemoryPage::reveal(const QString& id)
{
    if (m_memory.entry(id)) {
        m_tabs->setCurrentIndex(EntriesTab);
        m_entries->list().choose(id);
    } else if (std::ranges::count(m_memory.solved(), id, &SolvedRecord::id)) {
        m_tabs->setCurrentIndex(SolvedTab);
        m_solved->choose(id);
    } else {
        m_problems->tell(Banner::Notice,
                         tr("%1 is not in your copy of this project's memory. It may never have been shared.").arg(id));
    }
    setFocus();
}

void MemoryPage::focusSearch()
{
    m_panes->currentWidget()
        ->findChild<QLineEdit*>(std::array{"entrySearch", "solvedSearch", "summaryFilter"}[m_tabs->currentIndex()])
        ->setFocus(Qt::ShortcutFocusReason);
}

} // namespace faultline
