// The part of Session that pinpoints.

#include "session/Session.h"

#include "llm/Conversation.h"
#include "workflows/Consent.h"

namespace faultline {

void Session::pinpoint(const Techniques& techniques, const std::optional<RunPlan>& plan)
{
    if (!techniques.asksModel() || !profile())
        return gatherClues(techniques, plan, nullptr);
    const QString folder = m_investigation->bug().sources().folder();
    m_runningStage.reset();
    m_job.start([copy = *m_investigation, needsSample = consentOf(*profile(), folder) != Consent::Given](
                    const Task& task) { return needsSample ? firstPinpointPrompt(copy, task) : QString(); },
                [this, techniques, plan, folder, asked = *profile()](const QString& sample) {
                    m_modelAccess.open(asked, folder, sample, m_budget,
                                       [this, techniques, plan](const std::shared_ptr<Conversation>& conversation) {
                                           gatherClues(techniques, plan, conversation);
                                       });
                });
}

void Session::gatherClues(const Techniques& techniques, const std::optional<RunPlan>& plan,
                          const std::shared_ptr<Conversation>& conversation)
{
    m_runningStage.reset();
    m_conversation = conversation;
    m_pinpointRun = m_job.serial() + 1;
    m_job.start(
        [copy = *m_investigation, techniques, plan, conversation](const Task& task) mutable {
            faultline::pinpoint(copy, techniques, plan, conversation.get(), task);
            return std::make_shared<const Results>(copy, task);
        },
        [this](std::shared_ptr<const Results> results) {
            m_investigation = results->investigation;
            publish(std::move(results));
            Q_EMIT pinpointed();
        });
}

void Session::forgetClues()
{
    m_investigation->setClues({});
    // Stages that a model has answered keep their answers.
    rankThenConsult(std::nullopt, false);
}

Transcript Session::pinpointTranscript() const
{
    if (isPinpointing() && m_conversation)
        return m_conversation->transcript();
    return m_investigation && m_investigation->clues() ? m_investigation->clues()->transcript : Transcript();
}

} // namespace faultline
