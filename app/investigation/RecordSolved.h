#pragma once

#include "investigation/Investigation.h"
#include "memory/Faults.h"
#include "memory/SolvedStore.h"

namespace faultline {

struct Solution {
    /// Those that the user names. The methods that the fix changes are added.
    QList<Fault> faults;
    std::optional<Fix> fix;
    QString title;
    bool shares = false;
    /// As in SolvedRecord.
    QString run;
};

/// Records a bug as solved. If it has been already, these faults take the place of the earlier ones. Only `shares`
/// writes to the project. All stages must have run. Throws an Error if there is no fault to record.
SolvedRecord recordSolved(const Investigation& investigation, const Solution& solution, const Task& task);
/// The same, but if the bug was read from source that had the fix already, the source from before it is recorded.
SolvedRecord recordAsItWas(const Investigation& investigation, const Solution& solution, const Task& task);

/// If Pinpoint has proven that a change to the product's code is the cause, adds the bug to the project's ProvenBugs.
void offerProvenBug(const Investigation& investigation, const Task& task);

/// Stores a record with the evidence and the source behind it, and shares it if it says that it is shared.
void storeSolved(const SolvedStore& store, const SolvedRecord& record, const Investigation& investigation,
                 const Task& task);

} // namespace faultline
