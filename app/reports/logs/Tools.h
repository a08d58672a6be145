#pragma once

#include "reports/logs/Lines.h"
#include "reports/logs/ToolRun.h"

namespace faultline {

/// A test tool whose console output can be read. The three patterns are for lines that only this tool prints, from
/// their first visible character on. They capture nothing, and may be empty.
struct Tool {
    QString name;
    /// Lines that come before the totals.
    QString opening;
    /// The totals.
    QString closing;
    /// Lines that may come on either side of them.
    QString other;
    /// Is given a whole stream without prefixes, apart from the runs of other tools.
    ToolRuns (*read)(const QStringList& lines) = nullptr;
    /// It starts other tools, and reads their output itself.
    bool wrapsOthers = false;
};

/// A line by which a tool, or a stack trace, is known.
struct Landmark {
    enum Kind { Opening, Closing, Other };

    /// Null for a line of a stack trace.
    const Tool* tool = nullptr;
    Kind kind = Other;
    qsizetype start = 0;
};

/// Looks behind whatever prefix the line may have.
std::optional<Landmark> landmarkIn(const QString& line);

/// The runs of all tools in one stream. For the output of a tool that wraps others, `isWrapped` is true.
ToolRuns readToolRuns(const QStringList& lines, const Task& task, bool isWrapped = false);

Tool pytestLog();
Tool unittestLog();
Tool jestLog();
Tool vitestLog();
Tool mochaLog();
Tool nodeTestLog();
Tool tapLog();
Tool goTestLog();
Tool goEventLog();
Tool surefireLog();
Tool gradleLog();
Tool googleTestLog();
Tool ctestLog();
Tool cargoLog();
Tool dotNetLog();

} // namespace faultline
