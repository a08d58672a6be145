#pragma once

#include "reports/logs/Tools.h"

namespace faultline {

/// For a tool whose runs a certain line parts, such as its totals. A new `Session` reads each run's lines, and is
/// finished with that line, or with none if the log ends first.
template <typename Session>
ToolRuns runsPartedBy(const QStringList& lines, const LinePattern& parting)
{
    ToolRuns runs;
    Session session;
    for (const QString& line : lines) {
        if (parting(line))
            runs.push_back(std::exchange(session, {}).finish(line));
        else
            session.read(line);
    }
    runs.push_back(session.finish({}));
    std::erase_if(runs, std::mem_fn(&ToolRun::isEmpty));
    return runs;
}

} // namespace faultline
