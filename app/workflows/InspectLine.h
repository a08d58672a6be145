#pragma once

#include "evidence/RecordedValues.h"
#include "investigation/Investigation.h"
#include "workflows/ChoosePlan.h"

namespace faultline {

struct LineRequest {
    /// All its stages must have run.
    Investigation investigation;
    Location location;
    /// Tests are then run, in the sandbox, if a failing one may reach the line.
    bool wantsValues = false;
    /// Missing if nothing shows how to run the tests.
    std::optional<ChosenPlan> chosen;
    SandboxChoices sandbox;
    int seconds = 120;
};

/// It points into the investigation.
struct LineResult {
    MethodRef method;
    /// The statement that the line belongs to, or the head of a compound one.
    LineSpan statement;
    /// Whether anything ran it. Missing if the coverage does not mention it.
    std::optional<bool> ran;
    /// The tests that ran it, failing ones first.
    std::vector<int> tests;
    /// Missing if the ranking leaves it out.
    std::optional<Suspect> suspect;
    /// Those in its method.
    RecordedValues values;
    /// Empty unless values were wanted and there are none.
    QString whyNoValues;
};

/// Throws an Error if the project has no such line. Git must not ignore the file if values are wanted.
LineResult inspectLine(const LineRequest& request, const Task& task);

} // namespace faultline
