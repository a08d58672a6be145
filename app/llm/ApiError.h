#pragma once

#include "llm/Http.h"
#include "llm/Profile.h"
#include "support/Error.h"

#include <QJsonValue>

namespace faultline {

/// Why one try at a request failed, and what may be done about it.
struct ApiError {
    /// The cause and the cure, for the user.
    QString message;
    /// How often it is worth trying again.
    int retries = 0;
    ErrorCode code = ErrorCode::ModelFailed;
    /// The server's own words, if it found fault with the request.
    QString complaint;
};

/// `error` is one that came inside a reply with a good status; undefined if none did.
ApiError diagnose(const Profile& profile, const HttpResult& result, const QJsonValue& error);

} // namespace faultline
