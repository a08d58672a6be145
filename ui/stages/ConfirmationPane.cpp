#include "stages/ConfirmationPane.h"

#include "common/LinkedText.h"
#include "common/Widgets.h"
#include "investigation/Export.h"
#include "session/Session.h"

namespace faultline {

ConfirmationPane::ConfirmationPane(Session& session) : m_session(session), m_reasons(new LinkedText("reasons"))
{
    m_reasons->setAccessibleName(tr("Reasons"));
    setLayout(column({row({plainLabel(tr("Why this suspect"), "heading")}, headerMargins), {m_reasons, 1}}, {}, 0));
    connect(&session, &Session::resultsChanged, this, &ConfirmationPane::refresh);
    connect(&session.selection(), &Selection::locationChanged, this, &ConfirmationPane::refresh);
    connect(&session.selection(), &Selection::levelChanged, this, &ConfirmationPane::refresh);
    connect(m_reasons, &LinkedText::followed, &session, &Session::follow);
}

void ConfirmationPane::refresh()
{
    const auto results = m_session.results();
    const Selection& selection = m_session.selection();
    const Suspect* suspect = results ? results->suspectAt(selection.location(), selection.level()) : nullptr;
    Page page;
    if (!suspect) {
        page.note(results && selection.location().isValid() ? tr("The code at this line is not in the ranking.")
                                                            : tr("Choose a suspect to see its reasons."));
        return m_reasons->setPage(page);
    }
    const Confirmation& confirmation = *results->investigation.confirmation();
    page.title(suspect->level == Level::Method ? suspect->method->name : suspect->name());
    page.link(linkTo({suspect->file(), suspect->focusLine}),
              (suspect->isTied ? tr("· tied for rank %1 · %2") : tr("· rank %1 · %2"))
                  .arg(QString::number(suspect->rank), formatScore(suspect->score)));
    if (suspect->level > Level::Line)
        page.note(tr("It scores as its best method, %1.").arg(suspect->method->name));
    page.heading(tr("Reasons"));
    for (const Reason& reason : confirmation.reasons(*suspect))
        page.paragraph(reason.text, reason.links);
    m_reasons->setPage(page);
}

} // namespace faultline
