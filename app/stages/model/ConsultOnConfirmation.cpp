#include "llm/ReplyText.h"
#include "stages/model/Consult.h"
#include "stages/model/Names.h"
#include "support/Text.h"
#include "support/Tr.h"

namespace faultline {
namespace {

constexpr int leadersShown = 5;
constexpr size_t methodsShown = 10;
constexpr qsizetype mostHypotheses = 5;

/// The built-in leaders and all that the model or the user chose, then others that were kept while there is room.
std::vector<Listed> finalists(const PromptContext& context)
{
    std::vector<Listed> kept = context.methods([](const auto& entry) { return entry.standing == Standing::Kept; });
    const auto others = std::stable_partition(kept.begin(), kept.end(), [](const Listed& listed) {
        return listed.rank <= leadersShown || static_cast<const Condensation::MethodEntry*>(listed.candidate)->isChosen;
    });
    kept.resize(std::max(size_t(others - kept.begin()), std::min(kept.size(), methodsShown)));
    std::ranges::sort(kept, {}, &Listed::rank);
    return kept;
}

QStringList classesOf(const PromptContext& context, const std::vector<MethodRef>& methods, const Task& task)
{
    std::vector<ClassRef> classes;
    for (const MethodRef method : methods) {
        if (classes.size() < methodsShown && std::ranges::find(classes, method.ownerRef()) == classes.end())
            classes.push_back(method.ownerRef());
    }
    QStringList lines;
    for (const Summary& summary : context.memory.summariesOf(classes, task))
        lines << labelOf(classes[lines.size()], classes) + ": " + summary.brief;
    return lines;
}

} // namespace

Opinion consultOnConfirmation(const PromptContext& context, bool uncondensed, Conversation& conversation,
                              const Task& task)
{
    task.report(Tr::tr("The model is ranking the suspects"));
    const std::vector<Listed> shown = uncondensed ? context.methods() : finalists(context);
    if (shown.empty())
        return {};
    // A model may rightly name a method that it only saw being called.
    std::vector<MethodRef> candidates = refsOf(shown);
    Question question =
        context.question(PromptStep::Confirmation, Tr::tr("Confirmation"),
                         {dataSlot("classes", Tr::tr("the class summaries"), classesOf(context, candidates, task), 300),
                          context.sourceOf(shown, uncondensed ? 12000 : 6000)});
    std::ranges::copy(refsOf(context.methods()), std::back_inserter(candidates));

    Opinion opinion{.weight = conversation.profile().weight};
    QStringList invented;
    question.key = "suspects";
    question.replyTokens = 1000;
    question.use = [&](const QJsonObject& reply) {
        for (const QJsonValue& item : itemsOf(reply["suspects"])) {
            const MethodRef method = matchMethod(nameIn(item), candidates);
            if (!method) {
                invented << nameIn(item);
            } else if (opinion.hypotheses.size() < mostHypotheses &&
                       !std::ranges::count(opinion.hypotheses, methodKey(method), &Hypothesis::method)) {
                opinion.hypotheses << Hypothesis{methodKey(method), proseOf(item["hypothesis"], 600),
                                                 linesIn(item["lines"], method), proseOf(item["check"], 400)};
            }
        }
        if (!opinion.hypotheses.isEmpty())
            opinion.text = proseOf(reply["analysis"], 1200);
        return !opinion.hypotheses.isEmpty();
    };
    conversation.ask({question}, task);
    noteInvented(conversation, invented);
    return opinion;
}

} // namespace faultline
