#include "run/SolvedOffer.h"

#include "common/Banner.h"
#include "investigation/saving/ReceivedFolder.h"
#include "investigation/saving/RunChanges.h"
#include "session/InvestigationDocument.h"
#include "stages/SolveDialog.h"

namespace faultline {

SolvedOffer::SolvedOffer(InvestigationDocument& document, Banner* banner, QWidget* window)
    : QObject(window), m_document(document), m_banner(banner), m_window(window)
{
    connect(&document, &InvestigationDocument::aboutToOpen, this, &SolvedOffer::keepOpenFailures);
    connect(&document, &InvestigationDocument::placeRestored, this, &SolvedOffer::offerIfNewRunPasses);
    connect(&document, &InvestigationDocument::mendedChanged, this, [this] {
        if (m_document.mendedTests().isEmpty())
            m_banner->withdraw(m_offered);
    });
}

void SolvedOffer::keepOpenFailures()
{
    m_results = m_document.results();
    m_failed.reset();
    if (m_results && !m_results->bug().symptoms().empty() && !isReceived(m_document.projectFolder()))
        m_failed = *m_document.investigation();
}

void SolvedOffer::offerAfterRerun(const QString& summary)
{
    keepOpenFailures();
    offer(summary);
}

void SolvedOffer::offerIfNewRunPasses()
{
    const Investigation& now = *m_document.investigation();
    if (m_failed && now.isPassingRun() && m_document.opening().source == Opening::Reports &&
        m_failed->bug().sources().folder() == m_document.projectFolder()) {
        const RunChanges changes = RunChanges::between(m_failed->bug().evidence().tests, now.bug().evidence().tests);
        if (changes.gone.isEmpty() && !changes.mended.empty())
            return offer(tr("All tests pass, with the %n that failed before.", nullptr, int(changes.mended.size())));
    }
    m_failed.reset();
    m_results.reset();
}

void SolvedOffer::offer(const QString& summary)
{
    m_offered = summary;
    if (!m_failed)
        return m_banner->tell(Banner::Success, summary);
    m_banner->tell(Banner::Success, summary, tr("Remember the Bug…"), [this, failed = *m_failed, results = m_results] {
        // No suspect is ticked, as the fix says where the fault was.
        auto* dialog = new SolveDialog(failed, *results, {}, 0, m_window);
        dialog->setFixSource(FixSource::EditsSinceImport);
        connect(dialog, &SolveDialog::recorded, this, &SolvedOffer::solved);
        dialog->open();
    });
}

} // namespace faultline
