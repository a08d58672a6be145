#pragma once

#include "cli/mcp/Tool.h"

namespace faultline::mcp {

// Some clients show a model only a result's text, and some only its structure, so each says everything.

/// Does the call. Whatever goes wrong becomes a failed result, which the model can act on.
QJsonObject resultOfCall(const Tool& tool, const ToolCall& call);
QJsonObject failedResult(const QString& message);

} // namespace faultline::mcp
