#include "triage/HistoryPane.h"

#include "session/InvestigationDocument.h"
#include "source/LineHistory.h"
#include "triage/SourcePane.h"

namespace faultline {

HistoryPane::HistoryPane(InvestigationDocument& document, const SourcePane& source)
    : LinkedText("lineHistory"), m_document(document), m_source(source)
{
    setAccessibleName(tr("The line's last change"));
    connect(&source, &SourcePane::placeShown, this, &HistoryPane::refresh);
}

void HistoryPane::showEvent(QShowEvent* event)
{
    LinkedText::showEvent(event);
    refresh();
}

void HistoryPane::refresh()
{
    const Location place = m_source.shownPlace();
    m_job.cancel();
    setPage({});
    if (!isVisible() || !place.isValid())
        return;
    m_job.start(
        [folder = m_document.projectFolder(), place, text = m_source.shownText()](const Task& task) {
            return historyOfLines(folder, place.file, {place.line, place.line}, text, task);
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
