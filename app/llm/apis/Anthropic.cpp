#include "llm/Api.h"

#include <QJsonArray>

namespace faultline {
namespace {

/// The Messages API.
class Anthropic : public Api {
public:
    QString defaultEndpoint() const override { return "https://api.anthropic.com"; }
    const char* keyVariable() const override { return "ANTHROPIC_API_KEY"; }
    QUrl chatUrl(const QUrl& base) const override { return below(base, {"/messages", "/v1"}, "/v1/messages"); }
    QUrl modelsUrl(const QUrl& base) const override
    {
        QUrl url = below(base, {"/messages", "/v1"}, "/v1/models");
        url.setQuery("limit=1000");
        return url;
    }

    Headers headers(const QByteArray& key) const override
    {
        Headers headers = {{"anthropic-version", "2023-06-01"}};
        if (!key.isEmpty())
            headers["x-api-key"] = key;
        return headers;
    }

    void prepare(const Profile&, const Get&, Dialect& dialect) const override
    {
        dialect.contextTokens = 200000;
        dialect.structure = Dialect::Schema;
    }

    /// With no temperature, which recent models refuse.
    QJsonObject body(const ModelRequest& request, const Dialect& dialect) const override
    {
        QJsonObject body = {{"model", dialect.model},
                            {"system", request.system},
                            {"messages", QJsonArray{chatMessage("user", request.user)}},
                            {"max_tokens", request.maxReplyTokens},
                            {"stream", true}};
        QJsonObject output;
        if (dialect.takesSchema())
            output["format"] = QJsonObject{{"type", "json_schema"}, {"schema", schemaPlaceholder}};
        if (!dialect.refused.contains("effort"))
            output["effort"] = "medium";
        if (!output.isEmpty())
            body["output_config"] = output;
        return body;
    }

    void read(const QJsonObject& event, ModelReply& reply) const override
    {
        const QJsonValue message = event["type"] == "message_start" ? event["message"] : event;
        const QJsonValue usage = message["usage"];
        reply.promptTokens =
            std::max(reply.promptTokens, usage["input_tokens"].toInt() + usage["cache_creation_input_tokens"].toInt() +
                                             usage["cache_read_input_tokens"].toInt());
        // The count at the start of a stream is a stand-in for the real one.
        if (event["type"] != "message_start")
            reply.replyTokens = usage["output_tokens"].toInt(reply.replyTokens);
        reply.text +=
            textOf(message["content"]) + event["content_block"]["text"].toString() + event["delta"]["text"].toString();
        reply.thinking += event["delta"]["thinking"].toString();
        const QString reason = event["delta"]["stop_reason"].toString(message["stop_reason"].toString());
        if (reason == "refusal")
            reply.ending = ModelReply::Refused;
        else if (reason == "max_tokens" || reason == "model_context_window_exceeded")
            reply.ending = ModelReply::CutOff;
        // That reply is to be thrown away, so it counts as broken off, and is asked for again.
        else if (!reason.isEmpty() && reason != "schema_enforcement_failed")
            reply.ending = ModelReply::Complete;
    }
};

} // namespace

const Api& anthropicApi()
{
    static const Anthropic api;
    return api;
}

} // namespace faultline
