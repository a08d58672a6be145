#include "llm/Transcript.h"

#include "llm/ReplyText.h"
#include "support/Text.h"
#include "support/Tr.h"

#include <QJsonArray>
#include <QRegularExpression>

namespace faultline {

Usage& Usage::operator+=(const Usage& other)
{
    requests += other.requests;
    cached += other.cached;
    promptTokens += other.promptTokens;
    replyTokens += other.replyTokens;
    cost += other.cost;
    spent += other.spent;
    if (other.isEstimate)
        isEstimate = true;
    return *this;
}

QJsonObject Usage::toJson() const
{
    return {{"requests", requests}, {"cached", cached}, {"promptTokens", promptTokens}, {"replyTokens", replyTokens},
            {"cost", cost},         {"spent", spent},   {"estimated", isEstimate}};
}

Usage Usage::fromJson(const QJsonValue& json)
{
    return {json["requests"].toInt(),        json["cached"].toInt(),  json["promptTokens"].toInteger(),
            json["replyTokens"].toInteger(), json["cost"].toDouble(), json["spent"].toDouble(),
            json["estimated"].toBool()};
}

QString Exchange::tagFor(const QString& fingerprint)
{
    return "\nAdd to the object the field \"request\": \"" + fingerprint.left(6) + "\".";
}

bool Exchange::isForAnother(const QString& text, const QString& key) const
{
    static const QRegularExpression tag(R"re("request"\s*:\s*"?([0-9a-f]{6})\b)re");
    static const QRegularExpression json(R"re(\{\s*"(\w+)"\s*:)re");
    const QString own = tag.match(prompt.section('\n', -1)).captured(1);
    if (!own.isEmpty() && text.contains(tag))
        return !text.contains(own);
    return !key.isEmpty() && !objectIn(text, key) && objectIn(text, json.match(text).captured(1));
}

QString Exchange::objectionTo(const QString& pasted) const
{
    if (isForAnother(pasted))
        return Tr::tr("That is the reply to another prompt. Copy this prompt, and paste the answer to it.");
    if (pasted.contains('{') && pasted.trimmed() != prompt.trimmed())
        return {};
    return Tr::tr("The clipboard holds no reply. Copy the assistant's whole answer, with its JSON.");
}

Transcript& Transcript::operator+=(const Transcript& later)
{
    model = later.model.isEmpty() ? model : later.model;
    exchanges << later.exchanges;
    notes << later.notes;
    seconds += later.seconds;
    rounds += later.rounds;
    return *this;
}

Usage Transcript::usage(bool withAsides) const
{
    Usage total;
    for (const Exchange& exchange : exchanges) {
        if (withAsides || !exchange.isAside)
            total += exchange.usage;
    }
    return total;
}

const Exchange* Transcript::awaited() const
{
    const auto found = std::ranges::find(exchanges, Exchange::Awaited, &Exchange::state);
    return found == exchanges.end() ? nullptr : &*found;
}

QStringList Transcript::awaitedFiles() const
{
    QStringList files;
    for (const Exchange& exchange : exchanges) {
        if (exchange.state == Exchange::Awaited)
            files << exchange.replyFile;
    }
    return files;
}

QStringList Transcript::problems() const
{
    QStringList problems;
    for (const Exchange& exchange : exchanges) {
        if (exchange.state == Exchange::Failed && !problems.contains(exchange.problem))
            problems << exchange.problem;
    }
    return problems;
}

QStringList Transcript::remarks() const
{
    QStringList trimmed;
    for (const Exchange& exchange : exchanges)
        trimmed << (exchange.isAside ? QStringList() : exchange.trimmed);
    trimmed.removeDuplicates();
    return trimmed.isEmpty() ? notes : notes + QStringList{Tr::tr("Trimmed to fit: %1.").arg(trimmed.join(", "))};
}

QJsonObject Transcript::toJson() const
{
    QJsonArray list;
    for (const Exchange& each : exchanges) {
        list << QJsonObject{{"step", each.step},           {"title", each.title},
                            {"state", int(each.state)},    {"prompt", each.prompt},
                            {"reply", each.reply},         {"thinking", each.thinking},
                            {"problem", each.problem},     {"trimmed", QJsonArray::fromStringList(each.trimmed)},
                            {"replyFile", each.replyFile}, {"usage", each.usage.toJson()},
                            {"aside", each.isAside}};
    }
    return {{"model", model},
            {"exchanges", list},
            {"notes", QJsonArray::fromStringList(notes)},
            {"seconds", seconds},
            {"rounds", rounds}};
}

Transcript Transcript::fromJson(const QJsonValue& json)
{
    Transcript transcript{json["model"].toString(),
                          {},
                          json["notes"].toVariant().toStringList(),
                          json["seconds"].toDouble(),
                          json["rounds"].toInt()};
    for (const QJsonValue each : json["exchanges"].toArray()) {
        transcript.exchanges << Exchange{each["step"].toString(),
                                         each["title"].toString(),
                                         Exchange::State(std::clamp(each["state"].toInt(), 0, int(Exchange::Failed))),
                                         each["prompt"].toString(),
                                         each["reply"].toString(),
                                         each["thinking"].toString(),
                                         each["problem"].toString(),
                                         each["trimmed"].toVariant().toStringList(),
                                         each["replyFile"].toString(),
                                         Usage::fromJson(each["usage"]),
                                         each["aside"].toBool()};
    }
    return transcript;
}

QString dollars(double amount)
{
    return Tr::tr("$%1").arg(QString::number(amount, 'f', amount > 0 && amount < 0.1 ? 4 : 2));
}

QString describe(const Usage& usage, double seconds)
{
    QStringList parts = {Tr::tr("%n request(s)", nullptr, usage.requests)};
    if (usage.cached > 0)
        parts.first() = Tr::tr("%1, %2 cached").arg(parts.first(), grouped(usage.cached));
    parts << (usage.isEstimate ? Tr::tr("about %1 + %2 tokens") : Tr::tr("%1 + %2 tokens"))
                 .arg(grouped(usage.promptTokens), grouped(usage.replyTokens));
    if (seconds > 0)
        parts << Tr::tr("%1 s").arg(QString::number(seconds, 'f', 1));
    if (usage.cost > 0)
        parts << dollars(usage.spent);
    return parts.join(" · ");
}

} // namespace faultline
