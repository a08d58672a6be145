#include "triage/CauseBar.h"

#include "common/Widgets.h"
#include "investigation/EntryDrafts.h"
#include "investigation/saving/ReceivedFolder.h"
#include "session/FixController.h"
#include "session/InvestigationDocument.h"
#include "stages/SolveDialog.h"
#include "stages/pinpoint/ClueText.h"

namespace faultline {

CauseBar::CauseBar(InvestigationDocument& document, FixController& fixes)
    : m_document(document), m_fixes(fixes), m_text(wrappedLabel()), m_show(button({}, "showCause")),
      m_apply(primaryButton(tr("Apply the Fix"), "applyFix")), m_undo(button(tr("Undo the Fix"), "undoFix")),
      m_remember(button(tr("Remember This…"), "rememberCause")),
      m_record(button(tr("Record as Solved…"), "recordCause"))
{
    setObjectName("causeBar");
    m_text->setObjectName("causeText");
    m_text->setTextInteractionFlags(Qt::TextSelectableByMouse);
    m_text->setMinimumWidth(200);
    m_apply->setToolTip(tr("Write the fix to your files, and run the failing tests again"));
    m_remember->setToolTip(tr("Write a memory entry, so that the next such failure tells of this cause"));
    m_record->setToolTip(tr("Record the bug as solved, so that Faultline can learn from it"));
    setLayout(row({{m_text, 1}, m_show, m_apply, m_undo, m_remember, m_record}, {12, 6, 8, 6}, 8));
    hide();

    connect(m_show, &QPushButton::clicked, this, &CauseBar::showPlace);
    connect(m_apply, &QPushButton::clicked, &fixes, &FixController::apply);
    connect(m_undo, &QPushButton::clicked, &fixes, &FixController::undo);
    connect(m_remember, &QPushButton::clicked, this,
            [&document] { Q_EMIT document.draftRequested(draftOnCause(*document.investigation())); });
    connect(m_record, &QPushButton::clicked, this, &CauseBar::askToRecord);
    connect(&document, &InvestigationDocument::resultsChanged, this, &CauseBar::refresh);
    connect(&fixes, &FixController::applied, this, &CauseBar::refresh);
    connect(&fixes, &FixController::undone, this, &CauseBar::refresh);
    connect(&fixes, &FixController::overwritten, this, &CauseBar::refresh);
}

void CauseBar::refresh()
{
    const Clues* found = m_document.results() ? m_document.investigation()->clues() : nullptr;
    const Clues clues = found ? *found : Clues();
    // Apply writes the first fix, so the bar must tell of that one.
    const bool isOther = !clues.fixes.isEmpty() && clues.fixes.first().origin != TestedFix::Revert;
    const bool isTyped = isOther && clues.fixes.first().origin == TestedFix::Typed;
    const QString proof = clues.cause && !isTyped ? headlineOf(clues) + ' ' : QString();
    const QString answer = isOther ? proof + describe(clues.fixes.first()) : headlineOf(clues);
    const QString written = m_fixes.isApplied() ? tr("The fix is in your files now.") : QString();
    m_text->setText((answer + ' ' + written).trimmed());
    const bool hasPlace = !clues.cause.lines.isEmpty() || !clues.fixes.isEmpty();
    m_show->setText(clues.cause.kind == Cause::Order ? tr("Show the Code") : tr("Show the Change"));
    m_show->setVisible(hasPlace);
    m_apply->setVisible(m_fixes.canApply());
    m_undo->setVisible(m_fixes.isApplied());
    m_remember->setVisible(clues.cause && !isReceived(m_document.projectFolder()));
    m_record->setVisible(hasPlace);
    setVisible(!m_text->text().isEmpty());
}

void CauseBar::showPlace()
{
    const std::vector<Suspect>& lines = m_document.results()->suspects(Level::Line);
    const Clues& clues = *m_document.investigation()->clues();
    const auto repair =
        std::ranges::find_if(clues.mutants, [](const MutantOutcome& mutant) { return !mutant.repair.isEmpty(); });
    m_document.selection().setLevel(Level::Line);
    if (!clues.cause && repair != clues.mutants.end())
        m_document.selection().goTo(repair->location);
    else if (!lines.empty())
        m_document.selection().goTo({lines.front().file(), lines.front().focusLine});
    Q_EMIT detailsRequested();
}

void CauseBar::askToRecord()
{
    const std::vector<Suspect>& lines = m_document.results()->suspects(Level::Line);
    if (lines.empty())
        return;
    // Without a proven cause the first suspect is only a guess, and the fix says where the fault was.
    const bool isFixEnough = !m_document.investigation()->clues()->cause && m_fixes.isApplied();
    auto* dialog = new SolveDialog(*m_document.investigation(), *m_document.results(),
                                   isFixEnough ? MethodRef() : lines.front().method,
                                   isFixEnough ? 0 : lines.front().focusLine, this);
    if (m_fixes.isApplied())
        dialog->setFixSource(FixSource::EditsSinceImport);
    connect(dialog, &SolveDialog::recorded, this, &CauseBar::solved);
    dialog->open();
}

} // namespace faultline
