#include "llm/Api.h"
#include "llm/ApiError.h"
#include "llm/EventStream.h"
#include "support/Text.h"
#include "support/Tr.h"

#include <QJsonDocument>
#include <QRandomGenerator>
#include <QSemaphore>
#include <QThread>

#include <mutex>

namespace faultline {
namespace {

constexpr qint64 longestWaitMs = 120000;
constexpr int maxComplaints = 8;

/// A model behind an HTTP API.
class ServerProvider : public Provider {
public:
    ServerProvider(const Profile& profile, const QString& key)
        : Provider(profile), m_api(*apiFor(profile.provider)), m_key(key), m_reached(profile)
    {
        if (std::ranges::any_of(key, [](QChar c) { return c < u'!' || c > u'~'; }))
            throw Error(ErrorCode::BadRequest,
                        Tr::tr("The key holds a space or another character that no key has. Copy it again."));
        if (!key.isEmpty() && profile.url().scheme() != "https" && !isLoopback(profile.url()))
            throw Error(ErrorCode::BadRequest,
                        Tr::tr("No key is sent to %1, as anyone on the way could read it. Use https, or a tunnel from "
                               "127.0.0.1, or remove the key.")
                            .arg(profile.origin()));
    }

    Capacity capacity(const Task& task) override
    {
        const std::lock_guard lock(m_preparing);
        if (!m_capacity)
            prepare(task);
        return *m_capacity;
    }

    QStringList models(const Task& task) override
    {
        findServer(task);
        const HttpResult result = get(m_api.modelsUrl(m_reached.url()), task);
        if (result.status != 200 || result.ending != HttpResult::Whole)
            throw ModelError(diagnose(profile(), result, QJsonValue::Undefined).message);
        return m_api.modelsIn(QJsonDocument::fromJson(result.body).object());
    }

    ModelReply complete(const ModelRequest& request, const Listener& listener, const Task& task) override
    {
        capacity(task);
        // The deadline starts only once it is this request's turn.
        while (!m_turns.tryAcquire(1, 40))
            task.throwIfCancelled();
        const QSemaphoreReleaser turn(m_turns);
        const QDeadlineTimer deadline(std::chrono::seconds(profile().timeoutSeconds));
        for (int retries = 0, complaints = 0;;) {
            const Dialect dialect = waitForServer(task);
            ModelReply reply;
            QJsonValue error = QJsonValue::Undefined;
            const HttpResult result = attempt(request, dialect, deadline, listener, task, reply, error);
            if (reply.ending != ModelReply::Unfinished && error.isUndefined())
                return reply;
            const ApiError apiError = diagnose(profile(), result, error);
            if (Dialect changed = dialect; complaints++ < maxComplaints && giveWay(changed, apiError.complaint)) {
                const std::lock_guard lock(m_mutex);
                m_dialect = changed;
            } else if (retries < apiError.retries) {
                holdBack(result, retries++, deadline, apiError, task);
            } else {
                throw ModelError(apiError.message, apiError.code);
            }
        }
    }

private:
    Headers headers() const
    {
        Headers all = profile().extraHeaders();
        all.insert(m_api.headers(m_key.toLatin1()));
        return all;
    }

    /// Goes to llama-server's other usual port, if nothing listens on this one and llama-server does there.
    void findServer(const Task& task)
    {
        const QUrl other = otherPortOfLlama(profile().url());
        if (std::exchange(m_isFound, true) || other.isEmpty() || &m_api != &openAiApi() || !m_key.isEmpty())
            return;
        const auto properties = [&](const QUrl& base) {
            return get(below(base, {"/chat/completions", "/v1"}, "/props"), task);
        };
        if (properties(profile().url()).ending == HttpResult::Unreachable &&
            properties(other).body.contains("default_generation_settings"))
            m_reached.endpoint = other.toString();
    }

