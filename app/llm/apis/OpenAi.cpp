#include "llm/Api.h"

#include <QJsonArray>
#include <QRegularExpression>

namespace faultline {
namespace {

/// Chat completions, which llama.cpp, vLLM and LM Studio speak too.
class OpenAi : public Api {
public:
    QString defaultEndpoint() const override { return "https://api.openai.com/v1"; }
    const char* keyVariable() const override { return "OPENAI_API_KEY"; }
    QUrl chatUrl(const QUrl& base) const override { return versioned(base, "/chat/completions"); }
    QUrl modelsUrl(const QUrl& base) const override { return versioned(base, "/models"); }

    void prepare(const Profile& profile, const Get& get, Dialect& dialect) const override
    {
        if (profile.isProvidersOwn()) {
            dialect.usesCompletionTokens = true;
            dialect.namesEffort = true;
            dialect.contextTokens = 128000;
            return;
        }
        QUrl properties = below(profile.url(), {"/chat/completions", "/v1"}, "/props");
        QJsonValue llama = get(properties);
        // A router has several models, and tells of none unless it is named.
        if (llama["default_generation_settings"]["n_ctx"].toInt() == 0) {
            properties.setQuery("model=" + QString::fromLatin1(QUrl::toPercentEncoding(dialect.model)));
            llama = get(properties);
        }
        dialect.contextTokens = llama["default_generation_settings"]["n_ctx"].toInt();
        dialect.slotCount = llama["total_slots"].toInt();
        dialect.loaded = llama["model_path"].toString();
        if (dialect.contextTokens > 0 || profile.contextTokens > 0)
            return;
        dialect.contextTokens = 16384;
        for (const QJsonValue model : get(modelsUrl(profile.url())).value("data").toArray()) {
            if (model["id"] == dialect.model)
                dialect.contextTokens = model["max_model_len"].toInt(model["context_length"].toInt(16384));
        }
    }

    QJsonObject body(const ModelRequest& request, const Dialect& dialect) const override
    {
        QJsonObject body = {
            {"model", dialect.model},
            {"messages", QJsonArray{chatMessage("system", request.system), chatMessage("user", request.user)}},
            {dialect.usesCompletionTokens ? "max_completion_tokens" : "max_tokens", request.maxReplyTokens},
            {"temperature", 0},
            {"stream", true},
            {"stream_options", QJsonObject{{"include_usage", true}}}};
        if (dialect.namesEffort)
            body["reasoning_effort"] = "medium";
        // Only llama-server has slots.
        if (dialect.slotCount > 0)
            body["chat_template_kwargs"] = QJsonObject{{"enable_thinking", false}};
        if (dialect.takesSchema()) {
            body["response_format"] = QJsonObject{
                {"type", "json_schema"},
                {"json_schema", QJsonObject{{"name", "reply"}, {"strict", true}, {"schema", schemaPlaceholder}}}};
        } else if (dialect.structure == Dialect::AnyJson) {
            body["response_format"] = QJsonObject{{"type", "json_object"}};
        }
        return body;
    }

    void read(const QJsonObject& event, ModelReply& reply) const override
    {
        reply.promptTokens = event["usage"]["prompt_tokens"].toInt(reply.promptTokens);
        // Gemini counts thinking only in the total.
        reply.replyTokens = std::max(event["usage"]["completion_tokens"].toInt(reply.replyTokens),
                                     event["usage"]["total_tokens"].toInt() - reply.promptTokens);
        const QJsonValue choice = event["choices"][0];
        const bool isWhole = choice["message"].isObject();
        const QJsonValue part = choice[isWhole ? "message" : "delta"];
        const QString refusal = part["refusal"].toString();
        reply.text += textOf(part["content"]) + refusal;
        reply.thinking += part["reasoning_content"].toString(part["reasoning"].toString());
        const QString reason = choice["finish_reason"].toString();
        if (!refusal.isEmpty() || reason == "content_filter")
            reply.ending = ModelReply::Refused;
        else if (reply.ending == ModelReply::Unfinished && (isWhole || !reason.isEmpty()))
            reply.ending = reason == "length" ? ModelReply::CutOff : ModelReply::Complete;
    }

private:
    /// Users give the base with or without its version.
    static QUrl versioned(const QUrl& base, const QString& path)
    {
        static const QRegularExpression version(R"(/v\d)");
        return below(base, {"/chat/completions"}, base.path().contains(version) ? path : "/v1" + path);
    }
};

} // namespace

const Api& openAiApi()
{
    static const OpenAi api;
    return api;
}

} // namespace faultline
