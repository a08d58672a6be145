#pragma once

#include "cli/Command.h"
#include "investigation/StageInputs.h"

namespace faultline {

/// The options of every command that ranks.
QList<QCommandLineOption> engineOptions();
EngineSettings engineSettingsFrom(const Invocation& invocation);

} // namespace faultline
