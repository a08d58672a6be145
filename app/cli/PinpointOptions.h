#pragma once

#include "cli/Command.h"
#include "investigation/Pinpoint.h"

namespace faultline {

QList<QCommandLineOption> pinpointOptions();

Techniques techniquesFrom(const Invocation& invocation);

} // namespace faultline
