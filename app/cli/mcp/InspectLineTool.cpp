#include "cli/mcp/ProjectAccess.h"
#include "cli/mcp/PublicAnswer.h"
#include "cli/mcp/ValuesAnswer.h"
#include "git/IgnoreRules.h"
#include "investigation/exports/Export.h"
#include "support/Error.h"
#include "workflows/InspectLine.h"

#include <QJsonArray>

#include <algorithm>
#include <climits>

namespace faultline::mcp {
namespace {

QJsonObject testsOfLine(const LineResult& result, const Evidence& evidence)
{
    if (!result.ran)
        return {{"answer", evidence.hasCoverage ? "The coverage does not mention this line. It may hold no code."
                                                : "This run has no coverage. run_tests records it."}};
    if (!evidence.hasPerTestCoverage())
        return {{"answer", QString(*result.ran ? "The line ran" : "The line did not run") +
                               ", but this coverage does not tell the tests apart. That of run_tests does."}};
    QJsonArray failing;
    QJsonArray passing;
    for (const int test : result.tests)
        (evidence.tests[test].fails() ? failing : passing) << evidence.tests[test].distinctName();
    QString answer = QString("It is run by %1 of the %2 failing tests, and by %3 of the %4 passing.")
                         .arg(failing.size())
                         .arg(std::ranges::count_if(evidence.tests, &TestCase::fails))
                         .arg(passing.size())
                         .arg(std::ranges::count_if(evidence.tests, &TestCase::passes));
    if (*result.ran && result.tests.empty())
        answer += " It ran outside any test, as code does while it is loaded.";
    return {{"answer", answer}, {"failing", failing}, {"passing", passing}};
}

QJsonObject answerInspectLine(const ToolCall& call)
{
    const Location location{pathInProject(call.text("file"), call.project), call.integer("line", 0)};
    if (!IgnoreRules(call.project.folder).ignoredAmong({location.file}, call.task).isEmpty())
        throw Error(ErrorCode::BadRequest, location.file + ": git ignores this file, so nothing in it is handed on.");
    const RankedRun run = rankedRunOf(call);
    const Bug& bug = run.investigation.bug();
    const LineResult result = inspectLine({.investigation = run.investigation,
                                           .location = location,
                                           .wantsValues = call.arguments["values"].toBool(true),
                                           .chosen = testPlanOf(call, &bug.evidence()),
                                           .sandbox = call.project.sandbox},
                                          call.task);

    QJsonObject answer = testsOfLine(result, bug.evidence());
    answer["file"] = location.file;
    answer["line"] = result.statement.line;
    answer["endLine"] = result.statement.endLine;
    answer["function"] = result.method.qualifiedName();
    answer["code"] = result.method.file->lines(result.statement.line, result.statement.endLine);
    if (result.suspect) {
        answer["rank"] = result.suspect->rank;
        answer["reasons"] = QJsonArray::fromStringList(reasonsFor(run.investigation, *result.suspect));
    }
    answer["values"] = valuesAnswer(result.values, callsForLines(result.values.calls, result.statement));
    if (!result.whyNoValues.isEmpty())
        answer["whyNoValues"] = result.whyNoValues;
    QStringList warnings = run.warnings;
    for (const Warning& warning : bug.evidence().warnings)
        warnings << warning.toString();
    answer["warnings"] = QJsonArray::fromStringList(warnings);
    return publicAnswer(answer, bug, call.task);
}

} // namespace

Tool inspectLineTool()
{
    const QList<Parameter> parameters = {
        {.name = "file", .description = "Relative to the project.", .isRequired = true},
        {.name = "line",
         .type = Parameter::Integer,
         .description = "Counted from 1.",
         .least = 1,
         .most = INT_MAX,
         .isRequired = true},
        {"values", Parameter::Boolean, "The default is true. With false it runs nothing, and gives only the tests."}};
    return {"inspect_line",
            "Inspect a line",
            "Says which failing and passing tests run a line, and how it ranks among the statements. It then runs one "
            "of those failing tests and the most similar passing test in a sandbox, and records the values in the "
            "line's function: the arguments, what each line within ten of this one changed, and the result. Use it "
            "instead of adding print statements.",
            Tool::RunsTests,
            parameters + runParameters(),
            answerInspectLine};
}

} // namespace faultline::mcp