    void prepare(const Task& task)
    {
        findServer(task);
        Dialect dialect{profile().model.trimmed()};
        if (dialect.model.isEmpty()) {
            const QStringList names = models(task);
            if (names.size() != 1)
                throw ModelError(names.isEmpty()
                                     ? Tr::tr("%1 lists no model. Name one.").arg(profile().origin())
                                     : Tr::tr("Name one of the server's models: %1.").arg(firstFew(names, 8)));
            dialect.model = names.first();
        }
        const auto json = [&](const QUrl& url) { return QJsonDocument::fromJson(get(url, task).body).object(); };
        if (!isCloudModel(profile().model) && runsInOllamasCloud(profile(), dialect.model, json))
            throw ModelError(Tr::tr("%1 does not run where %2 is: Ollama passes its prompts on to another server. To "
                                    "use a cloud model, give its own name, which ends in \"cloud\".")
                                 .arg(dialect.model, profile().origin()));
        m_api.prepare(m_reached, json, dialect);
        int context = profile().contextTokens ? profile().contextTokens : dialect.contextTokens;
        int concurrency = std::max(1, profile().concurrency);
        if (dialect.slotCount > 0) {
            context = dialect.contextTokens ? std::min(context, dialect.contextTokens) : context;
            concurrency = std::min(concurrency, dialect.slotCount);
        }
        const QStringList identity = {profile().provider, profile().url().toString(), dialect.model, dialect.loaded};
        m_turns.release(concurrency);
        m_dialect = dialect;
        m_capacity = {context, concurrency, profile().usesCache ? identity.join('\n') : QString(),
                      dialect.slotCount > 0};
    }

    HttpResult get(const QUrl& url, const Task& task) const
    {
        const QDeadlineTimer deadline(std::chrono::seconds(std::min(profile().timeoutSeconds, 15)));
        return withoutKey(transfer({url, headers(), {}, deadline}, task));
    }

    HttpResult attempt(const ModelRequest& request, const Dialect& dialect, QDeadlineTimer deadline,
                       const Listener& listener, const Task& task, ModelReply& reply, QJsonValue& error) const
    {
        EventStream events([&](const QJsonObject& event) {
            if (event["error"].isObject() || event["error"].isString())
                error = withoutKey(event["error"].toString(event["error"]["type"].toString() + ": " +
                                                           event["error"]["message"].toString()));
            m_api.read(event, reply);
        });
        const HttpResult result = transfer({m_api.chatUrl(m_reached.url()), headers(),
                                            encodeBody(m_api, request, dialect), deadline, profile().stallSeconds},
                                           task, [&](const QByteArray& piece) {
                                               events.add(piece);
                                               listener(reply, false);
                                               return !reply.text.isEmpty() || !reply.thinking.isEmpty();
                                           });
        if (result.status / 100 != 2)
            return withoutKey(result);
        events.finish();
        if (!events.hadEvents() && result.ending == HttpResult::Whole && result.body.trimmed().startsWith('<'))
            throw ModelError(Tr::tr("%1 sent a web page, not a model's reply. Check the endpoint and the provider.")
                                 .arg(profile().origin()));
        reply.text = withoutKey(reply.text);
        reply.thinking = withoutKey(reply.thinking);
        listener(reply, true);
        return result;
    }

    /// One request's wait holds for all, as a rate limit does.
    void holdBack(const HttpResult& result, int retries, QDeadlineTimer deadline, const ApiError& apiError,
                  const Task& task)
    {
        qint64 wait = askedWaitMs(result.headers);
        if (wait > std::min(longestWaitMs, deadline.remainingTime()))
            throw ModelError(apiError.message + ' ' + Tr::tr("It asks for a wait of %1 s.").arg(grouped(wait / 1000)));
        if (wait < 0)
            wait = (375 + QRandomGenerator::global()->bounded(250)) << retries;
        if (wait >= deadline.remainingTime())
            throw ModelError(apiError.message);
        task.report(Tr::tr("Waiting to try %1 again").arg(profile().origin()));
        const std::lock_guard lock(m_mutex);
        m_notBefore = std::max(m_notBefore, QDeadlineTimer(wait, Qt::PreciseTimer));
    }

    Dialect waitForServer(const Task& task)
    {
        for (;; QThread::msleep(20)) {
            task.throwIfCancelled();
            const std::lock_guard lock(m_mutex);
            if (m_notBefore.hasExpired())
                return m_dialect;
        }
    }

    /// Servers quote keys in their errors. A very short one is a stand-in, and would match ordinary words.
    QString withoutKey(QString text) const { return m_key.size() < 8 ? text : text.replace(m_key, "[key]"); }

    HttpResult withoutKey(HttpResult result) const
    {
        for (QByteArray* bytes : {&result.body, &result.headers["location"]})
            *bytes = withoutKey(QString::fromUtf8(*bytes)).toUtf8();
        return result;
    }

    const Api& m_api;
    const QString m_key;
    /// With the endpoint at which the server was found.
    Profile m_reached;
    bool m_isFound = false;
    std::mutex m_preparing;
    std::optional<Capacity> m_capacity;
    QSemaphore m_turns;
    std::mutex m_mutex;
    Dialect m_dialect;
    QDeadlineTimer m_notBefore;
};

} // namespace

std::shared_ptr<Provider> makeServerProvider(const Profile& profile, const QString& key)
{
    return std::make_shared<ServerProvider>(profile, key);
}

} // namespace faultline
