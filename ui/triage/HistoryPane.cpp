#include "triage/HistoryPane.h"

#include "session/InvestigationDocument.h"
#include "source/LineHistory.h"


namespace faultline {

HistoryPane::HistoryPane(InvestigationDocument& document) : LinkedText("lineHistory"), m_document(document)
{
    setAccessibleName(tr("The line's last change"));
    connect(&document.selection(), &Selection::locationChanged, this, &HistoryPane::refresh);
}

void HistoryPane::showEvent(QShowEvent* event)
{
    LinkedText::showEvent(event);
    refresh();
}

void HistoryPane::refresh()
{
    const Location place = m_document.selection().location();
    m_job.cancel();
    setPage({});
    if (!isVisible() || !place.isValid())
        return;
    m_job.start(
        [bug = m_document.investigation()->sharedBug(), place](const Task& task) {
            return historyOfLine(bug->sources().folder(), bug->sources().file(place.file), place.line, task);
        },
        [this](const std::optional<LineHistory>& history) {
            RichText page;
            if (history)
                page.paragraph(history->description());
            else
                page.note(tr("Git knows no history of this line."));
            if (history && !history->diff.isEmpty())
                page.patch(history->diff);
            setPage(page);
        });
}

} // namespace faultline
