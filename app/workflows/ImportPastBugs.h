#pragma once

#include "support/Task.h"

#include <QStringList>

namespace faultline {

struct PastBugsRequest {
    QString projectFolder;
    /// Laid out as for `evaluate`: the folder with bugs.jsonl and the reports, and the one with each bug's source.
    QString bugsFolder;
    QString sourcesFolder;
    /// Projects or bugs; empty for all.
    QStringList only;
    bool shares = false;
};

struct PastBugsResult {
    int imported = 0;
    /// One for each bug that could not be read.
    QStringList problems;

    QString summary() const;
};

/// Records a folder of past bugs as the project's own solved bugs.
PastBugsResult importPastBugs(const PastBugsRequest& request, const Task& task);

} // namespace faultline
