#include "llm/ReplyText.h"
#include "llm/TrackRecord.h"
#include "stages/model/Consult.h"
#include "stages/model/Names.h"
#include "stages/model/ProjectCode.h"
#include "support/Text.h"
#include "support/Tr.h"

#include <QJsonArray>

namespace faultline {
namespace {

constexpr int leadersShown = 5;
constexpr size_t methodsShown = 8;
constexpr size_t methodsShownUncondensed = 16;
constexpr qsizetype mostHypotheses = 5;

/// The built-in leaders and all that the model or the user chose, then others that were kept while there is room.
std::vector<Listed> finalists(const PromptContext& context)
{
    std::vector<Listed> kept = context.methods([](const auto& entry) { return entry.standing == Standing::Kept; });
    const auto isChosen = [](const Listed& listed) {
        return static_cast<const Condensation::MethodEntry*>(listed.candidate)->isChosen;
    };
    // The last may find no room, and a choice must not be among those.
    std::ranges::stable_sort(kept, {}, [&](const Listed& listed) {
        return listed.rank <= 2 ? 0 : isChosen(listed) ? 1 : 2;
    });
    const auto wanted = std::ranges::count_if(
        kept, [&](const Listed& listed) { return listed.rank <= leadersShown || isChosen(listed); });
    kept.resize(std::max(size_t(wanted), std::min(kept.size(), methodsShown)));
    return kept;
}

/// Only what a model or a person has written says more than the source does.
QStringList summariesOfClasses(const PromptContext& context, const std::vector<MethodRef>& methods, const Task& task)
{
    std::vector<ClassRef> classes;
    for (const MethodRef method : methods) {
        if (classes.size() < methodsShown && std::ranges::find(classes, method.ownerRef()) == classes.end())
            classes.push_back(method.ownerRef());
    }
    QStringList lines;
    for (size_t index = 0; const Summary& summary : context.memory.summariesOf(classes, task)) {
        if (summary.origin != Summary::BuiltIn)
            lines << labelOf(classes[index], classes) + ": " + summary.brief;
        ++index;
    }
    return lines;
}

/// With nothing `asked` for, the model is told that it may ask.
Question questionOn(const PromptContext& context, bool uncondensed, const QStringList& asked, const Task& task)
{
    std::vector<Listed> shown = uncondensed ? context.methods() : finalists(context);
    shown.resize(std::min(shown.size(), methodsShownUncondensed));
    const ProjectCode code(context, task);
    Question question = context.question(
        PromptStep::Confirmation, asked.isEmpty() ? Tr::tr("Confirmation") : Tr::tr("Confirmation, with more code"),
        {dataSlot("classes", Tr::tr("the class summaries"), summariesOfClasses(context, refsOf(shown), task), 300),
         code.othersSlot(refsOf(shown)), code.constantsSlot(refsOf(shown)),
         context.sourceOf(shown, uncondensed ? 6000 : 2900), code.askedSlot(asked),
         textSlot("need", {},
                  asked.isEmpty() ? "mostly []. If you cannot decide without code that is left out or cut, name up to "
                                    "3 methods, classes or constants, and you will be asked once more"
                                  : "[]",
                  80, 80)});
    question.key = "suspects";
    question.replyTokens = 1000;
    return question;
}

/// Between the class's methods, beside the line that the model gives if that can be.
int placeForMissing(MethodRef looseCode, int line)
{
    for (const int near : {line + 1, line - 1, line + 2}) {
        if (line > 0 && !linesIn(near, looseCode).isEmpty())
            return near;
    }
    return std::max(1, looseCode.owner().line);
}

/// Missing if the name leads to no code.
std::optional<Hypothesis> hypothesisIn(const QJsonValue& item, const ProjectCode& code)
{
    const QString name = nameIn(item);
    const bool isMissing = name.startsWith("new ");
    MethodRef method = isMissing ? code.homeOfMissing(name.mid(4)) : code.method(name);
    if (!method)
        return std::nullopt;
    // A constant is often filed under the method that reads it.
    const int first = std::clamp(itemsOf(item["lines"]).value(0).toVariant().toInt(), 0, method.file->lineCount + 1);
    if (const MethodRef around{method.file, method.file->methodAt(first)};
        linesIn(item["lines"], method).isEmpty() && around->isLooseCode &&
        !onLines(method.file->tokens, first, first).empty())
        method = around;
    Hypothesis hypothesis{methodKey(method), proseOf(item["hypothesis"], 600), linesIn(item["lines"], method),
                          proseOf(item["check"], 400)};
    hypothesis.confidence = chanceIn(item["confidence"]);
    if (isMissing)
        hypothesis.text.prepend(Tr::tr("%1 is missing.").arg(name.mid(4)) + ' ');
    if (isMissing && hypothesis.lines.isEmpty())
        hypothesis.lines = {placeForMissing(method, first)};
    return hypothesis;
}

} // namespace

Question confirmationQuestion(const PromptContext& context, bool uncondensed, const Task& task)
{
    return questionOn(context, uncondensed, {}, task);
}

Opinion consultOnConfirmation(const PromptContext& context, bool uncondensed, Conversation& conversation,
                              const Task& task)
{
    task.report(Tr::tr("The model is ranking the suspects"));
    if (context.methods().empty())
        return {};
    const ProjectCode code(context, task);
    Opinion opinion{.weight = weightOf(conversation.profile())};
    QStringList invented;
    QStringList needed;
    bool findsNone = false;
    const auto ask = [&](Question question) {
        question.use = [&](const QJsonObject& reply) {
            QList<Hypothesis> hypotheses;
            for (const QJsonValue& item : itemsOf(reply["suspects"]).mid(0, 2 * mostHypotheses)) {
                const std::optional<Hypothesis> found = hypothesisIn(item, code);
                if (!found)
                    invented << nameIn(item);
                else if (hypotheses.size() < mostHypotheses &&
                         !std::ranges::count(hypotheses, found->method, &Hypothesis::method))
                    hypotheses << *found;
            }
            needed = neededIn(reply);
            findsNone = reply["suspects"] == QJsonArray();
            if (hypotheses.isEmpty() && !findsNone)
                return false;
            opinion.hypotheses = hypotheses;
            opinion.text = proseOf(reply["analysis"], 1200);
            return true;
        };
        conversation.ask({question}, task);
    };
    ask(questionOn(context, uncondensed, {}, task));
    if (const PromptSlot asked = code.askedSlot(needed); !asked.within(asked.most).text.isEmpty())
        ask(questionOn(context, uncondensed, needed, task));
    else if (!needed.isEmpty())
        conversation.note(
            Tr::tr("The model asked for %1, which the project's own source does not have.").arg(firstFew(needed)));
    if (findsNone)
        conversation.note(Tr::tr("The model finds the fault in none of the code that it was shown."));
    noteInvented(conversation, invented);
    return opinion;
}

} // namespace faultline
