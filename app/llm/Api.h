#pragma once

#include "llm/Http.h"
#include "llm/Provider.h"

#include <QJsonObject>

namespace faultline {

/// What one server and model take. It starts hopeful, and gives way to each complaint.
struct Dialect {
    enum Structure { BoundedSchema, Schema, AnyJson, PlainText };

    QString model;
    int contextTokens = 0;
    int slotCount = 0;
    /// What the server says it has loaded, where the model's name does not tell.
    QString loaded;
    Structure structure = BoundedSchema;
    bool usesCompletionTokens = false;
    bool hasSwappedLimit = false;
    /// Whether to ask a reasoning model for a moderate effort.
    bool namesEffort = false;
    /// Optional fields that the server has refused.
    QStringList refused;

    bool takesSchema() const { return structure == BoundedSchema || structure == Schema; }
};

/// The wire format of one kind of server. Each has a file, and a line in apiFor.
class Api {
public:
    /// Gets a path's JSON from the server; empty if that fails.
    using Get = std::function<QJsonObject(const QUrl&)>;

    virtual ~Api() = default;

    virtual QString defaultEndpoint() const = 0;
    virtual const char* keyVariable() const { return nullptr; }
    virtual Headers headers(const QByteArray& key) const;
    virtual QUrl chatUrl(const QUrl& base) const = 0;
    virtual QUrl modelsUrl(const QUrl& base) const = 0;
    virtual QStringList modelsIn(const QJsonObject& listing) const;

    /// Fills in the context size if the profile has none, and whatever else can be known beforehand.
    virtual void prepare(const Profile& profile, const Get& get, Dialect& dialect) const = 0;
    /// With schemaPlaceholder where the schema belongs.
    virtual QJsonObject body(const ModelRequest& request, const Dialect& dialect) const = 0;
    /// Adds a streamed event, or a reply that came whole.
    virtual void read(const QJsonObject& event, ModelReply& reply) const = 0;
};

/// Null for a provider that has no server.
const Api* apiFor(const QString& provider);
const Api& openAiApi();
const Api& anthropicApi();
const Api& ollamaApi();
/// Whether the server is an Ollama that would pass this model's prompts on, whichever API it is spoken to in.
bool runsInOllamasCloud(const Profile& profile, const QString& model, const Api::Get& get);

/// llama-server's usual port has changed. For either of the two on this machine, the other; otherwise empty.
QUrl otherPortOfLlama(QUrl base);

inline const QString schemaPlaceholder = QStringLiteral("\x01schema");

/// The bytes to post.
QByteArray encodeBody(const Api& api, const ModelRequest& request, const Dialect& dialect);
/// Changes what a server's complaint names. False if it names nothing that could change.
bool giveWay(Dialect& dialect, const QString& complaint);

/// `path` below `base`, less any of the `endings` that users type after a base.
QUrl below(QUrl base, const QStringList& endings, const QString& path);
QJsonObject chatMessage(const char* role, const QString& content);
/// A string, or the text parts of a list.
QString textOf(const QJsonValue& content);

} // namespace faultline
