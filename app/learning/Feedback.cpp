#include "learning/Feedback.h"

#include "investigation/AskModel.h"
#include "source/Fix.h"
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

QString scoreOf(const QStringList& kept, QStringList faulty)
{
    faulty.removeDuplicates();
    const auto hits = std::ranges::count_if(faulty, [&](const QString& key) { return kept.contains(key); });
    return QString("Kept %1: %2\nAt fault: %3\nRecall %4%, precision %5%")
        .arg(QString::number(kept.size()), namesOf(kept).join(", "), namesOf(faulty).join(", "),
             QString::number(100 * hits / faulty.size()), QString::number(100 * hits / kept.size()));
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

QString feedbackOn(PromptStep step, const Investigation& investigation, const SolvedBug& solved, const QString& report)
{
    QStringList classes;
    QStringList methods;
    for (const Condensation::MethodEntry& entry : investigation.condensation()->methods) {
        if (solved.isFaulty({Level::Method, entry.scored.method})) {
            classes << classKey(entry.scored.method);
            methods << methodKey(entry.scored.method);
        }
    }
    const auto saidAt = [&](Stage stage) {
        return investigation.opinion(stage) ? *investigation.opinion(stage) : Opinion();
    };
    QString text;
    if (step == PromptStep::Review) {
        if (const QString review = saidAt(Stage::Review).text; !review.isEmpty())
            text = "The truth: " + report + "\nThe review said: " + review;
    } else if (step == PromptStep::Confirmation) {
        QStringList ranked;
        for (const Hypothesis& hypothesis : saidAt(Stage::Confirmation).hypotheses)
            ranked << hypothesis.method;
        if (!ranked.isEmpty())
            text = "Ranked: " + namesOf(ranked).join(", ") + "\nAt fault: " + namesOf(methods).join(", ") +
                   "\nThe truth: " + report;
    } else {
        const Opinion said = saidAt(Stage::Condensation);
        const QStringList kept =
            step == PromptStep::Methods
                ? said.methods
                : (step == PromptStep::Classes ? said.classes : said.shortlist).value_or(QStringList());
        if (!kept.isEmpty())
            text = scoreOf(kept, step == PromptStep::Methods ? methods : classes);
    }
    if (text.isEmpty())
        return text;
    const Bug& bug = investigation.bug();
    const FailureFacts facts = FailureFacts::of(bug);
    const IgnoredTextFilter ignored(bug.sources(), bug.lines().files(), Task());
    return "Failure: " + elided(ignored.removedFrom(facts.tests.first() + ", " + facts.messages.value(0)), 200) + '\n' +
           text;
}

} // namespace faultline
