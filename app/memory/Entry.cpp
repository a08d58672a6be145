#include "memory/Entry.h"

#include "memory/MarkdownFile.h"

#include <QDateTime>
#include <QRandomGenerator>

namespace faultline {
namespace {

int choiceIn(const QVariantMap& fields, const QString& key, const QStringList& ids, const QString& otherwise)
{
    const qsizetype index = ids.indexOf(fields.value(key, otherwise).toString().trimmed().toLower());
    if (index < 0)
        throw FieldError(key, Tr::tr("%1 must be one of %2.").arg(key, ids.join(", ")));
    return int(index);
}

Advice adviceIn(const QVariantMap& fields, const QString& text, const QString& step)
{
    refuseStrayConditions(fields);
    return {PromptStep(choiceIn(fields, "step", stepIds, step)), text.trimmed(),
            Rule::fromFields(mapIn(fields, "rule"))};
}

void writeAdvice(QVariantMap& fields, const Advice& advice)
{
    setFields(fields,
              {{"step", stepIds[int(advice.step)]}, {"rule", advice.rule.toFields(fields.value("rule").toMap())}});
}

} // namespace

QString nameOf(EntryStatus status)
{
    return std::array{Tr::tr("Proposed"), Tr::tr("Approved"), Tr::tr("Rejected"), Tr::tr("Retired")}[size_t(status)];
}

QString Advice::headline() const
{
    return text.isEmpty() ? rule.describe().join(' ') : text;
}

QString Advice::withEffect() const
{
    return (QStringList{text} + rule.describe()).join(' ').trimmed();
}

QString Advice::inWords() const
{
    return (QStringList{Tr::tr("%1: %2").arg(nameOf(step), text)} + rule.describe()).join('\n');
}

QString EntryEvent::describe() const
{
    const QHash<QString, QString> sentences = {{"proposed", Tr::tr("Proposed by %1")},
                                               {"edited", Tr::tr("Edited by %1")},
                                               {"change-proposed", Tr::tr("Change proposed by %1")},
                                               {"change-rejected", Tr::tr("Change rejected by %1")},
                                               {"approved", Tr::tr("Approved by %1")},
                                               {"rejected", Tr::tr("Rejected by %1")},
                                               {"retired", Tr::tr("Retired by %1")}};
    return sentences.contains(what) ? sentences[what].arg(by) : what + ' ' + by;
}

QList<EntryEvent> Entry::history() const
{
    QList<EntryEvent> events;
    for (const QVariant& item : fields.value("history").toList()) {
        const QVariantMap event = item.toMap();
        events << EntryEvent{event["time"].toString(), event["by"].toString(), event.value("event", item).toString(),
                             event["replaced"].toString()};
    }
    return events;
}

void Entry::record(const QString& what, const QString& by, const std::optional<Advice>& replaced)
{
    QVariantMap event;
    setFields(event, {{"time", QDateTime::currentDateTimeUtc().toString(Qt::ISODate)},
                      {"by", by},
                      {"event", what},
                      {"replaced", replaced ? replaced->inWords() : QString()}});
    fields["history"] = fields.value("history").toList() << event;
}

QString Entry::newId()
{
    const QString random = QString::number(QRandomGenerator::system()->generate(), 16).rightJustified(8, '0');
    return QDate::currentDate().toString("yyyyMMdd-") + random;
}

Entry Entry::propose(const Advice& advice, const EntryOrigin& origin, const QString& id)
{
    Entry entry{.id = id, .advice = advice, .origin = origin};
    entry.record("proposed", origin.by.isEmpty() ? origin.learner : origin.by);
    return entry;
}

void Entry::edit(const Advice& edited, const QString& by)
{
    if (edited == latest())
        return;
    if (status == EntryStatus::Approved) {
        record("change-proposed", by, change);
        change = edited == advice ? std::nullopt : std::optional(edited);
    } else {
        record("edited", by, advice);
        advice = edited;
        change.reset();
        status = EntryStatus::Proposed;
    }
}

void Entry::approve(const QString& by)
{
    if (status == EntryStatus::Approved && !change)
        return;
    if (change) {
        record("approved", by, advice);
        advice = *change;
    } else {
        record("approved", by);
    }
    change.reset();
    status = EntryStatus::Approved;
}

void Entry::reject(const QString& by)
{
    if (change) {
        record("change-rejected", by, change);
        change.reset();
    } else if (status != EntryStatus::Rejected) {
        record("rejected", by);
        status = EntryStatus::Rejected;
    }
}

void Entry::retire(const QString& by)
{
    if (status == EntryStatus::Retired)
        return;
    record("retired", by, change);
    change.reset();
    status = EntryStatus::Retired;
}

Entry Entry::parse(const QString& id, const QString& text, const QString& name)
try {
    const MarkdownFile document = MarkdownFile::parse(text, name);
    const QVariantMap& fields = document.fields;
    const QVariantMap origin = mapIn(fields, "origin");
    Entry entry{
        id,
        adviceIn(fields, document.body, {}),
        EntryStatus(choiceIn(fields, "status", statusIds, "proposed")),
        {},
        {origin["by"].toString(), origin["learner"].toString(), listIn(origin, "bugs"), origin["note"].toString()},
        text,
        fields};
    if (const QVariantMap change = mapIn(fields, "change"); !change.isEmpty())
        entry.change = adviceIn(change, change.value("text", document.body).toString(), fields["step"].toString());
    return entry;
} catch (const FieldError& error) {
    throw error.in(text, name);
}

QString Entry::toText() const
{
    MarkdownFile document{fields, advice.text,
                          source.isEmpty() ? QStringList() : MarkdownFile::parse(source, id).comments};
    writeAdvice(document.fields, advice);
    QVariantMap from = fields.value("origin").toMap();
    setFields(from, {{"by", origin.by}, {"learner", origin.learner}, {"bugs", origin.bugs}, {"note", origin.note}});
    QVariantMap proposed;
    if (change) {
        proposed = fields.value("change").toMap();
        writeAdvice(proposed, *change);
        proposed["text"] = change->text;
    }
    setFields(document.fields, {{"status", statusIds[int(status)]}, {"origin", from}, {"change", proposed}});
    return QString::fromUtf8(document.toBytes());
}

QList<ApprovedEntry> approvedAmong(const QList<Entry>& entries)
{
    QList<ApprovedEntry> approved;
    for (const Entry& entry : entries) {
        if (entry.status == EntryStatus::Approved)
            approved << ApprovedEntry{entry.id, entry.advice};
    }
    return approved;
}

} // namespace faultline
