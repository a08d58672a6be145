#pragma once

#include "bug/LatestRun.h"
#include "cli/Command.h"

namespace faultline {

/// The project's latest run, for a command that was given no report. Tells the user what it took and what it left.
inline LatestRun findAndListReports(const Invocation& invocation, const Task& task)
{
    LatestRun run = findLatestRun(invocation.projectFolder(), task);
    if (!run.taken.isEmpty())
        invocation.tell(run.describeTaken());
    invocation.warn(run.warnings());
    return run;
}

} // namespace faultline
