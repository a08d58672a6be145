#pragma once

#include "learning/HistoryBugs.h"
#include "workflows/ChoosePlan.h"

namespace faultline {

struct HistoryRequest {
    ChosenPlan chosen;
    HistoryLimits limits;
    bool shares = false;
    /// Called on the working thread.
    std::function<void(const SolvedRecord&)> onRecorded;
};

struct HistoryResult {
    HistoryBugs bugs;
    /// What was recorded, what was left out, and why the search ended.
    QString summary;
    QStringList warnings;
};

/// Records the repository's past fixes as solved bugs. A command that the user gave is remembered once it has worked.
HistoryResult recordHistory(const HistoryRequest& request, const Task& task);

} // namespace faultline
