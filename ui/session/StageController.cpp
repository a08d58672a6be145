#include "session/StageController.h"

#include "bug/ImportBug.h"
#include "session/InvestigationDocument.h"
#include "session/ModelController.h"
#include "session/RankingController.h"
#include "session/WorkStatus.h"

namespace faultline {

StageController::StageController(InvestigationDocument& document, RankingController& ranking, ModelController& model,
                                 WorkStatus& status)
    : m_document(document), m_ranking(ranking), m_model(model), m_status(status)
{
    status.watch(m_comparing);
    connect(&status, &WorkStatus::cancelRequested, &m_comparing, &Job::cancel);
    connect(&m_comparing, &Job::failed, &status, &WorkStatus::failed);
    connect(&document, &InvestigationDocument::failuresChanged, &m_comparing, &Job::cancel);
    connect(&document, &InvestigationDocument::placeRestored, this, &StageController::rankOpened);

    const auto noteFailure = [this](Stage stage) { m_failedStage = stage; };
    const auto passOn = [this] {
        if (runningStage())
            m_failedStage.reset();
        Q_EMIT stateChanged();
    };
    connect(&ranking, &RankingController::stageFailed, this, noteFailure);
    connect(&model, &ModelController::stageFailed, this, noteFailure);
    connect(&ranking, &RankingController::stateChanged, this, passOn);
    connect(&model, &ModelController::stateChanged, this, passOn);
    connect(&document, &InvestigationDocument::changed, this, passOn);
}

std::optional<Stage> StageController::runningStage() const
{
    return m_model.askingStage() ? m_model.askingStage() : m_ranking.runningStage();
}

void StageController::rankOpened()
{
    // Reopening shows what the model said then, and sends nothing.
    const bool maySend = m_document.opening().source == Opening::Reports;
    if (usesModel(m_document.investigation()->settings().engine) && !maySend)
        m_ranking.rank();
    else
        run(Stage::Review, Stage::Confirmation);
}

void StageController::run(Stage first, Stage last)
{
    const Investigation* investigation = m_document.investigation();
    if (!investigation)
        return;
    if (usesModel(investigation->settings().engine)) {
        m_model.ask(first, last);
    } else {
        Q_EMIT m_model.warned({});
        m_ranking.run(std::min(first, investigation->firstNotDone().value_or(first)), last);
    }
}

void StageController::useModel(const QString& profileId)
{
    if (!m_document.investigation())
        return;
    EngineSettings settings = m_document.investigation()->settings();
    // A method that the user has chosen stays, from one server to another.
    const auto isServer = [this](const QString& id) { return !m_model.profile(id) || m_model.profile(id)->isServer(); };
    if (!usesModel(settings.engine) || isServer(profileId) != isServer(settings.profile))
        settings.engine = isServer(profileId) ? Engine::Memfl : Engine::Direct;
    settings.formula = &formulas().front();
    settings.profile = profileId;
    m_document.setSettings(settings);
    run(Stage::Review, Stage::Confirmation);
}

void StageController::setChangeBase(const QString& base)
{
    m_comparing.start([bug = m_document.investigation()->sharedBug(),
                       base](const Task& task) { return changedLinesOf(*bug, base, task); },
                      [this](const ChangedLines& changes) {
                          StageInputs inputs = m_document.investigation()->inputs();
                          inputs.changes = changes;
                          m_document.setInputs(inputs);
                          run(Stage::Condensation, Stage::Confirmation);
                          if (!changes.problem.isEmpty())
                              Q_EMIT m_status.failed(changes.problem);
                      });
}

} // namespace faultline
