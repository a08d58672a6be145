#pragma once

#include "investigation/Investigation.h"
#include "memory/SolvedRecord.h"
#include "source/Fix.h"

namespace faultline {

/// Gives `choices` the approved entries of the bug's project, and the solved bugs that resemble it.
/// Returns the problems with files that could not be read.
QStringList recallMemory(const Bug& bug, Choices& choices);
QList<Precedent> precedentsAmong(const QList<SolvedRecord>& solved, const Bug& bug);

/// The same for the same failures in the same source, so that confirming a bug again adds to its record.
QString solvedIdOf(const Bug& bug);

/// The fault that is these lines of a method or, with none, all of it.
Fault faultIn(MethodRef method, QList<int> lines = {});

struct Solution {
    /// Those that the user names. The methods that the fix changes are added.
    QList<Fault> faults;
    std::optional<Fix> fix;
    QString title;
    bool shares = false;
};

/// Records a bug as solved. Its stages must have run, so that the source they need has been read.
/// Throws an Error if there is no fault to record.
SolvedRecord recordSolved(const Bug& bug, const Solution& solution, const Task& task);
/// The same, but if the bug was read from source that had the fix already, the source from before it is recorded.
SolvedRecord recordAsItWas(const Bug& bug, Solution solution, const Task& task);

} // namespace faultline
