#include "session/ModelController.h"

#include "investigation/AskModel.h"
#include "investigation/ModelUsage.h"
#include "session/InvestigationDocument.h"
#include "session/ModelAccess.h"
#include "session/RankingController.h"
#include "session/WorkStatus.h"
#include "support/Files.h"

namespace faultline {

ModelController::ModelController(InvestigationDocument& document, RankingController& ranking, ModelAccess& access,
                                 WorkStatus& status)
    : m_document(document), m_ranking(ranking), m_access(access), m_connection(access)
{
    status.watch(m_job);
    status.watch(m_connection.job());
    connect(&status, &WorkStatus::cancelRequested, this, &ModelController::cancel);
    connect(&document, &InvestigationDocument::promptsChanged, this, &ModelController::cancel);
    connect(&document, &InvestigationDocument::failuresChanged, this, &ModelController::cancel);
    connect(&document, &InvestigationDocument::opened, this, [this] { m_budget = std::make_shared<Budget>(); });
    connect(&document, &InvestigationDocument::ranked, this, &ModelController::goOn);
    connect(&ranking, &RankingController::stageFailed, this, [this] {
        if (m_state == State::AwaitingRanking)
            cancel();
    });
    connect(&access, &ModelAccess::failed, this, [this](const QString& message) { Q_EMIT warned({message}); });
    connect(&m_job, &Job::runningChanged, this, &ModelController::stateChanged);
    connect(&m_job, &Job::failed, this, [this, &status](const QString& message) {
        m_state = State::Idle;
        Q_EMIT stageFailed(m_asking);
        Q_EMIT status.failed(message);
    });
}

const Profile* ModelController::profile() const
{
    return m_access.profileOf(m_document.investigation());
}

const Profile* ModelController::profile(const QString& id) const
{
    return m_access.profile(id);
}

std::optional<Stage> ModelController::askingStage() const
{
    return m_state == State::Asking ? std::optional(m_asking) : std::nullopt;
}

Transcript ModelController::transcriptOf(Stage stage) const
{
    if (askingStage() == stage && m_conversation)
        return m_conversation->transcript();
    const Opinion* opinion = m_document.investigation() ? m_document.investigation()->opinion(stage) : nullptr;
    return opinion ? opinion->transcript : Transcript();
}

void ModelController::cancel()
{
    m_state = State::Idle;
    m_conversation.reset();
    m_connection.cancel();
    m_job.cancel();
}

void ModelController::ask(Stage first, Stage last, Cache cache)
{
    cancel();
    m_first = std::min(first, m_document.investigation()->firstNotDone().value_or(first));
    m_last = last;
    m_cache = cache;
    Q_EMIT warned({});
    rankThenGoOn();
}

void ModelController::rankThenGoOn()
{
    m_state = State::AwaitingRanking;
    m_ranking.rank();
}

void ModelController::goOn()
{
    if (m_state != State::AwaitingRanking)
        return;
    m_state = State::Idle;
    if (m_conversation)
        askNext();
    else if (nextWanted() || hasOpinionToReplace())
        openConversation();
}

void ModelController::openConversation()
{
    if (!profile()) {
        Q_EMIT warned({tr("This investigation's model is not set up here, so what it said stays as it is. Choose "
                          "another engine to go on.")});
        return;
    }
    const auto sample = [copy = *m_document.investigation()](const Task&) { return firstPromptOf(copy); };
    m_connection.open({*profile(), m_document.projectFolder(), sample, m_budget},
                      [this](const std::shared_ptr<Conversation>& conversation) {
                          m_conversation = conversation;
                          conversation->setRefreshing(m_cache == Cache::PassOver);
                          // Only now, so that answers which cannot be had again, as in a file from elsewhere, stay.
                          if (hasOpinionToReplace()) {
                              m_document.forgetOpinions(m_first);
                              rankThenGoOn();
                          } else {
                              askNext();
                          }
                      });
}

std::optional<Stage> ModelController::nextWanted() const
{
    for (const Stage stage : allStages) {
        if (stage <= m_last && m_document.investigation()->wantsOpinion(stage))
            return stage;
    }
    return std::nullopt;
}

bool ModelController::hasOpinionToReplace() const
{
    return std::ranges::any_of(
        allStages, [this](Stage stage) { return stage >= m_first && m_document.investigation()->opinion(stage); });
}

void ModelController::askNext()
{
    const std::optional<Stage> stage = nextWanted();
    if (!stage)
        return;
    m_state = State::Asking;
    m_asking = *stage;
    m_job.start(
        [copy = *m_document.investigation(), stage = *stage, conversation = m_conversation](const Task& task) mutable {
            askModelAt(stage, copy, *conversation, task);
            return copy;
        },
        [this](const Investigation& answered) {
            m_state = State::Idle;
            const Opinion* opinion = answered.opinion(m_asking);
            if (!opinion)
                return;
            m_conversation->setRefreshing(false);
            m_document.setOpinion(m_asking, *opinion);
            Q_EMIT warned(modelWarnings(answered));
            if (opinion->transcript.awaited())
                m_ranking.rank();
            else
                rankThenGoOn();
        });
}

void ModelController::giveReply(Stage stage, const Exchange& exchange, const QString& text)
{
    if (const QString objection = exchange.objectionTo(text); !objection.isEmpty()) {
        Q_EMIT warned({objection});
        return;
    }
    cancel();
    m_state = State::Asking;
    m_asking = stage;
    m_job.start([file = exchange.replyFile, text](const Task&) { writeAtomically(file, text.toUtf8()); },
                [this, stage] { ask(stage, std::max(stage, m_last)); });
}

} // namespace faultline
