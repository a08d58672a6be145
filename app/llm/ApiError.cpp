#include "llm/ApiError.h"

#include "llm/Api.h"
#include "support/Text.h"
#include "support/Tr.h"

#include <QJsonDocument>
#include <QRegularExpression>

namespace faultline {
namespace {

ApiError networkError(const Profile& profile, const HttpResult& result)
{
    const QString server = profile.origin();
    switch (result.ending) {
    case HttpResult::Unreachable:
        return {Tr::tr("%1 cannot be reached (%2). Start the server, or check its address.").arg(server, result.error)};
    case HttpResult::TimedOut:
        return {Tr::tr("%1 gave no whole reply within %2 s. Allow more time, or choose a faster model.")
                    .arg(server, grouped(profile.timeoutSeconds))};
    case HttpResult::Stalled:
        return {Tr::tr("%1 fell silent in the middle of a reply. Try again, or restart the server.").arg(server), 1};
    case HttpResult::TooLarge:
        return {Tr::tr("%1 sent more than %2 MB for one reply. Check that it is a model server.")
                    .arg(server, grouped(HttpResult::maxBytes >> 20))};
    default:
        return {Tr::tr("%1 broke off its reply. Try again, or look at the server's log.").arg(server), 2};
    }
}

QString cureForKey(const Profile& profile)
{
    const char* variable = apiFor(profile.provider)->keyVariable();
    if (variable && profile.isProvidersOwn())
        return Tr::tr("Set a valid key in %1, or on the Models page.").arg(variable);
    return profile.id.isEmpty() ? Tr::tr("Name the variable that holds a valid key with --api-key-env.")
                                : Tr::tr("Set a valid key on the Models page.");
}

ApiError serverError(const Profile& profile, int status, const QJsonValue& error)
{
    static const QRegularExpression noCredit("insufficient_quota|credit balance|billing_");
    static const QRegularExpression tooLong(
        "context[ _](length|size|window|limit)|maximum context|(prompt|input) is too long|too many tokens");
    // OpenRouter passes on the words of the service behind it.
    const QString said =
        (error.toString(error["message"].toString()) + ' ' + error["metadata"]["raw"].toString()).trimmed();
    const QString complaint =
        QStringList{said, error["type"].toString(), error["code"].toString(), error["param"].toString()}
            .join(' ')
            .toLower();
    const QString cause =
        (status / 100 == 2 ? Tr::tr("%1 reported an error").arg(profile.origin())
                           : Tr::tr("%1 answered %2").arg(profile.origin(), QString::number(status))) +
        (said.isEmpty() ? ". " : " (" + elided(said, 300) + "). ");
    if (status == 402 || complaint.contains(noCredit))
        return {cause + Tr::tr("The account has run out of credit: add some, or choose another model.")};
    if (complaint.contains("workspace-id"))
        return {cause + Tr::tr("Name the workspace in the profile's headers, as anthropic-workspace-id: ID.")};
    // A request that is larger than the limit for a minute can never pass.
    if (status == 413 || complaint.contains("request too large") || (status != 429 && complaint.contains(tooLong)))
        return {cause + Tr::tr("Give the model a context of at least 4,096 tokens, and say its size."), 0,
                ErrorCode::PromptTooLong};
    if (status == 401 || status == 403)
        return {cause + cureForKey(profile)};
    if (status == 404 || status == 405)
        return {cause + Tr::tr("Check the model's name and the endpoint.")};
    if (status == 429)
        return {cause + Tr::tr("Try again later, or allow fewer requests at once."), 4};
    if (status / 100 == 4 && status != 408 && status != 409)
        return {cause + Tr::tr("Check the provider and the model's name."), 0, ErrorCode::ModelFailed, complaint};
    return {cause + Tr::tr("Try again later."), 4};
}

} // namespace

ApiError diagnose(const Profile& profile, const HttpResult& result, const QJsonValue& error)
{
    if (result.status / 100 == 3) {
        return {Tr::tr("%1 redirects to %2, which is not followed. If you trust that address, make it the endpoint.")
                    .arg(profile.origin(), elided(QString::fromUtf8(result.headers.value("location")), 200))};
    }
    if (result.status >= 400) {
        const QJsonDocument json = QJsonDocument::fromJson(result.body);
        // Gemini sends a list of errors.
        const QJsonObject body = json.isArray() ? json[0].toObject() : json.object();
        return serverError(profile, result.status, body.contains("error") ? body["error"] : body);
    }
    return error.isUndefined() ? networkError(profile, result) : serverError(profile, result.status, error);
}

} // namespace faultline
