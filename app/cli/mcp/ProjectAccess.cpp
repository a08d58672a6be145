#include "cli/mcp/ProjectAccess.h"

#include "git/IgnoreRules.h"
#include "investigation/saving/SavedFile.h"
#include "reports/Reader.h"
#include "support/Error.h"
#include "support/Folders.h"
#include "support/Text.h"
#include "workflows/ExportResults.h"
#include "workflows/ImportInvestigation.h"
#include "workflows/RankInvestigation.h"

#include <QDir>
#include <QJsonDocument>

#include <algorithm>

namespace faultline::mcp {
namespace {

QStringList namedReports(const ToolCall& call)
{
    QStringList paths;
    for (const QString& given : call.texts("reports")) {
        // An absolute path is never "-", which would mean standard input.
        paths << QDir::cleanPath(call.project.folder + '/' + pathInProject(given, call.project));
        if (isSavedFile(paths.last()))
            throw Error(ErrorCode::BadRequest,
                        given + ": a saved investigation brings a project of its own, so it is not opened here.");
    }
    return paths;
}

/// Git usually ignores reports, and they are what Faultline is for. But any text passes for a log, a server's too.
void refuseIgnoredLogs(const Evidence& evidence, const ToolCall& call)
{
    const QString logFormat = makeConsoleLogReader(call.task)->format();
    QStringList logs;
    for (const ReportRead& report : evidence.reports) {
        if (report.format == logFormat && isWithin(report.name, call.project.folder) && QFileInfo::exists(report.name))
            logs << QDir(call.project.folder).relativeFilePath(report.name);
    }
    const QSet<QString> ignored = IgnoreRules(call.project.folder).ignoredAmong(logs, call.task);
    if (!ignored.isEmpty())
        throw Error(ErrorCode::BadRequest,
                    firstFew(ignored.values()) +
                        ": git ignores this file and it is no test or coverage report, so its text "
                        "is not handed on. Call run_tests, or give the tests' output as `output`.");
}

RankedRun importAndRank(const ImportRequest& request, const ToolCall& call)
{
    const ImportResult imported = importInvestigation(request, call.task);
    const Investigation& investigation = imported.opened.investigation;
    refuseIgnoredLogs(investigation.bug().evidence(), call);
    return {rankInvestigation({investigation, {}, call.integer("group", 0)}, call.task), imported.warnings};
}

} // namespace

QString pathInProject(const QString& given, const ServedProject& project)
{
    const QDir folder(project.folder);
    // Qt would take a path that starts with a colon for one of Faultline's own resources.
    const QFileInfo real(QFileInfo(given.startsWith('/') ? given : project.folder + '/' + given).canonicalFilePath());
    // One message serves every case, so that it tells nothing of what lies outside.
    if (given.isEmpty() || given.contains(QChar::Null) || !(real.isFile() || real.isDir()) ||
        !isWithin(real.filePath(), project.folder))
        throw Error(ErrorCode::NotFound, elided(given, 200) +
                                             ": there is no such file or folder inside the project. "
                                             "Paths that lead outside it, also by a link, are refused.");
    return folder.relativeFilePath(real.filePath());
}

std::optional<ChosenPlan> testPlanOf(const ToolCall& call, const Evidence* earlier)
{
    std::optional<ChosenPlan> chosen = choosePlan(
        {.projectFolder = call.project.folder, .earlierReports = earlier ? earlier->reports.value(0).name : QString()},
        call.task);
    if (chosen && call.project.mayFetch)
        chosen->plan.mayFetch = true;
    return chosen;
}

QList<Parameter> runParameters()
{
    return {{.name = "reports",
             .type = Parameter::Texts,
             .description = "Test reports, coverage files or folders of them, relative to the project. Leave it out "
                            "for the latest run.",
             .most = 100},
            {.name = "output",
             .description = "A test run's console output or a stack trace, to use when there are no reports.",
             .most = 1'000'000}};
}

Parameter groupParameter()
{
    return {"group", Parameter::Integer, "With several faults: only this item of `groups`, counted from 1.", 1, 10'000};
}

std::optional<RankedRun> rankedRunIfAny(const ToolCall& call)
{
    ImportRequest request{call.project.folder, namedReports(call), call.text("output")};
    std::optional<LatestRun> found;
    if (request.reports.isEmpty() && request.pastedText.trimmed().isEmpty()) {
        found = findLatestRun(call.project.folder, call.task);
        if (found->taken.isEmpty())
            return std::nullopt;
        request.reports = found->paths();
    }
    RankedRun run = importAndRank(request, call);
    run.found = found;
    return run;
}

RankedRun rankedRunOf(const ToolCall& call)
{
    if (std::optional<RankedRun> run = rankedRunIfAny(call))
        return *run;
    throw Error(ErrorCode::NotFound, "The project has no test reports yet. Call run_tests first.");
}

RankedRun rankedRunIn(QStringList reports, const ToolCall& call)
{
    // In the order in which the next call will find them, so that the store knows both for one run.
    reports.sort();
    return importAndRank({call.project.folder, reports}, call);
}

QJsonObject locateJsonOf(const RankedRun& run, Level level, int count, const Task& task)
{
    const ExportFormat& format = *std::ranges::find(exportFormats(), &asJson, &ExportFormat::write);
    const QString json = exportResults({run.investigation, &format, level, count, {}, run.warnings, run.found}, task);
    return QJsonDocument::fromJson(json.toUtf8()).object();
}

} // namespace faultline::mcp
