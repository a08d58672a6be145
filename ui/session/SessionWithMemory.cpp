// The part of Session that follows the memory.
#include "investigation/Recall.h"
#include "session/Session.h"

namespace faultline {

void Session::recall()
{
    m_isRecallDue = m_job.isRunning();
    if (m_isRecallDue || !m_investigation || !m_memory.isLoaded() ||
        m_memory.folder() != m_investigation->bug().sources().folder())
        return;
    m_recalling.start([copy = *m_investigation,
                       solved = m_memory.solved()](const Task&) { return similarBugsAmong(solved, copy.bug()); },
                      [this, folder = m_memory.folder()](const QList<SimilarBug>& similarBugs) {
                          m_isRecallDue = m_job.isRunning();
                          if (!m_isRecallDue && m_memory.isLoaded() && folder == m_memory.folder())
                              adopt(similarBugs);
                      });
}

void Session::adopt(const QList<SimilarBug>& similarBugs)
{
    Choices choices = m_investigation->choices();
    choices.similarBugs = similarBugs;
    const QList<ApprovedEntry> before = std::exchange(choices.approved, approvedAmong(m_memory.entries()));
    choose(choices);
    if (before == choices.approved)
        return;
    // Only the user sends requests, not a git pull.
    if (usesModel(choices.engine))
        rankThenConsult(std::nullopt, false);
    else
        run(Stage::Condensation, Stage::Confirmation);
}

} // namespace faultline
