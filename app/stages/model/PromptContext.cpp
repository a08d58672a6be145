#include "stages/model/PromptContext.h"

#include "llm/ReplyText.h"
#include "stages/model/FailureSlots.h"
#include "stages/pinpoint/Clues.h"
#include "stages/pinpoint/ValueText.h"
#include "support/Text.h"
#include "support/Tr.h"

#include <QJsonArray>

#include <cmath>

namespace faultline {
namespace {

QStringList linesOfFindings(const Clues& clues, const IgnoredTextFilter& ignored)
{
    const Clues shown = clues.without([&](const QString& path) { return ignored.covers(path); });
    QStringList lines;
    if (shown.cause)
        lines << shown.cause.summary << shown.cause.undoing.trimmed().split('\n').mid(0, 30);
    if (!shown.values.calls.isEmpty())
        lines << describe(shown.values) << valuesAsLines(shown.values);
    return ignored.removedFrom(lines.join('\n')).split('\n', Qt::SkipEmptyParts);
}

} // namespace

PromptContext::PromptContext(const Bug& bug, const QString& review, const Condensation& builtIn, Guidance guidance,
                             const Clues* clues)
    : bug(bug), builtIn(builtIn), memory(bug.sources()), ignored(bug.sources(), bug.lines().files(), Task()),
      m_rules(bug.sources().folder()), m_findings(clues ? linesOfFindings(*clues, ignored) : QStringList()),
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
    // One round chooses the classes, so it heeds the advice on both of the paper's.
    const bool isOnClasses = step == PromptStep::Classes || step == PromptStep::Shortlist;
    QStringList advice;
    for (const QString& piece :
         isOnClasses ? m_guidance[size_t(PromptStep::Classes)] + m_guidance[size_t(PromptStep::Shortlist)]
                     : m_guidance[size_t(step)])
        advice << "- " + piece.simplified();
    QList<PromptSlot> contents;
    if (step == PromptStep::Review || step == PromptStep::Confirmation) {
        contents << testContextSlots(bug, ignored)
                 << dataSlot("findings", Tr::tr("Pinpoint's findings"), m_findings, 900, 300);
        contents.last().varies = PromptSlot::Wholly;
    }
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
    return {testSlot(bug, ignored), failureSlot(bug, ignored)};
}

std::vector<Listed> PromptContext::methods(const std::function<bool(const Condensation::MethodEntry&)>& accepts) const
{
    const auto isTest = [&](const auto& entry) { return bug.isTestCode(entry.scored.method); };
    const bool areAllTests = std::ranges::all_of(builtIn.methods, isTest);
    std::vector<Listed> listed;
    for (int rank = 0; const Condensation::MethodEntry& entry : builtIn.methods) {
        if (entry.standing == Standing::DroppedByUser)
            continue;
        ++rank;
        if (!ignored.covers(entry.scored.method.file->path) && (areAllTests || !isTest(entry)) &&
            (!accepts || accepts(entry)))
            listed.push_back({&entry, rank});
    }
    return listed;
}

PromptSlot PromptContext::sourceOf(std::vector<Listed> methods, int most) const
{
    return {"source", Tr::tr("the source"),
            [this, methods = std::move(methods)](int tokens) { return listMethods(bug, methods, tokens); }, most, 900};
}

bool PromptContext::mayShow(const QString& path) const
try {
    const std::lock_guard lock(m_askingRules);
    return bug.sources().contains(path) && m_rules.ignoredAmong({path}, Task()).isEmpty();
} catch (const Error&) {
    return false;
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

double chanceIn(const QJsonValue& value)
{
    bool isNumber = false;
    const double said = value.toVariant().toString().remove('%').toDouble(&isNumber);
    // Some models give a share where a percentage was asked for.
    return isNumber && std::isfinite(said) ? std::clamp(said < 1 ? said : said / 100, 0.01, 1.0) : 0;
}

QStringList neededIn(const QJsonObject& reply)
{
    QStringList names;
    for (const QJsonValue& item : itemsOf(reply["need"]).mid(0, 3))
        names << nameIn(item);
    names.removeAll(QString());
    return names;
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
