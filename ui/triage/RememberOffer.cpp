#include "triage/RememberOffer.h"

#include "investigation/saving/ReceivedFolder.h"
#include "session/InvestigationDocument.h"

namespace faultline {

RememberOffer::RememberOffer(InvestigationDocument& document) : Banner("rememberOffer")
{
    connect(&document, &InvestigationDocument::draftOffered, this,
            [this, &document](const QString& what, const Advice& draft) {
                // A saved file has no project here that could keep an entry.
                if (!isReceived(document.projectFolder()))
                    tell(Success, what, tr("Remember This…"),
                         [&document, draft] { Q_EMIT document.draftRequested(draft); });
            });
    for (const auto outdated : {&InvestigationDocument::edited, &InvestigationDocument::failuresChanged})
        connect(&document, outdated, this, &QWidget::hide);
}

} // namespace faultline
