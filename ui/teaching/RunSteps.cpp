#include "teaching/RunSteps.h"

#include "common/Backticks.h"
#include "investigation/ModelUsage.h"
#include "llm/PromptParts.h"
#include "memory/StaticMemory.h"
#include "session/Results.h"
#include "stages/FailurePage.h"
#include "stages/pinpoint/ClueText.h"
#include "support/Spans.h"
#include "support/Text.h"
#include "support/Tr.h"

#include <QJsonArray>
#include <QJsonDocument>
#include <QJsonObject>
#include <QRegularExpression>

namespace faultline {
namespace {

using Passage = Lesson::Passage;

constexpr size_t classesListed = 60;

Lesson::Step reading(const QString& text, const QList<Passage>& passages, const QString& answer = {})
{
    return {.text = text, .answer = answer, .page = PageId::Reading, .passages = passages};
}

QList<Exchange> exchangesAt(Stage stage, const Investigation& investigation)
{
    QList<Exchange> exchanges =
        investigation.opinion(stage) ? investigation.opinion(stage)->transcript.exchanges : QList<Exchange>();
    exchanges.removeIf([](const Exchange& each) { return each.isAside || each.prompt.isEmpty(); });
    return exchanges;
}

/// As the first prompt that has it was given it.
QString firstSent(const QString& slot, const Investigation& investigation)
{
    for (const Stage stage : allStages) {
        for (const Exchange& exchange : exchangesAt(stage, investigation)) {
            if (QString text = slotOf(exchange, slot); !text.isEmpty())
                return text;
        }
    }
    return {};
}

/// By name, as the ranking's order would point at the answer.
QString inOrderOfNames(QStringList lines)
{
    lines.sort(Qt::CaseInsensitive);
    return lines.join('\n');
}

Lesson::Step failureStep(const Investigation& investigation)
{
    const Bug& bug = investigation.bug();
    const Symptom& symptom = bug.symptoms().front();
    const MethodRef test = symptom.testMethod;
    QString text = Tr::tr("%n test(s) failed. Before any code is read, what does the failure tell you?", nullptr,
                          int(bug.symptoms().size()));
    if (!wholeTranscript(investigation).exchanges.isEmpty())
        text.prepend(Tr::tr("This run is recorded, so nothing is sent. Its replies were made by a language model.") +
                     ' ');
    return reading(text, {{Tr::tr("The failing test"), test ? test.file->lines(test->line, test->endLine)
                                                            : Tr::tr("It was not found in the project.")},
                          {Tr::tr("The failure"), reportedTextOf(bug.evidence().tests[symptom.test])}});
}

Lesson::Step staticMemoryStep(const Investigation& investigation, const Task& task)
{
    const StaticMemory memory(investigation.bug().sources());
    const Condensation& condensation = *investigation.condensation();
    std::vector<ClassRef> classes;
    for (const auto& entry : atMost(classesListed, condensation.classes))
        classes.push_back(condensation.methods[entry.methods.front()].scored.method.ownerRef());
    QStringList lines;
    for (const Summary& summary : memory.summariesOf(classes, task))
        lines << classes[lines.size()]->name + ": " + summary.brief;
    const QString project = firstSent("project", investigation);
    // Without the chances that the prompt gives the leaders. A prompt that lists only some classes is passed over.
    static const QRegularExpression chance(R"(^(\S+) \(\d+%\):)");
    if (QStringList sent = firstSent("classes", investigation).split('\n');
        sent.size() == lines.size() && !sent.first().isEmpty())
        lines = sent.replaceInStrings(chance, "\\1:");
    return reading(
        Tr::tr("Static memory says what the project and each class are for. It is written once and serves every bug, "
               "so a model can choose among classes without reading their code. Which would you look into?"),
        {{Tr::tr("Static memory: the project"), project.isEmpty() ? memory.summaryOf({}).detail : project},
         {Tr::tr("Static memory: the classes that the failure reaches"), inOrderOfNames(lines)}});
}

Lesson::Step dynamicMemoryStep(const Investigation& investigation)
{
    QStringList paragraphs;
    for (const PromptStep step : allSteps) {
        for (const ApprovedEntry& entry : investigation.applyingEntries()) {
            if (entry.advice.step == step)
                paragraphs << nameOf(step) + '\n' + withQuotedCode(entry.advice.withEffect());
        }
    }
    return reading(Tr::tr("Dynamic memory is advice from the bugs that were solved before, which a person has "
                          "approved. Each piece belongs to one step, and goes into that step's prompt."),
                   {{Tr::tr("Dynamic memory"), paragraphs.isEmpty() ? Tr::tr("No approved entry applies to this bug.")
                                                                    : paragraphs.join("\n\n")}});
}

QString purposeOf(Stage stage, const Exchange& exchange)
{
    if (stage == Stage::Review)
        return Tr::tr("Stage 1, bug review. The model reads the failure and the test, but none of the project's code, "
                      "and says what may have gone wrong.");
    if (stage == Stage::Confirmation)
        return Tr::tr("Stage 3, confirmation. The model reads the code that is left, and names the fault. Read that "
                      "code in the prompt first: where do you think it is?");
    if (exchange.step == stepIds[int(PromptStep::Methods)])
        return Tr::tr("Stage 2, condensation of methods. The model reads the code of the classes that it chose, and "
                      "keeps a few methods.");
    return Tr::tr("Stage 2, condensation of classes. All of the code would be too much for one prompt, so the model "
                  "chooses classes by their summaries and its own review.");
}

QString inPlainLines(const QJsonValue& value)
{
    QStringList parts;
    if (value.isArray()) {
        for (const QJsonValue item : value.toArray())
            parts << inPlainLines(item);
        return value[0].isObject() ? "\n\n" + parts.join("\n\n") : parts.join(", ");
    }
    if (!value.isObject())
        return value.toVariant().toString();
    const QJsonObject object = value.toObject();
    for (auto field = object.begin(); field != object.end(); ++field) {
        // The tag only ties a reply that a person carries to its prompt.
        if (const QString text = inPlainLines(*field); !text.isEmpty() && field.key() != "request")
            parts << field.key() + ": " + text;
    }
    return parts.join('\n');
}

QString replyOf(const Exchange& exchange)
{
    const QJsonDocument json = QJsonDocument::fromJson(exchange.reply.toUtf8());
    if (json.isObject())
        return withQuotedCode(inPlainLines(json.object()));
    return exchange.reply.isEmpty() ? exchange.problem : exchange.reply;
}

/// A reply that was written after reading code may name the fault, so it is hidden.
void addExchanges(QList<Lesson::Step>& steps, Stage stage, const Investigation& investigation)
{
    for (const Exchange& exchange : exchangesAt(stage, investigation)) {
        const bool mayTell = stage == Stage::Confirmation || exchange.step == stepIds[int(PromptStep::Methods)];
        steps << reading(purposeOf(stage, exchange), {{Tr::tr("The prompt"), exchange.prompt},
                                                      {Tr::tr("The model's reply"), replyOf(exchange), mayTell}});
    }
}

Lesson::Step condensationStep(const Investigation& investigation)
{
    const Condensation& condensation = *investigation.condensation();
    QStringList kept;
    QStringList cut;
    QSet<QString> classes;
    for (const Condensation::MethodEntry& entry : condensation.methods) {
        if (entry.standing == Standing::Kept)
            classes << classKey(entry.scored.method);
        if (entry.standing == Standing::Kept || cut.size() < 500)
            (entry.standing == Standing::Kept ? kept : cut) << entry.scored.method.qualifiedName();
    }
    return reading(Tr::tr("Condensation has kept %1 of %2 methods, in %3 of %4 classes. The ranker's own leaders "
                          "always stay, and what is cut only ranks lower.")
                       .arg(grouped(kept.size()), grouped(qint64(condensation.methods.size())), grouped(classes.size()),
                            grouped(condensation.classesAfter(0))),
                   {{Tr::tr("Kept, by name"), inOrderOfNames(kept)}, {Tr::tr("Cut, by name"), inOrderOfNames(cut)}});
}

Lesson::Step resultStep(const Investigation& investigation, const Task& task)
{
    const Confirmation& confirmation = *investigation.confirmation();
    const std::vector<Suspect> suspects = confirmation.suspects(Level::Method, 3, task);
    QStringList paragraphs;
    for (const Suspect& suspect : suspects) {
        QStringList lines = {
            QString("%1. %2 · %3")
                .arg(QString::number(suspect.rank), shownNameOf(suspect), linkTo(suspect.place()).text)};
        const auto opinions = confirmation.rankComparisonOf(suspect.method);
        if (opinions)
            lines << describe(*opinions);
        QList<Reason> reasons = confirmation.reasons(suspect);
        reasons.removeIf([](const Reason& reason) { return !reason.links.value(0).memory.isEmpty(); });
        lines << (opinions && opinions->hypothesis ? opinions->hypothesis->text : reasons.value(0).text);
        paragraphs << withQuotedCode(lines.join('\n'));
    }
    const Suspect& first = suspects.front();
    const QString proof = investigation.clues() ? withQuotedCode(headlineOf(*investigation.clues())) : QString();
    Lesson::Step step =
        reading(Tr::tr("The result. Where is the bug?"),
                {{Tr::tr("The leading suspects"), paragraphs.join("\n\n"), true},
                 {Tr::tr("The first one's code"),
                  first.method.file->lines(first.line(), std::min(first.endLine(), first.line() + 200)), true}},
                proof.isEmpty() ? Tr::tr("The run puts %1 first. That is a guess until a test of it passes. The Triage "
                                         "page has the whole ranking.")
                                      .arg(shownNameOf(first))
                                : proof);
    step.answerPlace = first.place();
    return step;
}

} // namespace

QList<Lesson::Step> stepsThrough(Investigation investigation, const Task& task)
{
    investigation.catchUp(task);
    if (const QString why = investigation.whyNoSuspects();
        !why.isEmpty() || investigation.confirmation()->suspects(Level::Method, 1, task).empty())
        return {{.text = why.isEmpty() ? Tr::tr("Nothing singles out any code.") : why}};
    QList<Lesson::Step> steps = {failureStep(investigation)};
    if (!investigation.condensation())
        return steps << resultStep(investigation, task);
    steps << staticMemoryStep(investigation, task) << dynamicMemoryStep(investigation);
    addExchanges(steps, Stage::Review, investigation);
    if (exchangesAt(Stage::Review, investigation).isEmpty()) {
        const bool lacksPrompts =
            investigation.reviewingOpinion() && exchangesAt(Stage::Confirmation, investigation).isEmpty();
        // With one request, the model wrote its review after it had read the code.
        const bool mayTell = investigation.settings().engine == Engine::Direct || investigation.review()->isEdited ||
                             !investigation.memory().similarBugs.isEmpty();
        steps << reading(Tr::tr("Stage 1, bug review. It says what failed, and how.") +
                             (lacksPrompts ? ' ' + Tr::tr("This run was saved without its prompts.") : QString()),
                         {{nameOf(Stage::Review), withQuotedCode(investigation.review()->text), mayTell}});
    }
    addExchanges(steps, Stage::Condensation, investigation);
    steps << condensationStep(investigation);
    addExchanges(steps, Stage::Confirmation, investigation);
    return steps << resultStep(investigation, task);
}

} // namespace faultline
