// The part of Investigation that involves a model.
#include "investigation/Investigation.h"
#include "stages/MemoryRules.h"
#include "stages/model/Consult.h"

namespace faultline {

bool Investigation::isModelBacked(Stage stage) const
{
    return (stage == Stage::Confirmation ? usesModel(m_choices.engine) : m_choices.engine == Engine::Memfl) &&
           m_choices.asksModel[size_t(stage)] && !m_bug->symptoms().empty() &&
           !(stage == Stage::Condensation && m_choices.skipsCondensation) &&
           !(m_condensation && m_condensation->methods.empty());
}

bool Investigation::wantsOpinion(Stage stage) const
{
    if (!isModelBacked(stage) || (stage == Stage::Review && m_choices.reviewText))
        return false;
    return !opinion(stage) || opinion(stage)->transcript.awaited();
}

bool Investigation::isDone(Stage stage) const
{
    return isFresh(stage) &&
           std::ranges::none_of(allStages, [&](Stage each) { return each <= stage && wantsOpinion(each); });
}

void Investigation::setOpinion(Stage stage, Opinion opinion)
{
    forgetOpinions(stage);
    m_opinions[size_t(stage)] = std::make_shared<const Opinion>(std::move(opinion));
    m_freshStages = std::min(m_freshStages, int(stage));
}

void Investigation::forgetOpinions(Stage first)
{
    for (int stage = int(first); stage < int(m_opinions.size()); ++stage) {
        if (std::exchange(m_opinions[stage], nullptr))
            m_freshStages = std::min(m_freshStages, stage);
    }
}

PromptContext Investigation::promptContextFor(Stage stage) const
{
    const QString models = opinion(Stage::Review) ? opinion(Stage::Review)->text : QString();
    return {*m_bug, stage == Stage::Review ? QString() : m_choices.reviewText.value_or(models), *m_condensation,
            guidanceFor(m_choices.approved, FailureFacts::of(*m_bug))};
}

void Investigation::consult(Stage stage, Conversation& conversation, const Task& task)
{
    forgetOpinions(stage);
    run(Stage::Confirmation, task);
    if (!wantsOpinion(stage))
        return;
    Opinion opinion;
    try {
        const PromptContext context = promptContextFor(stage);
        if (stage == Stage::Review)
            opinion = consultOnReview(context, conversation, task);
        else if (stage == Stage::Condensation)
            opinion = consultOnCondensation(context, conversation, task);
        else if (m_choices.engine == Engine::Hierarchical)
            opinion = searchHierarchy(context, conversation, task);
        else if (m_choices.engine == Engine::Agent)
            opinion = searchAsAgent(context, m_choices.agent, conversation, task);
        else
            opinion = consultOnConfirmation(context, m_choices.skipsCondensation, conversation, task);
        opinion.warnings = context.memory.problems();
    } catch (const Error& error) {
        opinion.warnings << error.message();
    }
    opinion.transcript = conversation.takeTranscript();
    setOpinion(stage, std::move(opinion));
    run(Stage::Confirmation, task);
}

bool Investigation::runWith(Conversation& conversation, const Task& task)
{
    run(Stage::Confirmation, task);
    return std::ranges::all_of(allStages, [&](Stage stage) {
        if (wantsOpinion(stage))
            consult(stage, conversation, task);
        return !wantsOpinion(stage);
    });
}

QString Investigation::firstPrompt() const
{
    return reviewQuestion(promptContextFor(Stage::Review)).fullText();
}

} // namespace faultline
