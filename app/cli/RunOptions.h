#pragma once

#include "cli/Command.h"
#include "collect/Collect.h"
#include <optional>

namespace faultline {

/// For the commands that run tests.
QList<QCommandLineOption> runOptions();

/// Detects what the options leave open. Asking for a run is consent to fetch its helpers.
/// `earlier` takes the place of detection, unless the options say what to run.
RunPlan planFrom(const Invocation& invocation, int defaultBudget, const std::optional<RunPlan>& earlier = {});

/// The same for the project in `folder`; missing if nothing shows how to run its tests.
std::optional<RunPlan> planIfAny(const Invocation& invocation, const QString& folder);

/// Shows the command and its progress.
CollectedRun runTests(const RunPlan& plan, const QString& outputFolder, const Invocation& invocation);

} // namespace faultline
