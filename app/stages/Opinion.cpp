#include "stages/Opinion.h"

#include <QJsonArray>

namespace faultline {
namespace {

QJsonValue asJson(const std::optional<QStringList>& keys)
{
    return keys ? QJsonArray::fromStringList(*keys) : QJsonValue();
}

std::optional<QStringList> keysIn(const QJsonValue& json)
{
    return json.isArray() ? std::optional(json.toVariant().toStringList()) : std::nullopt;
}

} // namespace

QJsonObject Opinion::toJson() const
{
    QJsonArray list;
    for (const Hypothesis& each : hypotheses) {
        list << QJsonObject{{"method", each.method},
                            {"text", each.text},
                            {"lines", QJsonArray::fromVariantList({each.lines.begin(), each.lines.end()})},
                            {"check", each.check},
                            {"share", each.share},
                            {"confidence", each.confidence}};
    }
    QJsonArray moves;
    for (const SearchStep& move : path)
        moves << QJsonObject{{"depth", move.depth},
                             {"text", move.text},
                             {"file", move.location.file},
                             {"line", move.location.line},
                             {"deadEnd", move.isDeadEnd}};
    return {{"text", text},
            {"classes", asJson(classes)},
            {"shortlist", asJson(shortlist)},
            {"methods", asJson(methods)},
            {"hypotheses", list},
            {"weight", weight},
            {"path", moves},
            {"transcript", transcript.toJson()},
            {"warnings", asJson(warnings)}};
}

Opinion Opinion::fromJson(const QJsonValue& json)
{
    QList<Hypothesis> hypotheses;
    for (const QJsonValue each : json["hypotheses"].toArray()) {
        hypotheses << Hypothesis{each["method"].toString(),
                                 each["text"].toString(),
                                 {},
                                 each["check"].toString(),
                                 std::clamp(each["share"].toDouble(), 0.0, 1.0),
                                 std::clamp(each["confidence"].toDouble(), 0.0, 1.0)};
        for (const QJsonValue line : each["lines"].toArray())
            hypotheses.last().lines << line.toInt();
    }
    QList<SearchStep> path;
    for (const QJsonValue move : json["path"].toArray())
        path << SearchStep{std::clamp(move["depth"].toInt(), 0, 8),
                           move["text"].toString(),
                           {move["file"].toString(), move["line"].toInt()},
                           move["deadEnd"].toBool()};
    return {json["text"].toString(),
            keysIn(json["classes"]),
            keysIn(json["shortlist"]),
            json["methods"].toVariant().toStringList(),
            hypotheses,
            json["weight"].toDouble(),
            Transcript::fromJson(json["transcript"]),
            json["warnings"].toVariant().toStringList(),
            path};
}

} // namespace faultline
