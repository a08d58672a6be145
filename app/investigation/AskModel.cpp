#include "investigation/AskModel.h"

#include "stages/MemoryRules.h"
#include "stages/model/Consult.h"

namespace faultline {
namespace {

Opinion opinionAt(Stage stage, const EngineSettings& settings, const PromptContext& context, Conversation& conversation,
                  const Task& task)
{
    if (stage == Stage::Review)
        return consultOnReview(context, conversation, task);
    if (stage == Stage::Condensation)
        return consultOnCondensation(context, conversation, task);
    if (settings.engine == Engine::Hierarchical)
        return searchHierarchy(context, conversation, task);
    if (settings.engine == Engine::Agent)
        return searchAsAgent(context, settings.agent, conversation, task);
    return consultOnConfirmation(context, settings.skipsCondensation || settings.engine == Engine::Direct, conversation,
                                 task);
}

} // namespace

PromptContext promptContextFor(Stage stage, const Investigation& investigation)
{
    QString review;
    if (stage != Stage::Review) {
        const Opinion* models = investigation.opinion(Stage::Review);
        review = investigation.edits().reviewText.value_or(models ? models->text : QString());
    }
    Guidance guidance = guidanceFor(investigation.memory().approved, FailureFacts::of(investigation.bug()));
    if (investigation.settings().engine == Engine::Direct)
        guidance[size_t(PromptStep::Confirmation)] << guidance[size_t(PromptStep::Review)];
    return {investigation.bug(), review, *investigation.condensation(), guidance, investigation.clues()};
}

void askModelAt(Stage stage, Investigation& investigation, Conversation& conversation, const Task& task)
{
    investigation.forgetOpinions(stage);
    investigation.run(Stage::Confirmation, task);
    if (!investigation.wantsOpinion(stage))
        return;
    Opinion opinion;
    try {
        const PromptContext context = promptContextFor(stage, investigation);
        opinion = opinionAt(stage, investigation.settings(), context, conversation, task);
        opinion.warnings = context.memory.problems();
    } catch (const Error& error) {
        opinion.warnings << error.message();
    }
    opinion.transcript = conversation.takeTranscript();
    investigation.setOpinion(stage, std::move(opinion));
    investigation.run(Stage::Confirmation, task);
}

bool runWithModel(Investigation& investigation, Conversation& conversation, const Task& task)
{
    investigation.run(Stage::Confirmation, task);
    for (const Stage stage : allStages) {
        if (investigation.wantsOpinion(stage))
            askModelAt(stage, investigation, conversation, task);
        if (investigation.wantsOpinion(stage))
            return false;
    }
    return true;
}

QString firstPromptOf(const Investigation& investigation)
{
    if (investigation.settings().engine == Engine::Direct)
        return confirmationQuestion(promptContextFor(Stage::Confirmation, investigation), true, Task()).fullText();
    return reviewQuestion(promptContextFor(Stage::Review, investigation)).fullText();
}

} // namespace faultline
