#pragma once

#include <QStringList>

namespace faultline {

/// What the gutter shows for a line. A line that no report mentions is NoData, never NotRun.
struct LineMark {
    /// The last two are for showing one test against another.
    enum State { NoData, NotRun, Cleared, Suspect, OtherTest, ChosenTest };

    int line = 0;
    State state = NoData;
    /// From 0 to 1, for a suspect.
    double heat = 0;
    QString score;
    bool isChanged = false;
    /// Shown under the line.
    QStringList notes;
};

} // namespace faultline
