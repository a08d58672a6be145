#include "llm/Provider.h"

#include "support/Text.h"

namespace faultline {

QString ModelRequest::hash() const
{
    return fingerprintOf(text().toUtf8() + '\0' + schema);
}

std::shared_ptr<Provider> makeProvider(const Profile& profile, const QString& key)
{
    if (const QString problem = profile.problem(); !problem.isEmpty())
        throw Error(ErrorCode::BadRequest, problem);
    if (profile.isCommand())
        return makeCommandProvider(profile);
    return profile.isExchange() ? makeExchangeProvider(profile) : makeServerProvider(profile, key);
}

} // namespace faultline
