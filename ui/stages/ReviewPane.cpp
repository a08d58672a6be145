#include "stages/ReviewPane.h"

#include "common/Backticks.h"
#include "common/LinkedText.h"
#include "common/Widgets.h"
#include "session/InvestigationDocument.h"
#include "stages/FailurePage.h"
#include "support/Text.h"
#include "support/Tr.h"

#include <QPlainTextEdit>

namespace faultline {
namespace {

void describeEntries(RichText& page, const QList<ApprovedEntry>& entries)
{
    if (!entries.isEmpty())
        page.heading(Tr::tr("From the project's memory"));
    for (const ApprovedEntry& entry : entries)
        page.paragraph(entry.advice.withEffect(), {{.text = Tr::tr("Open the entry"), .memory = entry.id}});
}

void describeSimilarBugs(RichText& page, const QList<SimilarBug>& similarBugs)
{
    for (const SimilarBug& similar : similarBugs) {
        page.heading(Tr::tr("A solved bug like this one"));
        page.link({.text = similar.title, .memory = similar.id}, similar.likeness);
        if (similar.fix.isEmpty())
            page.note(Tr::tr("Its fault was in %1.").arg(firstFew(similar.culprits)));
        else
            page.changedLines(similar.fix);
    }
}

/// What the user's words do to the suspects.
QString describeNames(const Investigation& investigation)
{
    const Review* review = investigation.review();
    if (!review || !review->isEdited || !investigation.condensation())
        return Tr::tr("Add what you know. Code that you name ranks higher, unless you say that it is not the problem.");
    QStringList raised;
    QStringList lowered;
    for (const Condensation::MethodEntry& entry : investigation.condensation()->methods) {
        const ReviewNames::Mention mention = review->names.mentionOf(entry.scored.method);
        if (QStringList& names = mention.isCleared ? lowered : raised;
            !mention.name.isEmpty() && !names.contains(mention.name))
            names << mention.name;
    }
    QStringList sentences;
    if (!raised.isEmpty())
        sentences << Tr::tr("Your words raise %1.").arg(firstFew(raised, 8));
    if (!lowered.isEmpty())
        sentences << Tr::tr("Your words lower %1.").arg(firstFew(lowered, 8));
    return sentences.isEmpty() ? Tr::tr("Your words name none of the suspects.") : sentences.join(' ');
}

} // namespace

ReviewPane::ReviewPane(InvestigationDocument& document)
    : m_document(document), m_text(new QPlainTextEdit), m_revert(button(tr("Revert"), "revertReview")),
      m_names(wrappedLabel({}, "dim")), m_details(new LinkedText("failureDetails"))
{
    m_text->setObjectName("reviewText");
    m_text->setAccessibleName(tr("Bug review"));
    m_text->setTabChangesFocus(true);
    highlightCode(m_text->document());
    m_text->setFixedHeight(7 * fontMetrics().lineSpacing() + 10);
    m_revert->setToolTip(tr("Go back to the review as Faultline wrote it"));
    m_names->setObjectName("reviewNames");
    setLayout(column(
        {column({row({plainLabel(tr("Bug review"), "heading"), nullptr, m_revert}), m_text, m_names}, headerMargins),
         {m_details, 1}},
        {}, 0));

    connect(&document, &InvestigationDocument::changed, this, &ReviewPane::showReview);

    connect(&document, &InvestigationDocument::changed, this, &ReviewPane::showTest);
    connect(&document.selection(), &Selection::testChosen, this, &ReviewPane::showTest);
    connect(m_text, &QPlainTextEdit::textChanged, this, [this] { edit(m_text->toPlainText()); });
    connect(m_revert, &QPushButton::clicked, this, [this] { edit(std::nullopt); });
    connect(m_details, &LinkedText::followed, &document.selection(), &Selection::follow);
}

void ReviewPane::edit(const std::optional<QString>& text)
{
    UserEdits edits = m_document.investigation()->edits();
    edits.reviewText = text;
    m_document.setEdits(edits);
}

void ReviewPane::showReview()
{
    const Review* review = m_document.investigation() ? m_document.investigation()->review() : nullptr;
    m_text->setEnabled(review);
    m_revert->setEnabled(review && review->isEdited);
    m_names->setText(review ? describeNames(*m_document.investigation()) : QString());
    if (const QString text = review ? review->text : QString(); text != m_text->toPlainText()) {
        const QSignalBlocker notAnEdit(m_text);
        m_text->setPlainText(text);
    }
}

void ReviewPane::showTest()
{
    if (!m_document.investigation())
        return;
    const Bug& bug = m_document.investigation()->wholeRun();
    const int index = m_document.shownTest();
    RichText page;
    if (index < 0) {
        page.note(tr("No failing test."));
        return m_details->setPage(page);
    }
    describeEntries(page, m_document.investigation()->applyingEntries());
    describeTest(page, bug, index);
    if (const Symptom* symptom = bug.symptomOf(index)) {
        describeSimilarBugs(page, m_document.investigation()->memory().similarBugs);
        describePlaces(page, *symptom);
    } else {
        page.paragraph(tr("Passed, and ran %n measured line(s).", nullptr, bug.evidence().spectrum.rows[index].size()));
    }
    m_details->setPage(page);
}

} // namespace faultline
