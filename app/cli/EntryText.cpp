#include "cli/EntryText.h"

#include "memory/AssistantOrigin.h"
#include "support/Text.h"

#include <QJsonArray>

namespace faultline {
namespace {

QJsonObject adviceAsJson(const Advice& advice)
{
    const QVariantMap rule = advice.rule.toFields({});
    return {{"step", stepIds[int(advice.step)]},
            {"text", advice.text},
            {"rule", rule.isEmpty() ? QJsonValue() : QJsonObject::fromVariantMap(rule)}};
}

} // namespace

QList<QCommandLineOption> adviceOptions()
{
    const QString text = Tr::tr("text");
    const QString code = Tr::tr("code");
    return {
        {"step", Tr::tr("The step that it guides: %1.").arg(stepIds.join(", ")), Tr::tr("step")},
        {"text", Tr::tr("What it says."), text},
        {"when-test", Tr::tr("Only when a failing test's name holds this. In patterns, * is any text."), text},
        {"when-exception", Tr::tr("Only when the exception's type holds this."), text},
        {"when-message", Tr::tr("Only when the message holds this."), text},
        {"when-frame", Tr::tr("Only when a frame's method or file holds this."), text},
        {"raise", Tr::tr("Raise these paths, classes or methods, separated by commas."), code},
        {"lower", Tr::tr("Lower these."), code},
        {"plumbing", Tr::tr("Treat these as test plumbing."), code},
        {"factor", Tr::tr("How far to raise or lower; 30 by default."), Tr::tr("number")},
        {"keep-classes", Tr::tr("Keep this many classes at the step: classes, or otherwise shortlist."),
         Tr::tr("count")},
        {"keep-methods", Tr::tr("Keep this many methods."), Tr::tr("count")},
        {"no-rule", Tr::tr("For edit: drop the rule that it has.")},
    };
}

Advice adviceFrom(const Invocation& invocation, Advice advice)
{
    Rule& rule = advice.rule;
    if (invocation.has("no-rule"))
        rule = {};
    if (invocation.has("step"))
        advice.step = PromptStep(invocation.choice("step", stepIds));
    if (invocation.has("text"))
        advice.text = invocation.value("text").trimmed();
    for (const auto& [option, value] : {std::pair("when-test", &rule.test),
                                        {"when-exception", &rule.exception},
                                        {"when-message", &rule.message},
                                        {"when-frame", &rule.frame}}) {
        if (!invocation.has(option))
            continue;
        // An empty one takes a condition away. With none to take, it is a slip that would widen the rule.
        const QString given = invocation.value(option).trimmed();
        if (invocation.values(option).size() > 1 || (given.isEmpty() && value->isEmpty()))
            throw UsageError(Tr::tr("--%1 takes one text that is not empty.").arg(option));
        *value = given;
    }
    for (const auto& [option, value] :
         {std::pair("raise", &rule.raise), {"lower", &rule.lower}, {"plumbing", &rule.plumbing}}) {
        if (invocation.has(option))
            *value = invocation.list(option);
    }
    for (const auto& [option, value] :
         {std::pair("keep-classes", &rule.keepClasses), {"keep-methods", &rule.keepMethods}}) {
        if (invocation.has(option))
            *value = int(invocation.amount(option, 1000));
    }
    if (invocation.has("factor")) {
        rule.factor = invocation.amount("factor", 1000000);
        if (rule.factor < 1)
            throw UsageError(Tr::tr("--factor must be at least 1. --lower divides by it."));
    }
    if (advice.text.isEmpty() && !rule.hasEffect())
        throw UsageError(Tr::tr("An entry needs a text or a rule."));
    return advice;
}

QJsonObject entryAsJson(const Entry& entry, const QStringList& flags)
{
    QJsonArray history;
    for (const EntryEvent& event : entry.history())
        history << QJsonObject{
            {"time", event.time}, {"by", event.by}, {"event", event.what}, {"replaced", event.replaced}};
    QJsonObject json = adviceAsJson(entry.advice);
    json["id"] = entry.id;
    json["status"] = statusIds[int(entry.status)];
    json["change"] = entry.change ? adviceAsJson(*entry.change) : QJsonValue();
    json["origin"] = QJsonObject{{"by", entry.origin.by},
                                 {"learner", entry.origin.learner},
                                 {"bugs", QJsonArray::fromStringList(entry.origin.bugs)},
                                 {"note", entry.origin.note}};
    json["history"] = history;
    json["flags"] = QJsonArray::fromStringList(flags);
    return json;
}

QString entryAsLine(const Entry& entry)
{
    const Advice& advice = entry.advice;
    const QString line = QString("%1  %2  %3  %4\n")
                             .arg(entry.id, (statusIds[int(entry.status)] + (entry.change ? "*" : "")).leftJustified(9),
                                  stepIds[int(advice.step)].leftJustified(12), elided(advice.headline(), 100));
    return entry.awaitsReview() && isFromAssistant(entry.origin)
               ? line + "    " + describeAssistant(entry.origin) + '\n'
               : line;
}

void printEntries(const QList<Entry>& entries, const Invocation& invocation)
{
    QJsonArray list;
    QString text;
    for (const Entry& entry : entries) {
        list << entryAsJson(entry);
        text += entryAsLine(entry);
        if (entry.awaitsReview() && !entry.origin.learner.isEmpty())
            text += "    " + (entry.latest().rule.describe() << entry.origin.note).join(' ').simplified() + '\n';
    }
    invocation.print({{"version", 1}, {"entries", list}}, text);
}

QJsonArray solvedAsJson(const QList<SolvedRecord>& records)
{
    QJsonArray list;
    for (const SolvedRecord& record : records) {
        QJsonObject json = {{"id", record.id},
                            {"title", record.title},
                            {"date", record.date},
                            {"shared", record.isShared},
                            {"faults", QJsonArray::fromStringList(record.culprits())}};
        if (record.isFromHistory())
            json["commit"] = record.commit;
        list << json;
    }
    return list;
}

QString solvedAsLine(const SolvedRecord& record)
{
    return QString("%1  %2  %3: %4\n")
        .arg(record.id, (record.isShared ? Tr::tr("shared") : Tr::tr("private")).leftJustified(7), record.title,
             firstFew(record.culprits()));
}

QString solvedAsText(const SolvedRecord& record)
{
    QStringList faults;
    for (const Fault& fault : record.faults)
        faults << "  " + fault.describe();
    QStringList parts = {QStringList{record.id, record.date, record.commit}.join("  ").trimmed(),
                         record.isFromHistory() ? record.message : record.title,
                         Tr::tr("The fault") + '\n' + faults.join('\n'),
                         Tr::tr("The failure") + "\n  " + firstFew(record.facts.tests, 5) + "\n  " +
                             elided(record.facts.exceptions.value(0) + ' ' + record.facts.messages.value(0), 300),
                         record.patch.trimmed()};
    parts.removeAll(QString());
    return parts.join("\n\n") + '\n';
}

QString entryAsText(const Entry& entry, const QStringList& flags)
{
    QStringList parts = {entry.id + "  " + statusIds[int(entry.status)], entry.advice.inWords()};
    if (entry.change)
        parts << Tr::tr("A change awaits review:") + '\n' + entry.change->inWords();
    if (isFromAssistant(entry.origin))
        parts << (describeAssistant(entry.origin) + ' ' + entry.origin.note).trimmed();
    if (!entry.origin.bugs.isEmpty())
        parts << Tr::tr("Learned from %1.").arg(firstFew(entry.origin.bugs, 8)) + ' ' + entry.origin.note;
    QStringList history;
    for (const EntryEvent& event : entry.history())
        history << event.time + "  " + event.describe();
    parts << flags.join('\n') << history.join('\n');
    parts.removeAll(QString());
    return parts.join("\n\n") + '\n';
}

} // namespace faultline
