#pragma once

#include <QUrl>

namespace faultline {

/// "openai", "anthropic", "ollama", "exchange".
const QStringList& providerIds();

/// A model, where it runs, and what it may spend. It never holds a key.
struct Profile {
    static constexpr int leastContext = 4096;

    QString id;
    QString name;
    QString provider = "openai";
    /// A base URL, or for `exchange` a folder. Empty for the provider's own.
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
    /// The model's share of the final order, from 0 to 1.
    double weight = 0.5;
    bool writesSummaries = true;
    bool usesCache = true;
    /// The origin for which the user has put a key in the keychain.
    QString keyOrigin;
    /// Whether the window runs a llama-server for it, which program, and on which model file or hub name.
    bool isManaged = false;
    QString serverProgram;
    QString serverModel;

    bool isExchange() const { return provider == "exchange"; }
    bool hasPrices() const { return promptPrice > 0 || replyPrice > 0; }
    QUrl url() const;
    /// Scheme, host and port.
    QString origin() const;
    /// Where the prompts end up: the origin, unless that is an Ollama which passes them on to its cloud.
    QString destination() const;
    /// Whether requests leave this machine.
    bool isRemote() const;
    /// Whether it is the service of the API's makers, or another that speaks their API.
    bool isProvidersOwn() const;
    QString exchangeFolder() const;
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
