#include "llm/Keys.h"

#include "llm/Api.h"

#include <qt6keychain/keychain.h>

namespace faultline {
namespace {

const QString service = QStringLiteral("faultline");

QHash<QString, QString>& keysInMemory()
{
    static QHash<QString, QString> keys;
    return keys;
}

void start(QKeychain::Job* job, const QString& origin, QObject* context, const std::function<void()>& done)
{
    job->setKey(origin);
    // Its fallback would write the key to a settings file.
    job->setInsecureFallback(false);
    QObject::connect(job, &QKeychain::Job::finished, context, done);
    job->start();
}

} // namespace

QString keyFromEnvironment(const Profile& profile)
{
    const Api* api = apiFor(profile.provider);
    const char* variable = api && profile.isProvidersOwn() ? api->keyVariable() : nullptr;
    return variable ? qEnvironmentVariable(variable).trimmed() : QString();
}

void findKey(const Profile& profile, QObject* context, const std::function<void(const QString&)>& done)
{
    const QString otherwise = keyFromEnvironment(profile);
    if (!profile.isServer() || profile.keyOrigin != profile.origin() || keysInMemory().contains(profile.origin())) {
        done(keysInMemory().value(profile.origin(), otherwise));
        return;
    }
    auto* job = new QKeychain::ReadPasswordJob(service);
    start(job, profile.origin(), context, [job, otherwise, done] { done(job->error() ? otherwise : job->textData()); });
}

void storeKey(const QString& origin, const QString& key, QObject* context,
              const std::function<void(const QString&)>& done)
{
    if (key.isEmpty()) {
        keysInMemory().remove(origin);
        start(new QKeychain::DeletePasswordJob(service), origin, context, [done] { done({}); });
        return;
    }
    keysInMemory().insert(origin, key);
    auto* job = new QKeychain::WritePasswordJob(service);
    job->setTextData(key);
    start(job, origin, context, [job, done] { done(job->error() ? job->errorString() : QString()); });
}

} // namespace faultline
