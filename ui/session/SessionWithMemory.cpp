// The part of Session that follows the notebook.
#include "investigation/Recall.h"
#include "session/Session.h"

namespace faultline {

void Session::recall()
{
    m_isRecallDue = m_job.isRunning();
    if (m_isRecallDue || !m_investigation || !m_notebook.isLoaded() ||
        m_notebook.folder() != m_investigation->bug().sources().folder())
        return;
    m_recalling.start([copy = *m_investigation,
                       solved = m_notebook.solved()](const Task&) { return precedentsAmong(solved, copy.bug()); },
                      [this, folder = m_notebook.folder()](const QList<Precedent>& precedents) {
                          m_isRecallDue = m_job.isRunning();
                          if (!m_isRecallDue && m_notebook.isLoaded() && folder == m_notebook.folder())
                              adopt(precedents);
                      });
}

void Session::adopt(const QList<Precedent>& precedents)
{
    Choices choices = m_investigation->choices();
    choices.precedents = precedents;
    const QList<Lesson> before = std::exchange(choices.lessons, lessonsOf(m_notebook.entries()));
    choose(choices);
    if (before == choices.lessons)
        return;
    // Only the user sends requests, not a git pull.
    if (usesModel(choices.engine))
        rankThenConsult(std::nullopt, false);
    else
        run(Stage::Condensation, Stage::Confirmation);
}

} // namespace faultline
