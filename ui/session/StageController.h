#pragma once

#include "investigation/StageInputs.h"
#include "session/Job.h"

namespace faultline {

class InvestigationDocument;
class ModelController;
class RankingController;
class WorkStatus;

/// Runs the stages as the user asks, with whichever engine is chosen, and ranks each investigation as it opens.
class StageController : public QObject {
    Q_OBJECT

public:
    StageController(InvestigationDocument& document, RankingController& ranking, ModelController& model,
                    WorkStatus& status);

    /// Runs `first` to `last`. It starts earlier if an earlier stage is not done.
    void run(Stage first, Stage last);
    /// Switches to this profile's model, with MemFL unless a model is in use, and runs.
    void useModel(const QString& profileId);
    /// Looks again for what has changed since `base`, or since the last commit, and runs.
    void setChangeBase(const QString& base);

    std::optional<Stage> runningStage() const;
    /// Until a stage runs again.
    std::optional<Stage> failedStage() const { return m_failedStage; }

Q_SIGNALS:
    /// A stage has started, ended or failed, or the investigation has changed.
    void stateChanged();

private:
    void rankOpened();

    InvestigationDocument& m_document;
    RankingController& m_ranking;
    ModelController& m_model;
    WorkStatus& m_status;
    Job m_comparing;
    std::optional<Stage> m_failedStage;
};

} // namespace faultline
