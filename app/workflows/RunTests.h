#pragma once

#include "collect/Collect.h"
#include "workflows/ChoosePlan.h"

namespace faultline {

struct TestRunRequest {
    ChosenPlan chosen;
    /// Where the reports and the log go; empty for the project's cache.
    QString outputFolder;
    /// For a rerun: only what failed here is run. A run that failed only outside its tests is repeated whole.
    std::shared_ptr<const Evidence> earlier;
};

struct TestRunResult {
    CollectedRun collected;
    QString outputFolder;
    /// The totals or, for a rerun, whether the tests that failed pass now.
    QString summary;
    /// For a rerun, each test that failed has also been run, and none was flaky.
    bool allPassed = false;
};

/// Failing tests are a result; an Error means that none could be run. A command that the user gave is remembered once
/// it has worked.
TestRunResult runTests(const TestRunRequest& request, const RunListener& listener, const Task& task);

} // namespace faultline
