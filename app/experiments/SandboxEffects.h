#pragma once

#include "experiments/Trial.h"

namespace faultline {

// Telling what the sandbox did to a test from what the code did.

/// Adds the cure, if the sandbox seems to be the cause.
QString withSandboxAdvice(const QString& cause, const SandboxChoices& sandbox);
/// Whether a test that has failed in the sandbox did so in the way that its report says.
bool failsAlike(const TestResult& result, const TestCase& reported);
/// A test has tried to rename a folder, which only works after Workspace::switchToCopy.
bool needsCopy(const TrialResult& result);

} // namespace faultline
