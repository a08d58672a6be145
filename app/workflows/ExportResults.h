#pragma once

#include "investigation/exports/Export.h"

namespace faultline {

struct ExportRequest {
    Investigation investigation;
    const ExportFormat* format = &exportFormats().front();
    Level level = Level::Method;
    /// How many suspects to list; 0 for all.
    int count = 10;
    Notes notes;
    /// Beside those of the evidence.
    QStringList warnings;
    /// Present if the reports were looked for, and not named.
    std::optional<LatestRun> found;
};

/// Stages that an edit has left stale are run first, so that all parts of the text agree.
QString exportResults(const ExportRequest& request, const Task& task);

} // namespace faultline
