// The part of Session that involves a model.
#include "investigation/ModelUsage.h"
#include "session/Session.h"
#include "support/Files.h"
#include "workflows/Consent.h"

namespace faultline {
namespace {

std::optional<Stage> firstWanting(const Investigation& investigation, Stage last)
{
    const auto found = std::ranges::find_if(allStages, [&](Stage stage) { return investigation.wantsOpinion(stage); });
    return found == allStages.end() || *found > last ? std::nullopt : std::optional(*found);
}

} // namespace

void Session::useModel(const QString& profileId)
{
    if (!m_investigation)
        return;
    Choices choices = m_investigation->choices();
    choices.engine = usesModel(choices.engine) ? choices.engine : Engine::Memfl;
    choices.formula = &formulas().front();
    choices.profile = profileId;
    choose(choices);
    run(Stage::Review, Stage::Confirmation);
}

const Profile* Session::profile() const
{
    const bool hasModel = m_investigation && usesModel(m_investigation->choices().engine);
    return hasModel ? m_modelAccess.profile(m_investigation->choices().profile) : nullptr;
}

Transcript Session::transcriptOf(Stage stage) const
{
    if (runningStage() == stage && m_conversation)
        return m_conversation->transcript();
    return m_investigation && m_investigation->opinion(stage) ? m_investigation->opinion(stage)->transcript
                                                              : Transcript();
}

void Session::rankThenConsult(std::optional<Stage> last, bool asksAfresh, std::optional<Stage> redone)
{
    m_conversation.reset();
    const auto stale = std::ranges::find_if(allStages, [&](Stage stage) { return !m_investigation->isDone(stage); });
    m_runningStage = stale == allStages.end() ? Stage::Confirmation : *stale;
    const bool needsSample =
        last && profile() && consentOf(*profile(), m_investigation->bug().sources().folder()) != Consent::Given;
    m_job.start(
        [copy = *m_investigation, needsSample](const Task& task) mutable {
            copy.run(Stage::Confirmation, task);
            return std::pair(std::make_shared<const Results>(copy, task),
                             needsSample && !copy.bug().symptoms().empty() ? copy.firstPrompt() : QString());
        },
        [this, last, asksAfresh, redone](const auto& ranked) {
            m_investigation = ranked.first->investigation;
            publish(ranked.first);
            if (!last || (!redone && !firstWanting(*m_investigation, *last)))
                return;
            if (!profile())
                return Q_EMIT modelWarned({tr("This investigation's model is not set up here, so what it said stays as "
                                              "it is. Choose another engine to go on.")});
            m_modelAccess.open(*profile(), m_investigation->bug().sources().folder(), ranked.second, m_budget,
                               [this, last, asksAfresh, redone](const std::shared_ptr<Conversation>& conversation) {
                                   if (redone)
                                       m_investigation->forgetOpinions(*redone);
                                   conversation->setRefreshing(asksAfresh);
                                   consult(*last, conversation);
                               });
        });
}

void Session::consult(Stage last, const std::shared_ptr<Conversation>& conversation)
{
    m_runningStage = firstWanting(*m_investigation, last);
    if (!m_runningStage)
        return;
    m_conversation = conversation;
    m_job.start(
        [copy = *m_investigation, stage = *m_runningStage, conversation](const Task& task) mutable {
            copy.consult(stage, *conversation, task);
            return std::make_shared<const Results>(copy, task);
        },
        [this, last, stage = *m_runningStage, conversation](std::shared_ptr<const Results> results) {
            m_investigation = results->investigation;
            publish(std::move(results));
            Q_EMIT modelWarned(modelWarnings(*m_investigation));
            conversation->setRefreshing(false);
            if (!m_investigation->wantsOpinion(stage))
                consult(last, conversation);
        });
}

void Session::giveReply(Stage stage, const Exchange& exchange, const QString& text)
{
    if (const QString objection = exchange.objectionTo(text); !objection.isEmpty())
        return Q_EMIT modelWarned({objection});
    m_runningStage = stage;
    m_job.start(
        [file = exchange.replyFile, text](const Task&) {
            writeAtomically(file, text.toUtf8());
            return true;
        },
        [this, stage](bool) { run(stage, std::max(stage, m_lastWanted)); });
}

} // namespace faultline
