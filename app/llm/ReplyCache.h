#pragma once

#include "llm/Provider.h"

#include <optional>

namespace faultline {

// Usable replies by model and request, in the user's cache folder. Any thread may call these.
// A cache that cannot be used only costs a request, so its errors are passed over.

std::optional<ModelReply> cachedReply(const QString& identity, const ModelRequest& request);
void cacheReply(const QString& identity, const ModelRequest& request, const ModelReply& reply);

} // namespace faultline
