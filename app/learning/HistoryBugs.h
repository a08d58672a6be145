#pragma once

#include "learning/TriedFixes.h"
#include "memory/SolvedRecord.h"

namespace faultline {

struct HistoryLimits {
    /// Those from earlier searches count too, so the same search again adds only what is missing or new.
    int bugs = 20;
    /// 0 for no limit.
    int seconds = 900;
};

struct HistoryBugs {
    enum Ending { Enough, NoMoreFixes, OutOfTime };

    QList<SolvedRecord> recorded;
    /// The bugs that earlier searches recorded, and of those that this one came across, the ones that are forgotten.
    int known = 0;
    int forgotten = 0;
    /// How many of the commits that were looked at came to each verdict, now or in an earlier search.
    std::array<int, TriedFixes::Count> verdicts{};
    Ending ending = NoMoreFixes;
    /// Why the tests could not be run, the first time that this was so.
    QString problem;
};

/// Turns the repository's newest fixes into solved bugs. Each is stored, and `onRecorded` called, as soon as it is
/// found. Throws an Error if there is no history, or if the tests cannot be run today.
HistoryBugs recordBugsFromHistory(const RunPlan& plan, HistoryLimits limits, bool shares,
                                  const std::function<void(const SolvedRecord&)>& onRecorded, const Task& task);

} // namespace faultline
