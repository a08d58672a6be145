#pragma once

#include "cli/Command.h"
#include "workflows/RunTests.h"
#include <optional>

namespace faultline {

/// For the commands that run tests.
QList<QCommandLineOption> runOptions();

/// What the options say, with what they leave open as choosePlan finds it. Asking for a run is consent to fetch its
/// helpers. Throws an Error if nothing shows how to run the tests.
ChosenPlan planFrom(const Invocation& invocation, const QString& earlierReports = {});
/// The same for the project in `folder`, but missing instead of an Error.
std::optional<ChosenPlan> planIfAny(const Invocation& invocation, const QString& folder,
                                    const QString& earlierReports = {});

/// Shows the command and its progress.
RunResult runAndShowTests(const RunRequest& request, const Invocation& invocation);

} // namespace faultline
