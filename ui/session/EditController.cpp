#include "session/EditController.h"

#include "investigation/saving/ReceivedFolder.h"
#include "session/InvestigationDocument.h"
#include "session/PinpointController.h"
#include "session/RankingController.h"
#include "session/WorkStatus.h"
#include "workflows/TryEdit.h"

namespace faultline {

EditController::EditController(InvestigationDocument& document, const PinpointController& pinpoint,
                               RankingController& ranking, WorkStatus& status)
    : m_document(document), m_pinpoint(pinpoint), m_ranking(ranking)
{
    status.watch(m_job);
    connect(&status, &WorkStatus::cancelRequested, &m_job, &Job::cancel);
    connect(&document, &InvestigationDocument::failuresChanged, &m_job, &Job::cancel);
    connect(&m_job, &Job::failed, this, [this](const QString& message) { Q_EMIT tried(message, false); });
    connect(&m_job, &Job::runningChanged, this, &EditController::stateChanged);
    connect(&pinpoint, &PinpointController::stateChanged, this, &EditController::stateChanged);
    connect(&document, &InvestigationDocument::changed, this, &EditController::stateChanged);
}

bool EditController::canTry() const
{
    const Investigation* open = m_document.investigation();
    return open && !open->bug().symptoms().empty() && !isReceived(m_document.projectFolder()) &&
           !m_document.isFromRunningTests() && !m_pinpoint.isRunning() && !isRunning();
}

void EditController::tryOut(const QString& path, const QByteArray& before, const QByteArray& after)
{
    const EditRequest request{*m_document.investigation(), path, before, after,
                              m_pinpoint.lastPlan().value_or(RunPlan()).sandbox};
    m_job.start([request](const Task& task) { return tryEdit(request, task); },
                [this](const EditResult& result) {
                    if (result.fix) {
                        const Clues* earlier = m_document.investigation()->clues();
                        Clues clues = earlier ? *earlier : Clues();
                        clues.fixes.removeIf([](const TestedFix& fix) { return fix.origin == TestedFix::Typed; });
                        clues.fixes.prepend(*result.fix);
                        m_document.setClues(std::make_shared<const Clues>(clues));
                        m_ranking.rank();
                    }
                    Q_EMIT tried(result.summary, result.fix.has_value());
                });
}

} // namespace faultline
