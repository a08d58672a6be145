#include "stages/ConfirmationPane.h"

#include "common/LinkedText.h"
#include "common/Widgets.h"
#include "investigation/EvidenceBasis.h"
#include "investigation/ModelUsage.h"
#include "session/InvestigationDocument.h"
#include "session/TriageController.h"
#include "stages/DismissMenu.h"
#include "stages/ReasonsPage.h"
#include "stages/SolveDialog.h"
#include "support/Tr.h"

#include <QToolButton>

namespace faultline {
namespace {

void describeModelsView(RichText& page, const Suspect& suspect, const RankComparison& opinions, const Opinion& opinion)
{
    page.note(describe(opinions));
    const Hypothesis* hypothesis = opinions.hypothesis;
    if (!hypothesis)
        return;
    page.heading(Tr::tr("The model's hypothesis"));
    QList<Link> links;
    for (const int line : hypothesis->lines)
        links << Link{Tr::tr("line %1").arg(line), {suspect.file(), line}};
    page.paragraph(hypothesis->text, links);
    if (links.isEmpty())
        page.note(Tr::tr("It cites no line of this method."));
    if (!hypothesis->check.isEmpty())
        page.paragraph(Tr::tr("To check: %1").arg(hypothesis->check));
    if (opinions.modelRank == 1 && !opinion.text.isEmpty())
        page.note(opinion.text);
}

} // namespace

ConfirmationPane::ConfirmationPane(InvestigationDocument& document, TriageController& triage)
    : m_document(document), m_reasons(new LinkedText("reasons")), m_verdict(plainLabel({}, "heading")),
      m_confidence(wrappedLabel()), m_basis(wrappedLabel({}, "dim")),
      m_solve(button(tr("This Is the Bug…"), "solveBug"))
{
    m_reasons->setAccessibleName(tr("Reasons"));
    auto* dismissals = new DismissMenu(document, triage, this);
    auto* notThis = new QToolButton;
    notThis->setObjectName("notThis");
    notThis->setDefaultAction(dismissals->toggle());
    notThis->setMenu(dismissals);
    notThis->setPopupMode(QToolButton::MenuButtonPopup);
    setLayout(column({row({notThis, nullptr, m_solve}, headerMargins),
                      {m_reasons, 1},
                      column({m_verdict, m_confidence, m_basis}, {10, 10, 10, 10}, 4)},
                     {}, 0));
    m_solve->setShortcut(Qt::CTRL | Qt::Key_B);
    m_solve->setToolTip(tr("Record the bug as solved, so that Faultline can learn from it (Ctrl+B)"));
    connect(m_solve, &QPushButton::clicked, this, &ConfirmationPane::askToSolve);
    m_confidence->setObjectName("confidence");
    m_basis->setObjectName("basis");
    m_basis->setTextInteractionFlags(Qt::TextSelectableByMouse);
    connect(&document, &InvestigationDocument::resultsChanged, this, &ConfirmationPane::showConfidence);
    connect(&document.selection(), &Selection::levelChanged, this, &ConfirmationPane::showConfidence);
    connect(&document, &InvestigationDocument::resultsChanged, this, [this] {
        m_explained = nullptr;
        refresh();
    });
    connect(&document.selection(), &Selection::locationChanged, this, &ConfirmationPane::refresh);
    connect(&document.selection(), &Selection::levelChanged, this, &ConfirmationPane::refresh);
    connect(m_reasons, &LinkedText::followed, &document.selection(), &Selection::follow);
}

void ConfirmationPane::setSolvable(bool isSolvable)
{
    m_solve->setVisible(isSolvable);
}

void ConfirmationPane::refresh()
{
    const auto results = m_document.results();
    const Selection& selection = m_document.selection();
    const Suspect* suspect = m_document.chosenSuspect();
    m_solve->setEnabled(suspect);
    // Reasons go through every test.
    if (std::exchange(m_explained, suspect) == suspect && suspect)
        return;
    RichText page;
    if (!suspect) {
        page.note(results && selection.location().isValid() ? tr("The code at this line is not in the ranking.")
                                                            : tr("Choose a suspect to see its reasons."));
        return m_reasons->setPage(page);
    }
    const Confirmation& confirmation = results->confirmation();
    describeSuspect(page, *results, *suspect);
    if (const auto opinions = confirmation.rankComparisonOf(suspect->method))
        describeModelsView(page, *suspect, *opinions, *confirmation.opinion());
    describeReasons(page, *results, *suspect,
                    confirmation.opinion() && !m_document.investigation()->clues() ? tr("Built-in reasons")
                                                                                   : tr("Reasons"));
    if (const Opinion* last = m_document.investigation()->opinion(Stage::Confirmation); last && !last->path.isEmpty()) {
        page.heading(tr("The model's path"));
        for (const SearchStep& move : last->path)
            page.step({move.text, move.location}, move.depth, move.isDeadEnd);
    }
    m_reasons->setPage(page);
}

void ConfirmationPane::askToSolve()
{
    const Suspect& suspect = *m_document.chosenSuspect();
    auto* dialog = new SolveDialog(*m_document.investigation(), *m_document.results(), suspect.method,
                                   suspect.level == Level::Line ? suspect.focusLine : 0, this);
    connect(dialog, &SolveDialog::recorded, this, &ConfirmationPane::solved);
    dialog->open();
}

void ConfirmationPane::showConfidence()
{
    const auto results = m_document.results();
    const bool hasAnswer = results && m_document.investigation()->whyNoSuspects().isEmpty();
    const auto confidence =
        hasAnswer ? results->confirmation().confidence(m_document.selection().level()) : std::nullopt;
    m_verdict->setText(confidence ? tr("How sure is this?") : tr("Evidence"));
    m_verdict->setVisible(hasAnswer);
    QString sureness = confidence ? describe(*confidence, results->confirmation().isAdjusted()) : QString();
    if (hasAnswer && !confidence && !results->dismissed.isEmpty() && results->confirmation().isCondensed() &&
        results->proven.isEmpty())
        sureness = tr("Chances are measured on first guesses, so none is given once you have ruled that out.");
    showIfAny(m_confidence, sureness);
    const EvidenceBasis basis = hasAnswer ? basisOf(results->bug()) : EvidenceBasis();
    m_basis->setText((basis.description + ' ' + basis.advice).trimmed());
}

} // namespace faultline
