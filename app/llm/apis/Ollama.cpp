#include "llm/Api.h"

#include <QJsonArray>

namespace faultline {
namespace {

bool alwaysThinks(const Dialect& dialect)
{
    return dialect.model.contains("gpt-oss", Qt::CaseInsensitive);
}

/// Ollama's own API. Its OpenAI-compatible one cannot set the context, and cuts a long prompt without a word.
class Ollama : public Api {
public:
    QString defaultEndpoint() const override { return "http://127.0.0.1:11434"; }
    QUrl chatUrl(const QUrl& base) const override { return below(base, {"/chat", "/api", "/v1"}, "/api/chat"); }
    QUrl modelsUrl(const QUrl& base) const override { return below(base, {"/chat", "/api", "/v1"}, "/api/tags"); }

    QStringList modelsIn(const QJsonObject& listing) const override
    {
        QStringList names;
        for (const QJsonValue model : listing["models"].toArray())
            names << model["name"].toString();
        return names;
    }

    void prepare(const Profile& profile, const Get&, Dialect& dialect) const override
    {
        dialect.contextTokens = profile.contextTokens ? profile.contextTokens : alwaysThinks(dialect) ? 24576 : 8192;
    }

    QJsonObject body(const ModelRequest& request, const Dialect& dialect) const override
    {
        // The context never changes between requests, as that would load the model again.
        const QJsonObject options = {
            {"num_ctx", dialect.contextTokens}, {"num_predict", request.maxReplyTokens}, {"temperature", 0}};
        QJsonObject body = {
            {"model", dialect.model},
            {"messages", QJsonArray{chatMessage("system", request.system), chatMessage("user", request.user)}},
            {"options", options},
            {"stream", true},
            {"think", alwaysThinks(dialect) ? QJsonValue("low") : QJsonValue(false)},
            {"truncate", false},
            {"shift", false}};
        if (dialect.structure != Dialect::PlainText)
            body["format"] = dialect.structure == Dialect::AnyJson ? "json" : schemaPlaceholder;
        return body;
    }

    void read(const QJsonObject& event, ModelReply& reply) const override
    {
        reply.text += event["message"]["content"].toString();
        reply.thinking += event["message"]["thinking"].toString();
        reply.promptTokens = event["prompt_eval_count"].toInt(reply.promptTokens);
        reply.replyTokens = event["eval_count"].toInt(reply.replyTokens);
        if (event["done"].toBool())
            reply.ending = event["done_reason"] == "length" ? ModelReply::CutOff : ModelReply::Complete;
    }
};

} // namespace

const Api& ollamaApi()
{
    static const Ollama api;
    return api;
}

bool runsInOllamasCloud(const Profile& profile, const QString& model, const Api::Get& get)
{
    if (isCloudModel(model))
        return true;
    if (profile.provider != "ollama" && profile.url().port() != QUrl(ollamaApi().defaultEndpoint()).port())
        return false;
    // A copy of a cloud model can have any name.
    const QJsonArray models = get(ollamaApi().modelsUrl(profile.url())).value("models").toArray();
    return std::any_of(models.begin(), models.end(), [&](const QJsonValue& listed) {
        const QStringList names = {model, model + ":latest"};
        return names.contains(listed["name"].toString(), Qt::CaseInsensitive) &&
               !listed["remote_host"].toString().isEmpty();
    });
}

} // namespace faultline
