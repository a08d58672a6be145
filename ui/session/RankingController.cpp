#include "session/RankingController.h"

#include "session/InvestigationDocument.h"
#include "session/WorkStatus.h"

namespace faultline {

RankingController::RankingController(InvestigationDocument& document, WorkStatus& status) : m_document(document)
{
    status.watch(m_job);
    connect(&status, &WorkStatus::cancelRequested, &m_job, &Job::cancel);
    connect(&m_job, &Job::runningChanged, this, &RankingController::stateChanged);
    connect(&m_job, &Job::failed, this, [this, &status](const QString& message) {
        Q_EMIT stageFailed(m_step.shown);
        Q_EMIT status.failed(message);
    });
    const auto startAgain = [this] {
        if (m_job.isRunning())
            start(m_step);
    };
    connect(&document, &InvestigationDocument::edited, this, startAgain);
    connect(&document, &InvestigationDocument::opened, &m_job, &Job::cancel);
}

void RankingController::run(Stage first, Stage last)
{
    start({first, first, last});
}

void RankingController::rank()
{
    const Stage shown = m_document.investigation()->firstNotDone().value_or(Stage::Confirmation);
    start({shown, Stage::Confirmation, Stage::Confirmation});
}

std::optional<Stage> RankingController::runningStage() const
{
    return m_job.isRunning() ? std::optional(m_step.shown) : std::nullopt;
}

void RankingController::start(Step step)
{
    struct Ranked {
        Investigation investigation;
        std::shared_ptr<const Results> results;
    };
    m_step = step;
    m_job.start(
        [copy = *m_document.investigation(), step](const Task& task) mutable {
            copy.run(step.target, task);
            const bool isLastStage = step.target == Stage::Confirmation;
            return Ranked{copy, isLastStage ? std::make_shared<const Results>(copy, task) : nullptr};
        },
        [this, step](Ranked ranked) {
            m_document.takeRanked(std::move(ranked.investigation), std::move(ranked.results));
            if (step.target < step.last)
                run(Stage(int(step.target) + 1), step.last);
        });
}

} // namespace faultline
