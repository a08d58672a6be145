#include "session/RecallController.h"

#include "investigation/RecallMemory.h"
#include "session/InvestigationDocument.h"
#include "session/MemoryDocument.h"
#include "session/RankingController.h"

namespace faultline {

RecallController::RecallController(InvestigationDocument& document, MemoryDocument& memory, RankingController& ranking)
    : m_document(document), m_memory(memory), m_ranking(ranking)
{
    connect(&document, &InvestigationDocument::opened, this, [this] {
        m_job.cancel();
        m_memory.open(m_document.projectFolder());
    });
    connect(&memory, &MemoryDocument::entriesChanged, this, &RecallController::recall);
    connect(&memory, &MemoryDocument::solvedChanged, this, &RecallController::recall);
}

bool RecallController::isOfOpenProject() const
{
    return m_document.investigation() && m_memory.isLoaded() && m_memory.folder() == m_document.projectFolder();
}

void RecallController::recall()
{
    if (!isOfOpenProject())
        return;
    m_job.start([bug = m_document.investigation()->sharedBug(),
                 solved = m_memory.solved()](const Task&) { return similarBugsAmong(solved, *bug); },
                [this](const QList<SimilarBug>& similarBugs) {
                    if (!isOfOpenProject())
                        return;
                    StageInputs inputs = m_document.investigation()->inputs();
                    const QList<ApprovedEntry> approved = approvedAmong(m_memory.entries());
                    const bool changesRanking = approved != inputs.memory.approved;
                    inputs.memory = {approved, similarBugs};
                    m_document.setInputs(inputs);
                    if (changesRanking)
                        m_ranking.rank();
                });
}

} // namespace faultline
