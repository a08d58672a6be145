#include "llm/Api.h"

#include <QJsonArray>
#include <QJsonDocument>
#include <QRegularExpression>

namespace faultline {

const Api* apiFor(const QString& provider)
{
    static const QHash<QString, const Api*> apis = {
        {"openai", &openAiApi()}, {"anthropic", &anthropicApi()}, {"ollama", &ollamaApi()}};
    return apis.value(provider);
}

Headers Api::headers(const QByteArray& key) const
{
    return key.isEmpty() ? Headers() : Headers{{"Authorization", "Bearer " + key}};
}

QStringList Api::modelsIn(const QJsonObject& listing) const
{
    QStringList names;
    for (const QJsonValue model : listing["data"].toArray())
        names << model["id"].toString();
    return names;
}

QByteArray encodeBody(const Api& api, const ModelRequest& request, const Dialect& dialect)
{
    static const QRegularExpression bounds(R"re(,\s*"(?:maxLength|maxItems|minItems)":\s*\d+)re");
    QJsonObject body = api.body(request, dialect);
    for (const QString& field : dialect.refused)
        body.remove(field);
    QString schema = QString::fromUtf8(request.schema).simplified();
    if (dialect.structure != Dialect::BoundedSchema)
        schema.remove(bounds);
    return QJsonDocument(body).toJson(QJsonDocument::Compact).replace(R"("\u0001schema")", schema.toUtf8());
}

bool giveWay(Dialect& dialect, const QString& complaint)
{
    static const QRegularExpression limit("max_(completion_)?tokens");
    static const QRegularExpression structure(R"(response_format|output_config|schema|\bformat\b|grammar)");
    if (!dialect.hasSwappedLimit && complaint.contains(limit)) {
        dialect.hasSwappedLimit = true;
        dialect.usesCompletionTokens = !dialect.usesCompletionTokens;
        return true;
    }
    for (const char* field :
         {"reasoning_effort", "effort", "temperature", "stream_options", "chat_template_kwargs", "think"}) {
        if (complaint.contains(field) && !dialect.refused.contains(field)) {
            dialect.refused << field;
            return true;
        }
    }
    if (dialect.structure == Dialect::PlainText || !complaint.contains(structure))
        return false;
    dialect.structure = Dialect::Structure(dialect.structure + 1);
    return true;
}

QUrl otherPortOfLlama(QUrl base)
{
    const QList ports = {8080, 9931};
    if (!isLoopback(base) || !ports.contains(base.port()))
        return {};
    base.setPort(ports[1 - ports.indexOf(base.port())]);
    return base;
}

QUrl below(QUrl base, const QStringList& endings, const QString& path)
{
    QString start = base.adjusted(QUrl::StripTrailingSlash).path();
    for (const QString& ending : endings + QStringList{"/"}) {
        if (start.endsWith(ending))
            start.chop(ending.size());
    }
    base.setPath(start + path);
    return base;
}

QJsonObject chatMessage(const char* role, const QString& content)
{
    return {{"role", role}, {"content", content}};
}

QString textOf(const QJsonValue& content)
{
    QString text = content.toString();
    for (const QJsonValue part : content.toArray()) {
        if (part["type"] == "text")
            text += part["text"].toString();
    }
    return text;
}

} // namespace faultline
