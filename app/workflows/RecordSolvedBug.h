#pragma once

#include "investigation/Investigation.h"
#include "memory/SolvedRecord.h"

namespace faultline {

/// Where the change that mended a bug is to be found.
enum class FixSource { None, EditsSinceImport, WorkingTree, Commit, Patch };

struct SolvedBugRequest {
    /// The failing run: one that is open already, or else a project and its reports.
    std::optional<Investigation> investigation;
    QString projectFolder;
    QStringList reports;

    // The faulty code, in any of three forms. The methods that the fix changes are added.
    QList<Fault> faults;
    /// Such as "Invoice.total" or "Invoice.total@41".
    QStringList methodNames;
    /// Each is FILE:LINE.
    QStringList places;

    FixSource fixSource = FixSource::None;
    /// The commit, or the patch's file.
    QString fixName;
    QString title;
    /// Only this writes to the project.
    bool shares = false;
};

struct SolvedBugResult {
    SolvedRecord record;
    /// The project has an earlier record of this bug, which was not updated.
    bool hasOlderSharedCopy = false;
};

/// Records a bug as solved, with its source as it was before the fix. If it has been recorded already, these faults
/// take the place of the earlier ones. Throws an Error if there is no fault to record.
SolvedBugResult recordSolvedBug(const SolvedBugRequest& request, const Task& task);

} // namespace faultline
