#pragma once

#include "collect/RunPlan.h"

namespace faultline {

/// What the user has said of how to run a project's tests. All but the folder may be missing.
struct PlanRequest {
    QString projectFolder;
    /// The id of a Runner.
    std::optional<QString> runner;
    std::optional<QString> command;
    std::optional<QString> listCommand;
    std::optional<QString> reportPath;
    /// For a rerun: the report, or the folder of reports, whose failures are to be run again.
    QString earlierReports;
};

struct ChosenPlan {
    /// In the order in which they are tried.
    enum Source { Given, WroteEarlierReports, Remembered, Detected };

    RunPlan plan;
    Source source = Given;
};

/// Missing if nothing shows how to run the tests. It runs nothing. The limits are those that the user last confirmed
/// in the window, if any.
std::optional<ChosenPlan> choosePlan(const PlanRequest& request, const Task& task);
/// Has later runs of the project use this command, if the user gave it. The remembered limits stay as they are.
void rememberIfGiven(const ChosenPlan& chosen);

} // namespace faultline
