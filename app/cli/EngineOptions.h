#pragma once

#include "cli/Command.h"
#include "investigation/Investigation.h"

namespace faultline {

/// The options of every command that ranks.
QList<QCommandLineOption> engineOptions();
Choices choicesFrom(const Invocation& invocation);

} // namespace faultline
