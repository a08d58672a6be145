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
    /// For a rerun and for Pinpoint: the report, or the folder of reports, whose tests are to be run again.
    QString earlierReports;
};

struct ChosenPlan {
    /// In the order in which they are tried. DetectedAsAsked is for a runner that was named without a command.
    enum Source { Given, DetectedAsAsked, WroteEarlierReports, Remembered, Detected };

    RunPlan plan;
    Source source = Given;
};

/// Missing if nothing shows how to run the tests. It runs nothing. The limits are those that the user last confirmed
/// in the window, if any.
std::optional<ChosenPlan> choosePlan(const PlanRequest& request, const Task& task);
/// Has later runs of the project use this command, if the user gave it, or detect theirs again, if the user asked for
/// that.
void rememberIfGiven(const ChosenPlan& chosen);

} // namespace faultline
