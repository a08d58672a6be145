#pragma once

#include "cli/Command.h"
#include "collect/Collect.h"

namespace faultline {

/// For the commands that run tests.
QList<QCommandLineOption> runOptions();

/// Detects what the options leave open. Asking for a run is consent to fetch its helpers.
Plan planFrom(const Invocation& invocation, int defaultBudget);

/// Shows the command and its progress. Ctrl+C and SIGTERM end the tests' processes before ours.
Collected runTests(const Plan& plan, const QString& outputFolder, const Invocation& invocation);

} // namespace faultline
