#include "stages/model/PromptContext.h"

#include "llm/ReplyText.h"
#include "support/Text.h"
#include "support/Tr.h"

#include <QJsonArray>

namespace faultline {
namespace {

constexpr int framesTold = 8;
constexpr size_t otherFailuresTold = 3;

QStringList failureOf(const Bug& bug, const IgnoredTextFilter& ignored)
{
    const auto told = [&](const Thrown& thrown, int length) {
        const QString type = thrown.type.section('.', -1);
        const QString message = elided(ignored.removedFrom(thrown.message), length);
        return type.isEmpty() || message.isEmpty() ? type + message : type + ": " + message;
    };
    const auto nameOf = [&](const Symptom& symptom) {
        return elided(ignored.removedFrom(bug.evidence().tests[symptom.test].name), 120);
    };
    const Symptom& symptom = bug.symptoms().front();
    QStringList lines = {nameOf(symptom) + " fails with " + told(symptom.trace.first(), 500)};
    if (symptom.trace.first().message.size() > 500 && symptom.expected != symptom.actual) {
        // Long values are told from just before they part.
        const QString expected = ignored.removedFrom(symptom.expected);
        const QString actual = ignored.removedFrom(symptom.actual);
        const auto parting = std::ranges::mismatch(expected, actual).in1 - expected.cbegin();
        const qsizetype start = std::max<qsizetype>(0, parting - 60);
        lines << "Expected: " + elided(expected.mid(start), 200) << "Actual: " + elided(actual.mid(start), 200);
    }
    if (symptom.trace.size() > 1)
        lines << "Root cause: " + told(symptom.rootCause(), 300);
    for (const ProjectFrame& frame : symptom.frames.mid(0, framesTold))
        lines << QString("  at %1, line %2").arg(frame.method.qualifiedName()).arg(frame.line);
    const std::span others = std::span(bug.symptoms()).subspan(1);
    for (const Symptom& other : others.first(std::min(others.size(), otherFailuresTold)))
        lines << nameOf(other) + " also fails, with " + told(other.trace.first(), 120);
    return lines;
}

PromptSlot testOf(const Symptom& symptom, const IgnoredTextFilter& ignored)
{
    const bool isShown = symptom.testMethod && !ignored.covers(symptom.testMethod.file->path);
    const auto within = [&symptom, isShown](int tokens) {
        const Excerpt code = isShown ? listTestCode(symptom.testMethod, symptom.failingLine, tokens - 6) : Excerpt();
        return Excerpt{fenced(code.text), code.isTrimmed};
    };
    return {"test", Tr::tr("the test's code"), within, 550, 250};
}

PromptSlot helpersOf(const Symptom& symptom, const IgnoredTextFilter& ignored, int most)
{
    QList<MethodRef> helpers = symptom.helpers;
    helpers.removeIf([&](MethodRef helper) { return ignored.covers(helper.file->path); });
    const auto within = [&symptom, helpers](int tokens) {
        QString text;
        bool isTrimmed = false;
        for (const MethodRef helper : helpers) {
            const auto frame = std::ranges::find(symptom.frames, helper, &ProjectFrame::method);
            const int room = std::min(tokens / 2, tokens - 8 - tokensIn(text));
            const Excerpt code = room < 40
                                     ? Excerpt{{}, true}
                                     : listTestCode(helper, frame == symptom.frames.end() ? 0 : frame->line, room);
            text += code.text.isEmpty() ? QString() : code.text + '\n';
            if (code.isTrimmed)
                isTrimmed = true;
        }
        return Excerpt{fenced(text.left(text.size() - 1)), isTrimmed};
    };
    return {"helpers", Tr::tr("the test's helpers"), within, most};
}

} // namespace

PromptContext::PromptContext(const Bug& bug, const QString& review, const Condensation& builtIn, Guidance guidance)
    : bug(bug), builtIn(builtIn), memory(bug.sources()), ignored(bug.sources(), bug.lines().files(), Task()),
      m_review(ignored.removedFrom(review)), m_guidance(std::move(guidance))
{
    const auto isIgnored = [&](const auto& entry) { return ignored.covers(entry.scored.method.file->path); };
    if (!builtIn.methods.empty() && std::ranges::all_of(builtIn.methods, isIgnored))
        throw Error(ErrorCode::NothingToDo,
                    Tr::tr("Git ignores the files of all the suspects, and no model is shown such files."));
    const Summary project = memory.summaryOf({});
    m_project = project.origin == Summary::BuiltIn ? project.detail : project.brief + '\n' + project.detail;
}

Question PromptContext::question(PromptStep step, const QString& title, const QList<PromptSlot>& own) const
{
    const Symptom& symptom = bug.symptoms().front();
    QStringList advice;
    for (const QString& piece : m_guidance[size_t(step)])
        advice << "- " + piece.simplified();
    QList<PromptSlot> contents;
    if (step == PromptStep::Review || step == PromptStep::Confirmation)
        contents << helpersOf(symptom, ignored, step == PromptStep::Review ? 600 : 350);
    contents << dataSlot("project", Tr::tr("the project's summary"), m_project.split('\n'), 260, 60);
    contents << own;
    contents << dataSlot("review", Tr::tr("the review"), m_review.split('\n'), 450, 150) << bugInformation()
             << textSlot("guidance", Tr::tr("the team's guidance"), advice.join('\n'), guidanceTokens, 200);
    return {stepIds[int(step)], title, contents};
}

Question PromptContext::question(const QString& name, PromptStep step, const QString& title,
                                 const QList<PromptSlot>& own) const
{
    Question made = question(step, title, own);
    made.step = name;
    return made;
}

QList<PromptSlot> PromptContext::bugInformation() const
{
    return {testOf(bug.symptoms().front(), ignored),
            dataSlot("failure", Tr::tr("the failure's text"), failureOf(bug, ignored), 550, 250)};
}

std::vector<Listed> PromptContext::methods(const std::function<bool(const Condensation::MethodEntry&)>& accepts) const
{
    std::vector<Listed> listed;
    for (int rank = 0; const Condensation::MethodEntry& entry : builtIn.methods) {
        if (entry.standing == Standing::DroppedByUser)
            continue;
        ++rank;
        if (!ignored.covers(entry.scored.method.file->path) && (!accepts || accepts(entry)))
            listed.push_back({&entry, rank});
    }
    return listed;
}

PromptSlot PromptContext::sourceOf(std::vector<Listed> methods, int most) const
{
    return {"source", Tr::tr("the source"),
            [this, methods = std::move(methods)](int tokens) { return listMethods(bug, methods, tokens); }, most, 900};
}

std::vector<MethodRef> refsOf(const std::vector<Listed>& methods)
{
    std::vector<MethodRef> refs;
    for (const Listed& listed : methods)
        refs.push_back(listed.candidate->scored.method);
    return refs;
}

QList<QJsonValue> itemsOf(const QJsonValue& list)
{
    constexpr qsizetype maxItems = 60;
    const QJsonArray array = list.isArray() ? list.toArray() : QJsonArray{list};
    return {array.begin(), array.begin() + std::min(array.size(), maxItems)};
}

QString nameIn(const QJsonValue& item)
{
    return proseOf(item.toString(item["method"].toString(item["name"].toString(item["class"].toString()))), 400);
}

QList<int> linesIn(const QJsonValue& list, MethodRef method)
{
    QList<int> lines;
    for (const QJsonValue& item : itemsOf(list)) {
        const int line = item.toVariant().toInt();
        if (line >= method->line && line <= method->endLine && method.file->methodAt(line) == method.index &&
            !lines.contains(line))
            lines << line;
    }
    return lines.mid(0, 8);
}

void noteInvented(Conversation& conversation, const QStringList& names)
{
    QStringList shown;
    for (const QString& name : names)
        shown << Tr::tr("“%1”").arg(elided(name, 60));
    shown.removeDuplicates();
    if (!shown.isEmpty())
        conversation.note(
            Tr::tr("Dropped what the model named but is not among the suspects: %1.").arg(firstFew(shown)));
}

} // namespace faultline
