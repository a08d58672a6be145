#include "triage/AnswerBar.h"

#include "common/Backticks.h"
#include "common/Widgets.h"
#include "investigation/EntryDrafts.h"
#include "investigation/saving/ReceivedFolder.h"
#include "session/FixController.h"
#include "session/InvestigationDocument.h"
#include "session/PinpointController.h"
#include "stages/SolveDialog.h"
#include "theme/Colours.h"
#include "theme/Theme.h"

#include <QMenu>
#include <QStyle>

namespace faultline {

AnswerBar::AnswerBar(InvestigationDocument& document, const PinpointController& pinpoint, FixController& fixes)
    : m_document(document), m_pinpoint(pinpoint), m_fixes(fixes), m_icon(new QLabel), m_kind(plainLabel({}, "heading")),
      m_text(wrappedLabel()), m_show(button({}, "showAnswer")), m_next(primaryButton({}, "testGuess")),
      m_apply(primaryButton(tr("Apply the Fix"), "applyFix")), m_undo(button(tr("Undo the Fix"), "undoFix")),
      m_remember(button(tr("Remember"), "remember"))
{
    setObjectName("answerBar");
    m_kind->setObjectName("answerKind");
    m_text->setObjectName("answerText");
    m_text->setTextInteractionFlags(Qt::TextSelectableByMouse);
    m_text->setMinimumWidth(200);
    m_apply->setToolTip(tr("Write the fix to your files, and run the failing tests again"));
    auto* menu = new QMenu(this);
    m_record = menu->addAction(tr("&Record the Bug as Solved…"), this, &AnswerBar::askToRecord);
    m_record->setObjectName("recordCause");
    m_writeEntry = menu->addAction(tr("&Write a Memory Entry on This Cause…"), this, [&document] {
        Q_EMIT document.draftRequested(draftOnCause(*document.investigation()));
    });
    m_writeEntry->setObjectName("rememberCause");
    m_remember->setMenu(menu);
    setLayout(row({m_icon, m_kind, {m_text, 1}, m_show, m_next, m_apply, m_undo, m_remember}, {14, 7, 8, 7}, 8));
    setMinimumHeight(m_next->sizeHint().height() + 18);

    connect(m_show, &QPushButton::clicked, this, &AnswerBar::showPlace);
    connect(m_next, &QPushButton::clicked, this, [this] { Q_EMIT stepRequested(m_answer.next); });
    connect(m_apply, &QPushButton::clicked, &fixes, &FixController::apply);
    connect(m_undo, &QPushButton::clicked, &fixes, &FixController::undo);
    connect(&document, &InvestigationDocument::resultsChanged, this, &AnswerBar::refresh);
    connect(&document, &InvestigationDocument::mendedChanged, this, &AnswerBar::refresh);
    connect(&document, &InvestigationDocument::earlyResultsKept, this, &AnswerBar::refresh);
    connect(&document.selection(), &Selection::levelChanged, this, &AnswerBar::refresh);
    connect(&pinpoint, &PinpointController::stateChanged, this, &AnswerBar::refresh);
    for (const auto changed : {&FixController::applied, &FixController::undone, &FixController::overwritten})
        connect(&fixes, changed, this, &AnswerBar::refresh);
}

TriageAnswer AnswerBar::currentAnswer() const
{
    if (!m_document.results())
        return {TriageAnswer::None, tr("The suspects have not been ranked yet.")};
    TriageAnswer answer = answerOf(*m_document.investigation(), *m_document.results(), m_document.selection().level());
    const QString mended = m_document.mendedTests().isEmpty() ? QString()
                                                              : tr("The %n test(s) that failed now pass.", nullptr,
                                                                   int(m_document.mendedTests().size()));
    if (answer.kind <= TriageAnswer::Guess && !mended.isEmpty())
        return {TriageAnswer::Passing, mended};
    if (m_fixes.isApplied())
        answer.text += ' ' + tr("The fix is in your files now.");
    if (m_pinpoint.isRunning() || m_document.isFromRunningTests())
        answer.next = TriageAnswer::Nothing;
    return answer;
}

void AnswerBar::refresh()
{
    using enum TriageAnswer::Kind;
    m_answer = currentAnswer();
    const std::array icons = {themedIcon("waiting", colours::dimText), themedIcon("guess", colours::warning),
                              themedIcon("pinpoint", colours::accent), themedIcon("done", colours::passing),
                              themedIcon("done", colours::passing)};
    m_icon->setPixmap(icons[m_answer.kind].pixmap(22));
    m_kind->setText(QStringList{{}, tr("Best guess:"), tr("A fix that passes:"), tr("Proven:"), {}}[m_answer.kind]);
    m_kind->setVisible(!m_kind->text().isEmpty());
    m_text->setText(withQuotedCode(m_answer.text));
    if (property("kind") != int(m_answer.kind)) {
        setProperty("kind", int(m_answer.kind));
        style()->polish(this);
    }

    const bool isFound = m_answer.kind == TestedFix || m_answer.kind == Proven;
    const Clues* clues = isFound ? m_document.investigation()->clues() : nullptr;
    const bool hasPlace = clues && (!clues->cause.lines.isEmpty() || !clues->fixes.isEmpty());
    m_show->setText(!clues                              ? tr("Show Why")
                    : clues->cause.kind == Cause::Order ? tr("Show the Code")
                                                        : tr("Show the Change"));
    m_show->setVisible(hasPlace || m_answer.kind == Guess);
    m_next->setText(QStringList{{}, tr("Find the Cause"), tr("Run the Tests…"), tr("Try an Edit")}[m_answer.next]);
    m_next->setVisible(m_answer.next != TriageAnswer::Nothing);
    m_apply->setVisible(clues && m_fixes.canApply());
    m_undo->setVisible(m_fixes.isApplied());
    m_record->setEnabled(hasPlace);
    m_writeEntry->setEnabled(clues && clues->cause);
    m_remember->setVisible(clues && !isReceived(m_document.projectFolder()));
}

void AnswerBar::showPlace()
{
    Selection& selection = m_document.selection();
    const bool isGuess = m_answer.kind == TriageAnswer::Guess;
    if (!isGuess)
        selection.setLevel(Level::Line);
    if (const std::vector<Suspect>& suspects = m_document.results()->suspects(selection.level()); !suspects.empty()) {
        const Suspect& best = isGuess ? suspects.front() : *m_document.results()->bestLine();
        Location place = m_document.results()->placeToShow(best);
        if (const Clues* clues = m_document.investigation()->clues(); !isGuess && !clues->cause) {
            const auto repair = std::ranges::find_if(
                clues->mutants, [](const MutantOutcome& mutant) { return !mutant.repair.isEmpty(); });
            place = repair == clues->mutants.end() ? place : repair->location;
        }
        selection.goTo(place);
    }
    Q_EMIT placeShown(isGuess);
}

void AnswerBar::askToRecord()
{
    const Suspect* best = m_document.results()->bestLine();
    if (!best)
        return;
    // Without a proven cause the first suspect is only a guess, and the fix says where the fault was.
    const bool isFixEnough = !m_document.investigation()->clues()->cause && m_fixes.isApplied();
    auto* dialog = new SolveDialog(*m_document.investigation(), *m_document.results(),
                                   isFixEnough ? MethodRef() : best->method, isFixEnough ? 0 : best->focusLine, this);
    if (m_fixes.isApplied())
        dialog->setFixSource(FixSource::EditsSinceImport);
    connect(dialog, &SolveDialog::recorded, this, &AnswerBar::solved);
    dialog->open();
}

} // namespace faultline
