#include "session/PinpointController.h"

#include "session/InvestigationDocument.h"
#include "session/ModelController.h"
#include "session/RankingController.h"
#include "session/WorkStatus.h"
#include "support/Files.h"

#include <mutex>

namespace faultline {

/// What the worker has left for the GUI thread.
struct PinpointController::EarlyClues {
    std::mutex mutex;
    std::shared_ptr<const Clues> clues;
};

PinpointController::PinpointController(InvestigationDocument& document, RankingController& ranking,
                                       const ModelController& model, ModelAccess& access, WorkStatus& status)
    : m_document(document), m_ranking(ranking), m_model(model), m_connection(access)
{
    status.watch(m_job);
    status.watch(m_connection.job());
    connect(&status, &WorkStatus::cancelRequested, this, &PinpointController::cancel);
    connect(&document, &InvestigationDocument::failuresChanged, this, &PinpointController::cancel);
    connect(&document, &InvestigationDocument::edited, this, [this] {
        // Nothing more may be sent to a model that the user has turned away from.
        if (!m_askedProfile.isEmpty() && (!profile() || profile()->id != m_askedProfile))
            cancel();
    });
    connect(&document, &InvestigationDocument::opened, this, [this] {
        m_lastPlan.reset();
        m_lastRequest.reset();
    });
    connect(&m_job, &Job::progressed, this, &PinpointController::showEarlyClues);
    connect(&m_job, &Job::failed, this, [this, &status](const QString& message) {
        enter(State::Idle);
        Q_EMIT status.failed(message);
    });
    connect(&document, &InvestigationDocument::ranked, this, [this] {
        if (m_state != State::AwaitingRanking)
            return;
        enter(State::Idle);
        Q_EMIT finished();
    });
    connect(&ranking, &RankingController::stateChanged, this, [this] {
        // The ranking has failed, or the user has stopped it at an earlier stage.
        if (m_state == State::AwaitingRanking && !m_ranking.runningStage())
            enter(State::Idle);
    });
}

const Profile* PinpointController::profile() const
{
    return m_model.profile();
}

std::optional<Exchange> PinpointController::awaited() const
{
    const Transcript said = isRunning() || !m_lastRequest ? Transcript() : transcript();
    return said.awaited() && profile() && profile()->isExchange() ? std::optional(*said.awaited()) : std::nullopt;
}

void PinpointController::giveReply(const QString& text)
{
    const Exchange exchange = *awaited();
    if (const QString objection = exchange.objectionTo(text); !objection.isEmpty()) {
        Q_EMIT m_job.failed(objection, ErrorCode::BadInput);
        return;
    }
    m_early = std::make_shared<EarlyClues>();
    m_job.start([file = exchange.replyFile, text](const Task&) { writeAtomically(file, text.toUtf8()); },
                [this, last = *m_lastRequest] {
                    const Techniques& asked = last.techniques;
                    start({.needsFix = asked.needsFix,
                           .totalSeconds = asked.totalSeconds,
                           .sandbox = asked.sandbox,
                           .patches = asked.patches,
                           .addsToClues = true},
                          last.chosen);
                });
}

void PinpointController::start(const Techniques& techniques, const std::optional<ChosenPlan>& chosen)
{
    const PinpointRequest request{*m_document.investigation(), techniques, chosen};
    m_lastRequest = request;
    m_lastPlan = chosen ? std::optional(chosen->plan) : std::nullopt;
    if (m_lastPlan)
        m_lastPlan->sandbox = techniques.sandbox;
    m_askedProfile = techniques.asksModel() && profile() ? profile()->id : QString();
    if (m_askedProfile.isEmpty()) {
        gather(request);
        return;
    }
    const auto sample = [request](const Task& task) {
        return firstPinpointPrompt(request.investigation, request.techniques, task);
    };
    m_connection.open({*profile(), m_document.projectFolder(), sample, m_model.budget()},
                      [this, request](const std::shared_ptr<Conversation>& conversation) {
                          gather({request.investigation, request.techniques, request.chosen, conversation});
                      });
}

void PinpointController::gather(PinpointRequest request)
{
    m_conversation = request.conversation;
    m_early = std::make_shared<EarlyClues>();
    request.onFound = [early = m_early](const Clues& clues) {
        const std::scoped_lock lock(early->mutex);
        early->clues = std::make_shared<const Clues>(clues);
    };
    m_job.start([request = std::move(request)](const Task& task) { return pinpointCause(request, task).sharedClues(); },
                [this](std::shared_ptr<const Clues> clues) {
                    m_askedProfile.clear();
                    m_document.setClues(std::move(clues));
                    m_ranking.rank();
                    enter(State::AwaitingRanking);
                });
    enter(State::Gathering);
}

void PinpointController::showEarlyClues()
{
    std::unique_lock lock(m_early->mutex);
    const std::shared_ptr<const Clues> clues = std::exchange(m_early->clues, {});
    lock.unlock();
    if (!clues)
        return;
    m_document.setClues(clues);
    m_ranking.rank();
}

void PinpointController::forgetClues()
{
    m_document.setClues({});
    m_ranking.rank();
}

Transcript PinpointController::transcript() const
{
    if (m_state == State::Gathering && m_conversation)
        return m_conversation->transcript();
    const Clues* clues = m_document.investigation() ? m_document.investigation()->clues() : nullptr;
    return clues ? clues->transcript : Transcript();
}

void PinpointController::cancel()
{
    m_connection.cancel();
    m_job.cancel();
    m_askedProfile.clear();
    enter(State::Idle);
}

void PinpointController::enter(State state)
{
    if (state == m_state)
        return;
    m_state = state;
    Q_EMIT stateChanged();
}

} // namespace faultline
