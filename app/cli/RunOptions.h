#pragma once

#include "cli/Command.h"
#include "workflows/RunTests.h"
#include <optional>

namespace faultline {

/// How the tests are started.
QList<QCommandLineOption> testCommandOptions();
/// Those, and the limits of a run that the user watches.
QList<QCommandLineOption> runOptions();
/// For the commands that run changed code.
QList<QCommandLineOption> sandboxOptions();
SandboxChoices sandboxFrom(const Invocation& invocation);

/// What the options say, with what they leave open as choosePlan finds it. Asking for a run is consent to fetch its
/// helpers. Throws an Error if nothing shows how to run the tests.
ChosenPlan planFrom(const Invocation& invocation, const QString& earlierReports = {});
/// The same for the project in `folder`, but missing instead of an Error.
std::optional<ChosenPlan> planIfAny(const Invocation& invocation, const QString& folder,
                                    const QString& earlierReports = {});
/// A remembered command may run only some of the tests, so it must not be used unnoticed. planFrom does this itself.
void tellIfRemembered(const ChosenPlan& chosen, const Invocation& invocation);

/// Shows the command and its progress.
TestRunResult runAndShowTests(const TestRunRequest& request, const Invocation& invocation);

} // namespace faultline
