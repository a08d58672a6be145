#pragma once

#include "session/Job.h"

namespace faultline {

class InvestigationDocument;
class MemoryDocument;
class RankingController;

/// Opens the memory of the investigation's project, and keeps the investigation in line with it. Only the user sends
/// requests, not a git pull, so it never asks a model.
class RecallController : public QObject {
    Q_OBJECT

public:
    RecallController(InvestigationDocument& document, MemoryDocument& memory, RankingController& ranking);

private:
    bool isOfOpenProject() const;
    void recall();

    InvestigationDocument& m_document;
    MemoryDocument& m_memory;
    RankingController& m_ranking;
    Job m_job;
};

} // namespace faultline
