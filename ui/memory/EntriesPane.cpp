#include "memory/EntriesPane.h"

#include "common/ItemList.h"
#include "common/Widgets.h"
#include "memory/EntryEditor.h"
#include "memory/EntryEffectPane.h"
#include "memory/EntryList.h"
#include "memory/EntryPage.h"
#include "memory/EntryWarnings.h"

#include <QAction>
#include <QSplitter>
#include <QStackedWidget>

namespace faultline {
namespace {

RichText introduction(const MemoryDocument& memory)
{
    RichText page;
    page.title(Tr::tr("What this project has taught Faultline"));
    page.paragraph(
        Tr::tr("An entry is a piece of advice for the next bug. It appears in the review of each failure that "
               "it applies to, and its rule moves suspects. None has any effect until you approve it."));
    page.paragraph(
        memory.solved().isEmpty()
            ? Tr::tr(
                  "Start with “Find Past Bugs”, which turns the fixes in your git history into solved bugs. A failure "
                  "like one of those then shows its fix. You can also write an entry yourself.")
            : Tr::tr("Choose “Learn” to have entries proposed from the %n solved bug(s), or write one yourself.",
                     nullptr, int(memory.solved().size())));
    page.note(Tr::tr("Entries are Markdown files in the project's .faultline folder. Commit them to share them."));
    return page;
}

RichText overviewOf(const QList<Entry>& entries)
{
    constexpr int listed = 30;
    RichText page;
    page.title(Tr::tr("%n entry(s) chosen", nullptr, int(entries.size())));
    for (const Entry& entry : entries.mid(0, listed))
        page.paragraph(headlineOf(entry.latest()));
    if (entries.size() > listed)
        page.note(Tr::tr("and %1 more").arg(entries.size() - listed));
    return page;
}

} // namespace

EntriesPane::EntriesPane(MemoryDocument& memory, MemoryWorkBar& workBar)
    : m_memory(memory), m_list(new EntryList(memory)), m_details(new LinkedText("entryDetails")),
      m_editor(new EntryEditor(memory)), m_trial(new EntryEffectPane(memory, workBar)), m_middle(new QStackedWidget),
      m_approve(addCommand(primaryButton(tr("Approve"), "approveEntry"), Qt::Key_A, tr("Put it in force"),
                           [this] { decide(tr("Approve"), &Entry::approve); })),
      m_edit(addCommand(button(tr("Edit"), "editEntry"), Qt::Key_E, tr("Change it, and approve it if you like"),
                        [this] { m_editor->edit(m_list->chosen().constFirst()); })),
      m_reject(addCommand(button(tr("Reject"), "rejectEntry"), Qt::Key_R, tr("Turn the proposal down"),
                          [this] {
                              decide(tr("Reject"), [](Entry& entry, const QString& by) {
                                  if (entry.awaitsReview())
                                      entry.reject(by);
                              });
                          })),
      m_retire(addCommand(button(tr("Retire"), "retireEntry"), Qt::Key_Delete, tr("Take it out of force"),
                          [this] { decide(tr("Retire"), &Entry::retire); }))
{
    m_details->setAccessibleName(tr("The chosen entry"));
    m_middle->addWidget(widgetWith(
        column({row({m_approve, m_edit, m_reject, nullptr, m_retire}, headerMargins), {m_details, 1}}, {}, 0)));
    m_middle->addWidget(m_editor);
    auto* splitter = thinSplitter();
    splitter->setChildrenCollapsible(false);
    for (QWidget* pane : std::initializer_list<QWidget*>{m_list, m_middle, m_trial})
        splitter->addWidget(pane);
    splitter->setSizes({420, 600, 330});
    setLayout(row({splitter}));
    passFocus(this, m_list);

    connect(m_list, &EntryList::choiceChanged, this, &EntriesPane::refresh);
    connect(&m_list->view(), &ItemList::rowActivated, m_edit, &QPushButton::click);
    connect(m_editor, &EntryEditor::stateChanged, this, &EntriesPane::refresh);
    connect(m_editor, &EntryEditor::saved, this, [this](const QString& id) {
        // In the queue, the next proposal is of more use than the one just approved.
        if (!m_list->isQueueShown() || (m_memory.entry(id) && m_memory.entry(id)->awaitsReview()) ||
            m_list->chosen().isEmpty())
            m_list->choose(id);
    });
    connect(m_trial, &EntryEffectPane::bugActivated, this, &EntriesPane::bugRequested);
    connect(m_details, &LinkedText::followed, this, [this](const Link& link) { Q_EMIT bugRequested(link.memory); });
    connect(&memory, &MemoryDocument::solvedChanged, this, &EntriesPane::refresh);
    connect(&memory, &MemoryDocument::entriesChanged, this, &EntriesPane::findFlags);
    connect(&memory, &MemoryDocument::opened, this, [this] {
        m_flagging.cancel();
        m_sources.reset();
    });
    refresh();
}

QPushButton* EntriesPane::addCommand(QPushButton* button, Qt::Key key, const QString& help,
                                     const std::function<void()>& run)
{
    QAction* action = m_list->view().addAction(button->text(), key, button, &QPushButton::click);
    action->setShortcutContext(Qt::WidgetShortcut);
    action->setAutoRepeat(false);
    button->setToolTip(help + " (" + action->shortcut().toString(QKeySequence::NativeText) + ')');
    connect(button, &QPushButton::clicked, this, run);
    return button;
}

bool EntriesPane::writeNew(const Advice& start, const QStringList& fromBugs)
{
    if (m_editor->isEditing())
        return false;
    m_editor->edit({.advice = start, .origin = {.bugs = fromBugs}});
    return true;
}

void EntriesPane::decide(const QString& title, const EntryRevision& change)
{
    m_memory.revise(title, m_list->chosen(), change);
    m_list->passChosen();
    m_list->setFocus();
}

void EntriesPane::refresh()
{
    const bool wasEditing = m_middle->currentWidget() == m_editor;
    m_middle->setCurrentIndex(m_editor->isEditing());
    m_list->setEnabled(!m_editor->isEditing());
    if (m_editor->isEditing())
        return m_trial->setEntry(m_editor->draft());
    if (wasEditing && isVisible())
        m_list->setFocus();
    const QList<Entry> chosen = m_list->chosen();
    const auto any = [&](auto holds) { return std::ranges::any_of(chosen, holds); };
    m_approve->setEnabled(
        any([](const Entry& entry) { return entry.change || entry.status != EntryStatus::Approved; }));
    m_edit->setEnabled(chosen.size() == 1);
    m_reject->setEnabled(any(&Entry::awaitsReview));
    m_retire->setEnabled(any([](const Entry& entry) { return entry.status == EntryStatus::Approved; }));
    m_details->setPage(chosen.isEmpty()     ? introduction(m_memory)
                       : chosen.size() == 1 ? pageOf(chosen.first(), m_list->flagsOf(chosen.first().id), m_memory)
                                            : overviewOf(chosen));
    m_trial->setEntry(chosen.size() == 1 ? std::optional(chosen.first()) : std::nullopt);
}

void EntriesPane::showEvent(QShowEvent*)
{
    m_sources.reset();
    findFlags();
}

void EntriesPane::findFlags()
{
    if (!isVisible() || m_memory.entries().isEmpty())
        return;
    m_flagging.start(
        [sources = m_sources, folder = m_memory.folder(), entries = m_memory.entries()](const Task& task) mutable {
            if (!sources)
                sources = std::make_shared<const SourceIndex>(folder, task);
            return std::pair(sources, warningsAbout(entries, *sources, task));
        },
        [this](const auto& found) {
            m_sources = found.first;
            m_list->setFlags(found.second);
        });
}

} // namespace faultline
