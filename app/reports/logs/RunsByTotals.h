#pragma once

#include "reports/logs/Tools.h"

namespace faultline {

/// For a tool whose runs each end with a line of totals. A new `Session` reads each run's lines, and is finished with
/// that line, or with none if the log ends first.
template <typename Session>
ToolRuns runsByTotals(const QStringList& lines, const LinePattern& totals)
{
    ToolRuns runs;
    Session session;
    for (const QString& line : lines) {
        if (totals(line))
            runs.push_back(std::exchange(session, {}).finish(line));
        else
            session.read(line);
    }
    if (ToolRun rest = session.finish({}); !rest.isEmpty())
        runs.push_back(std::move(rest));
    return runs;
}

} // namespace faultline
