#pragma once

#include "llm/Profile.h"
#include "support/Error.h"
#include "support/Task.h"

namespace faultline {

struct ModelRequest {
    QString system;
    QString user;
    /// A JSON schema as text, since models write fields in its order and QJsonObject would sort them.
    QByteArray schema;
    int maxReplyTokens = 0;
    /// Stands for its content, apart from what may differ each time that the tests are run.
    QString name;

    /// Both messages, as a person would paste them into a chat.
    QString text() const { return system + "\n\n" + user; }
    /// Of the content alone.
    QString hash() const;
};

struct ModelReply {
    enum Ending { Unfinished, Complete, CutOff, Refused, Awaited };

    QString text;
    /// Reasoning that came in a field of its own.
    QString thinking;
    Ending ending = Unfinished;
    /// As the server counts them; 0 if it did not say.
    int promptTokens = 0;
    int replyTokens = 0;
    /// Where a person puts the reply, for the exchange provider.
    QString file;
};

/// A request that got no reply. The message names the cause and the cure.
struct ModelError : Error {
    explicit ModelError(const QString& message, ErrorCode code = ErrorCode::ModelFailed) : Error(code, message) {}
};

struct Capacity {
    int contextTokens = 0;
    int concurrency = 1;
    /// Tells this model's replies from another's in the cache; empty if they are not to be cached.
    QString identity;
    bool isLlamaServer = false;
};

/// Gets replies from a model. Calls wait, so they belong on a worker thread; any number may be made at once.
class Provider {
public:
    /// Called as a reply grows, and with `isLast` at the end of each try, since a failed one is billed too.
    using Listener = std::function<void(const ModelReply& soFar, bool isLast)>;

    explicit Provider(Profile profile) : m_profile(std::move(profile)) {}
    virtual ~Provider() = default;

    const Profile& profile() const { return m_profile; }
    virtual Capacity capacity(const Task& task) = 0;
    /// Each throws a ModelError if it fails.
    virtual ModelReply complete(const ModelRequest& request, const Listener& listener, const Task& task) = 0;
    virtual QStringList models(const Task&) { return {}; }

private:
    Profile m_profile;
};

/// Throws an Error if the profile cannot be used.
std::shared_ptr<Provider> makeProvider(const Profile& profile, const QString& key);
std::shared_ptr<Provider> makeServerProvider(const Profile& profile, const QString& key);
std::shared_ptr<Provider> makeExchangeProvider(const Profile& profile);
std::shared_ptr<Provider> makeCommandProvider(const Profile& profile);

} // namespace faultline
