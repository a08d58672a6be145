#include "llm/Profile.h"

#include "llm/Api.h"
#include "support/Application.h"
#include "support/Tr.h"

#include <QHostAddress>

namespace faultline {

const QStringList& providerIds()
{
    static const QStringList ids = {"openai", "anthropic", "ollama", "exchange"};
    return ids;
}

QString originOf(const QUrl& url)
{
    QUrl origin = url.adjusted(QUrl::RemoveUserInfo | QUrl::RemovePath | QUrl::RemoveQuery | QUrl::RemoveFragment);
    if (origin.port() == (origin.scheme() == "https" ? 443 : 80))
        origin.setPort(-1);
    return origin.toString();
}

bool isLoopback(const QUrl& url)
{
    return url.host() == "localhost" || QHostAddress(url.host()).isLoopback();
}

bool isCloudModel(const QString& name)
{
    return name.trimmed().endsWith(":cloud", Qt::CaseInsensitive) ||
           (name.contains(':') && name.trimmed().endsWith("-cloud", Qt::CaseInsensitive));
}

QUrl Profile::url() const
{
    const Api* api = apiFor(provider);
    const QString text = endpoint.trimmed();
    if (!api || text.isEmpty())
        return api ? QUrl(api->defaultEndpoint()) : QUrl();
    if (text.contains("://"))
        return {text};
    const QUrl plain("http://" + text);
    return isLoopback(plain) ? plain : QUrl("https://" + text);
}

QString Profile::origin() const
{
    return originOf(url());
}

QString Profile::destination() const
{
    return isCloudModel(model) && (provider == "ollama" || isLoopback(url())) ? "https://ollama.com" : origin();
}

bool Profile::isRemote() const
{
    return !isExchange() && !isLoopback(QUrl(destination()));
}

bool Profile::isProvidersOwn() const
{
    return !isExchange() && !isLoopback(url()) && origin() == Profile{.provider = provider}.origin();
}

QString Profile::exchangeFolder() const
{
    return endpoint.isEmpty() ? dataFolder() + "/exchange" : endpoint;
}

QString Profile::title() const
{
    return !model.isEmpty() && !isExchange() ? model : !name.isEmpty() ? name : provider;
}

QString Profile::problem() const
{
    if (!providerIds().contains(provider))
        return Tr::tr("This version of Faultline has no provider called \"%1\".").arg(provider);
    if (isExchange())
        return {};
    const QUrl address = url();
    if (!address.isValid() || address.host().isEmpty() || (address.scheme() != "http" && address.scheme() != "https"))
        return Tr::tr("The endpoint must be an http or https address, such as http://127.0.0.1:8080.");
    // An address is saved and shown in messages, and a key must not be.
    if (!address.userInfo().isEmpty() || address.hasQuery())
        return Tr::tr("The endpoint must not hold a password or a query. Give the key apart from it.");
    return {};
}

} // namespace faultline
