#pragma once

#include <QMap>
#include <QUrl>

namespace faultline {

/// "openai", "anthropic", "ollama", "exchange", "command".
const QStringList& providerIds();

/// A model, where it runs, and what it may spend. It never holds a key.
struct Profile {
    static constexpr int leastContext = 4096;
    /// For a model that Faultline or Ollama runs, which is taken to be small, and for another server on this machine.
    static constexpr double smallWeight = 0.3;
    static constexpr double localWeight = 0.5;

    QString id;
    QString name;
    QString provider = "openai";
    /// A base URL; for `exchange` a folder, and for `command` a command line. Empty for the provider's own.
    QString endpoint;
    /// Empty takes the server's only one.
    QString model;
    /// 0 asks the server.
    int contextTokens = 0;
    int concurrency = 4;
    /// For one request with its retries, and for silence once a reply has begun.
    int timeoutSeconds = 300;
    int stallSeconds = 60;
    /// Dollars for a million tokens.
    double promptPrice = 0;
    double replyPrice = 0;
    /// For one bug; 0 is no cap.
    double maxCost = 0;
    int maxTokens = 0;
    /// How far the model is believed until it has a record, from 0 to 1.
    double weight = 0.9;
    bool writesSummaries = true;
    bool usesCache = true;
    /// The origin for which the user has put a key in the keychain.
    QString keyOrigin;
    /// Whether the window runs a llama-server for it, which program, and on which model file or hub name.
    bool isManaged = false;
    QString serverProgram;
    QString serverModel;
    /// More HTTP headers, as "Name: value; Name: value".
    QString headers;

    bool isExchange() const { return provider == "exchange"; }
    bool isCommand() const { return provider == "command"; }
    bool isServer() const { return !isExchange() && !isCommand(); }
    bool hasPrices() const { return promptPrice > 0 || replyPrice > 0; }
    QUrl url() const;
    /// Scheme, host and port.
    QString origin() const;
    /// Where the prompts end up: the command, or else the origin, unless that is an Ollama which passes them on.
    QString destination() const;
    /// Whether requests leave this machine.
    bool isRemote() const;
    /// Whether it is the service of the API's makers, or another that speaks their API.
    bool isProvidersOwn() const;
    QString exchangeFolder() const;
    QMap<QByteArray, QByteArray> extraHeaders() const;
    /// What to call it beside its words.
    QString title() const;
    /// Why it cannot be used; empty if it can.
    QString problem() const;

    bool operator==(const Profile&) const = default;
};

QString originOf(const QUrl& url);
bool isLoopback(const QUrl& url);
/// Whether it is named as Ollama names the models that run on its makers' servers.
bool isCloudModel(const QString& name);

} // namespace faultline
