#include "learning/Feedback.h"

#include "investigation/AskModel.h"
#include "source/Fix.h"
#include "stages/model/Consult.h"
#include "stages/model/PromptContext.h"
#include "support/Text.h"

namespace faultline {
namespace {

std::vector<Listed> faultyAmong(const PromptContext& context, const SolvedBug& solved)
{
    return context.methods([&](const auto& entry) { return solved.isFaulty({Level::Method, entry.scored.method}); });
}

/// A classKey or methodKey without its file.
QStringList namesOf(QStringList keys)
{
    for (QString& key : keys)
        key = key.section('#', 1).replace('#', '.');
    return keys;
}

/// `offered` are the faulty ones that the step could have kept. It is not blamed for the others.
StepFeedback scoreOf(const QStringList& kept, QStringList offered, const QString& remark = {})
{
    offered.removeDuplicates();
    const auto hits = std::ranges::count_if(offered, [&](const QString& key) { return kept.contains(key); });
    QStringList lines = {QString("Kept %1: %2").arg(QString::number(kept.size()), namesOf(kept).join(", "))};
    if (!offered.isEmpty())
        lines << "At fault: " + namesOf(offered).join(", ")
              << QString("Recall %1%, precision %2%")
                     .arg(100 * hits / offered.size())
                     .arg(100 * hits / std::max<qsizetype>(1, kept.size()));
    else
        lines << "No faulty code was on offer." + remark;
    return {lines.join('\n'), hits < offered.size()};
}

StepFeedback feedbackOnClasses(const Condensation& condensation, const Opinion& said, const SolvedBug& solved)
{
    QStringList offered;
    for (const Condensation::ClassEntry& entry : condensation.classes) {
        for (const int index : entry.methods) {
            const MethodRef method = condensation.methods[index].scored.method;
            if (entry.stepsSurvived > 0 && solved.isFaulty({Level::Method, method}))
                offered << classKey(method);
        }
    }
    return scoreOf(said.shortlist.value_or(QStringList()), offered);
}

StepFeedback feedbackOnMethods(const Condensation& condensation, const Opinion& said, const SolvedBug& solved)
{
    QStringList offered;
    QString remark;
    for (const Condensation::ClassEntry& entry : condensation.classes) {
        for (const int index : entry.methods) {
            const MethodRef method = condensation.methods[index].scored.method;
            if (!solved.isFaulty({Level::Method, method}))
                continue;
            if (index < leadersConfirmed)
                remark = " The fault was among the ranker's leaders, which go on anyway.";
            else if (entry.stepsSurvived == Condensation::classSteps)
                offered << methodKey(method);
        }
    }
    return scoreOf(said.methods, offered, remark);
}

StepFeedback feedbackOnOrder(const Condensation& condensation, const Opinion& said, const SolvedBug& solved)
{
    QStringList faulty;
    for (const Condensation::MethodEntry& entry : condensation.methods) {
        if (solved.isFaulty({Level::Method, entry.scored.method}))
            faulty << methodKey(entry.scored.method);
    }
    QStringList ranked;
    for (const Hypothesis& hypothesis : said.hypotheses)
        ranked << hypothesis.method;
    const bool isMiss = !faulty.contains(ranked.value(0));
    return {"Ranked: " + namesOf(ranked).join(", ") + "\nAt fault: " + namesOf(faulty).join(", ") +
                (isMiss && !said.text.isEmpty() ? "\nIt reasoned: " + said.text : QString()),
            isMiss};
}

} // namespace

Question reportQuestion(const Investigation& investigation, const SolvedBug& solved, const Task& task)
{
    const PromptContext context = promptContextFor(Stage::Review, investigation);
    const std::vector<Listed> faulty = faultyAmong(context, solved);
    std::vector<ClassRef> classes;
    std::ranges::transform(refsOf(faulty), std::back_inserter(classes), &MethodRef::ownerRef);
    QStringList summaries;
    for (const Summary& summary : context.memory.summariesOf(classes, task))
        summaries << classes[summaries.size()]->name + ": " + summary.brief;
    summaries.removeDuplicates();
    const PromptSlot source = {
        "source", Tr::tr("the source"),
        [&bug = investigation.bug(), faulty](int tokens) { return listMethods(bug, faulty, tokens); }, 2000, 500};
    return {"bug-report", Tr::tr("Report on %1").arg(solved.id),
            QList{dataSlot("classes", Tr::tr("the class summaries"), summaries, 200), source,
                  dataSlot("fix", Tr::tr("the fix"),
                           withoutIgnoredFiles(solved.patch, IgnoreRules(investigation.bug().sources().folder()), task)
                               .split('\n'),
                           1200, 400)} +
                context.bugInformation(),
            "cause", 400};
}

StepFeedback feedbackOn(PromptStep step, const Investigation& investigation, const SolvedBug& solved,
                        const QString& report)
{
    const Opinion* said = investigation.opinion(step == PromptStep::Review         ? Stage::Review
                                                : step == PromptStep::Confirmation ? Stage::Confirmation
                                                                                   : Stage::Condensation);
    const auto isAnswered = [&](const Exchange& each) {
        return each.step == stepIds[int(step)] && each.problem.isEmpty();
    };
    if (!said || std::ranges::none_of(said->transcript.exchanges, isAnswered))
        return {};
    const Condensation& condensation = *investigation.condensation();
    StepFeedback feedback = step == PromptStep::Review         ? StepFeedback{"The review said: " + said->text}
                            : step == PromptStep::Confirmation ? feedbackOnOrder(condensation, *said, solved)
                            : step == PromptStep::Methods      ? feedbackOnMethods(condensation, *said, solved)
                                                               : feedbackOnClasses(condensation, *said, solved);
    const Bug& bug = investigation.bug();
    const FailureFacts facts = FailureFacts::of(bug);
    const IgnoredTextFilter ignored(bug.sources(), bug.lines().files(), Task());
    QStringList lines = {"Failure: " +
                             elided(ignored.removedFrom(facts.tests.first() + ", " + facts.messages.value(0)), 200),
                         feedback.text};
    if (step != PromptStep::Review)
        lines.insert(1, feedback.isMiss ? "The step MISSED here." : "The step did its job here.");
    // Figures alone do not say what to look for next time.
    if (step == PromptStep::Review || feedback.isMiss)
        lines << "The truth: " + report;
    feedback.text = lines.join('\n');
    return feedback;
}

} // namespace faultline
