#pragma once

#include "investigation/Stage.h"
#include "session/Job.h"

namespace faultline {

class InvestigationDocument;
class WorkStatus;

/// Runs the stages with the built-in engine or the formula, and with what a model and Pinpoint have found already. It
/// sends nothing. If the document is edited meanwhile, it starts again, so no result is ever older than an edit.
class RankingController : public QObject {
    Q_OBJECT

public:
    RankingController(InvestigationDocument& document, WorkStatus& status);

    /// Runs `first` to `last`, and hands each to the document as it ends.
    void run(Stage first, Stage last);
    /// Runs all that is stale, and confirmation, in one step.
    void rank();
    std::optional<Stage> runningStage() const;

Q_SIGNALS:
    void stateChanged();
    void stageFailed(faultline::Stage stage);

private:
    struct Step {
        /// What the user is told is running.
        Stage shown = Stage::Review;
        /// This step runs up to `target`, and others follow up to `last`.
        Stage target = Stage::Review;
        Stage last = Stage::Review;
    };

    void start(Step step);

    InvestigationDocument& m_document;
    Job m_job;
    Step m_step;
};

} // namespace faultline
