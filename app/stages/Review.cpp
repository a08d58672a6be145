#include "stages/Review.h"

#include "support/Spans.h"
#include "support/Text.h"
#include "support/Tr.h"

namespace faultline {
namespace {

constexpr size_t failuresTold = 3;

QString describeThrown(const Thrown& thrown)
{
    return typeAndMessage(thrown.type.section('.', -1), elided(thrown.message, 160));
}

QString account(const Bug& bug, const Symptom& symptom)
{
    const QString name = bug.evidence().tests[symptom.test].name;
    const std::array openings = {Tr::tr("%1 fails an assertion."), Tr::tr("%1 crashes."),
                                 Tr::tr("%1 runs out of time."), Tr::tr("%1 fails.")};
    QStringList sentences = {openings[size_t(symptom.kind)].arg(name)};
    if (const QString what = headline(symptom); !what.isEmpty())
        sentences << (what.endsWith('.') || what.endsWith(u'…') ? what : what + '.');
    if (symptom.trace.size() > 1)
        sentences << Tr::tr("The root cause is %1.").arg(describeThrown(symptom.rootCause()));
    const auto frame = std::ranges::find_if(symptom.frames, [&](const auto& f) { return !bug.isTestCode(f.method); });
    if (frame != symptom.frames.end())
        sentences
            << Tr::tr("It comes out of %1, line %2.").arg(frame->method.qualifiedName(), QString::number(frame->line));
    return sentences.join(' ');
}

} // namespace

QString SimilarBug::describe() const
{
    return Tr::tr("This resembles the solved bug “%1”: %2. Its fault was in %3.")
        .arg(title, likeness, firstFew(culprits));
}

QString describe(FailureKind kind)
{
    return std::array{Tr::tr("Assertion"), Tr::tr("Crash"), Tr::tr("Time-out"), Tr::tr("Failure")}[size_t(kind)];
}

QString headline(const Symptom& symptom)
{
    if (symptom.expected.isEmpty() && symptom.actual.isEmpty())
        return describeThrown(symptom.trace.first());
    std::pair values(elided(symptom.expected, 80), elided(symptom.actual, 80));
    // They differ only in white space, or further on.
    if (values.first == values.second)
        values = whereTheyPart(symptom.expected, symptom.actual, 80);
    return Tr::tr("Expected %1, but got %2").arg(values.first, values.second);
}

Review reviewBug(const Bug& bug, const std::optional<QString>& editedText, const Opinion* opinion,
                 const QList<SimilarBug>& similarBugs)
{
    const std::vector<Symptom>& symptoms = bug.symptoms();
    QStringList paragraphs;
    if (opinion && !opinion->text.isEmpty())
        paragraphs << Tr::tr("The model (%1): %2").arg(opinion->transcript.model, opinion->text);
    for (const Symptom& symptom : atMost(failuresTold, symptoms))
        paragraphs << account(bug, symptom);
    if (symptoms.size() > failuresTold)
        paragraphs << Tr::tr("%n more test(s) failed.", nullptr, int(symptoms.size() - failuresTold));
    const auto staysInTests = [&](const Symptom& symptom) {
        return symptom.failingLine && std::ranges::all_of(symptom.frames, [&](const ProjectFrame& frame) {
                   return bug.isTestCode(frame.method);
               });
    };
    if (!symptoms.empty() && std::ranges::all_of(symptoms, staysInTests))
        paragraphs << Tr::tr("Only test code is on the stack, so the faulty code had already returned.");
    for (const SimilarBug& similar : similarBugs)
        paragraphs << similar.describe();
    const QString text = paragraphs.join("\n\n");
    if (!editedText)
        return {text};
    // A name that the text had already counts once the user writes it again, so sentences are compared, not words.
    QString added = *editedText;
    for (const QString& paragraph : paragraphs) {
        for (const QString& sentence : paragraph.split(". "))
            added.replace(sentence, "\n");
    }
    return {*editedText, true, ReviewNames::in(added)};
}

} // namespace faultline
