#include "llm/Profile.h"

#include "llm/Api.h"
#include "platform/Shell.h"
#include "support/Application.h"
#include "support/Error.h"
#include "support/Tr.h"

#include <QHostAddress>
#include <QRegularExpression>

namespace faultline {
namespace {

QString problemOfCommand(const QString& command)
try {
    const QStringList words = parseCommand(command).words;
    if (words.isEmpty())
        return Tr::tr("Give the command that reads a prompt and prints the reply.");
    if (words.mid(0, 3).filter(QRegularExpression(R"((?:^|/)gemini(?:-cli)?(?:@|$))")).isEmpty())
        return {};
    return Tr::tr("Gemini's command line takes each @path in a prompt for a file to read, so source code could pull in "
                  "your other files. Use Gemini's OpenAI-compatible endpoint.");
} catch (const Error& error) {
    return error.message();
}

QString problemOfHeaders(const QMap<QByteArray, QByteArray>& headers)
{
    static const QRegularExpression header(R"(\A[\w-]+:[ -~]+\z)");
    static const QRegularExpression secret("(?i)authorization|key|token|secret|cookie");
    for (const auto& [name, value] : headers.asKeyValueRange()) {
        if (!QString::fromUtf8(name + ':' + value).contains(header))
            return Tr::tr("Give each header as Name: value, with semicolons between them.");
        if (QString::fromUtf8(name).contains(secret))
            return Tr::tr(
                "Headers are saved as plain text, so they must not hold a key. Give the key apart from them.");
    }
    return {};
}

} // namespace

const QStringList& providerIds()
{
    static const QStringList ids = {"openai", "anthropic", "ollama", "exchange", "command"};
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
    if (isCommand())
        return endpoint.trimmed();
    return isCloudModel(model) && (provider == "ollama" || isLoopback(url())) ? "https://ollama.com" : origin();
}

bool Profile::isRemote() const
{
    return isCommand() || (isServer() && !isLoopback(QUrl(destination())));
}

bool Profile::isProvidersOwn() const
{
    return isServer() && !isLoopback(url()) && origin() == Profile{.provider = provider}.origin();
}

QString Profile::exchangeFolder() const
{
    return endpoint.isEmpty() ? dataFolder() + "/exchange" : endpoint;
}

QMap<QByteArray, QByteArray> Profile::extraHeaders() const
{
    QMap<QByteArray, QByteArray> all;
    for (const QString& header : headers.split(';')) {
        if (!header.trimmed().isEmpty())
            all[header.section(':', 0, 0).trimmed().toLower().toUtf8()] = header.section(':', 1).trimmed().toUtf8();
    }
    return all;
}

QString Profile::title() const
{
    return !model.isEmpty() && isServer() ? model : !name.isEmpty() ? name : provider;
}

QString Profile::problem() const
{
    if (!providerIds().contains(provider))
        return Tr::tr("This version of Faultline has no provider called \"%1\".").arg(provider);
    if (!isServer())
        return isCommand() ? problemOfCommand(endpoint) : QString();
    const QUrl address = url();
    if (!address.isValid() || address.host().isEmpty() || (address.scheme() != "http" && address.scheme() != "https"))
        return Tr::tr("The endpoint must be an http or https address, such as http://127.0.0.1:8080.");
    // An address is saved and shown in messages, and a key must not be.
    if (!address.userInfo().isEmpty() || address.hasQuery())
        return Tr::tr("The endpoint must not hold a password or a query. Give the key apart from it.");
    return problemOfHeaders(extraHeaders());
}

} // namespace faultline
