#include "reports/logs/Tools.h"

namespace faultline {
namespace {

ToolRuns readDotNetLog(const QStringList& lines)
{
    static const LinePattern result(R"((Failed|Passed|Skipped) (?:([\w.+]+)\.)?(.+) \[[^\]]+[sm]\]$)");
    static const LinePattern totals(R"((?:Failed|Passed)! +- Failed: +(\d+), Passed: +(\d+), Skipped: +(\d+))");
    static const LinePattern end(R"(Standard (?:Output|Error) Messages:|Test Run (?:Failed|Successful)\.)");
    static const LinePattern label("(?:Error Message|Stack Trace):$");
    // The assemblies run side by side, so their totals are added up.
    ToolRun run;
    bool isInFailure = false;
    bool isInMessage = false;
    for (const QString& line : lines) {
        if (const auto match = result(line)) {
            isInFailure = match[1] == "Failed";
            if (isInFailure)
                run.addFailed(match[2], match[3], {});
            else
                run.add(match[2], match[3], match[1] == "Passed" ? Outcome::Passed : Outcome::Skipped);
        } else if (const auto counted = totals(line)) {
            const Totals before = run.totals.value_or(Totals());
            run.totals = {before.failed + counted[1].toInt(), before.passed + counted[2].toInt(),
                          before.skipped + counted[3].toInt()};
            isInFailure = false;
        } else if (end(line)) {
            isInFailure = false;
            if (line.endsWith("Successful.") && !run.totals)
                run.totals = run.count();
        } else if (label(line)) {
            isInMessage = line.contains("Error");
        } else if (isInFailure && !line.isEmpty()) {
            Failure& failure = run.tests.back().failures.first();
            failure.text += line.trimmed() + '\n';
            if (isInMessage)
                failure.message += line.trimmed() + '\n';
        }
    }
    return run.isEmpty() ? ToolRuns() : ToolRuns{run};
}

} // namespace

Tool dotNetLog()
{
    return {
        "dotnet test", {}, R"((?:Failed|Passed)! ++- Failed: )", R"(Failed \S.* \[(?:< )?\d++ m?s\]$)", readDotNetLog};
}

} // namespace faultline
