#pragma once

#include "llm/Provider.h"

#include <optional>

namespace faultline {

// Usable replies by model and request, in the user's cache folder. Any thread may call these.
// A cache that cannot be used only costs a request, so its errors are passed over.

std::optional<Reply> cachedReply(const QString& identity, const Request& request);
void cacheReply(const QString& identity, const Request& request, const Reply& reply);

} // namespace faultline
