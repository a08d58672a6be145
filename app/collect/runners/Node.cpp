#include "collect/BatchProcess.h"
#include "collect/Helpers.h"
#include "collect/SharedProcess.h"
#include "collect/runners/NodeCommand.h"
#include "platform/Shell.h"
#include "platform/System.h"
#include "source/CompiledCode.h"
#include "support/Application.h"
#include "support/Error.h"
#include "support/Files.h"
#include "support/Tr.h"

#include <QDir>
#include <QJsonArray>
#include <QJsonDocument>

namespace faultline {
namespace {

const QString javaScriptFiles = R"(\.[cm]?[jt]sx?$)";
/// Our helper joins the tool wherever a script starts it. If none does, the output is read as a log.
const QString wrapperPattern = R"(^(?:\S*/|(?:npm|npx|pnpm|yarn|corepack|turbo|nx|lerna|(?:ba)?sh|make|just) ))";
/// Mocha and node:test are also started by a project's own scripts, or behind a tool for coverage.
const QString scriptPattern = wrapperPattern + "|^(?:node|tsx|ts-node|c8|nyc|cross-env) ";
const QString instrumenterVersion = "6.0.3";

/// Writes the file that starts our helper on a job, and gives the option that has Node load it.
QString preloadOption(const QString& job, const QString& runner)
{
    const auto literal = [](const QString& text) {
        return QString::fromUtf8(QJsonDocument(QJsonArray{text}).toJson(QJsonDocument::Compact)).mid(1).chopped(1);
    };
    const QString file = job + "/start.cjs";
    const QString option = "--require " + literal(file);
    writeAtomically(
        file, QString("require(%1)(%2, %3, %4);\n")
                  .arg(literal(helpersFor("node") + "/preload.cjs"), literal(job), literal(option), literal(runner))
                  .toUtf8());
    return option;
}

void fetchInstrumenter(Run& run, const QString& cache)
{
    const QString fresh = run.newFolder();
    run.fetch("Istanbul", [&] {
        run.launchOrFail(Tr::tr("Istanbul could not be downloaded."),
                         {{"npm", "install", "--ignore-scripts", "--no-audit", "--no-fund", "--prefix", fresh,
                           "istanbul-lib-instrument@" + instrumenterVersion},
                          fresh});
    });
    QDir().mkpath(QFileInfo(cache).path());
    QDir().rename(fresh, cache);
}

void warnOfStaleBuilds(Run& run, const QString& job)
{
    QFile list(job + "/stale");
    if (!list.open(QIODevice::ReadOnly))
        return;
    QStringList paths = QString::fromUtf8(list.readAll()).split('\n', Qt::SkipEmptyParts);
    paths.removeDuplicates();
    for (const QString& path : paths)
        run.results().warn(staleBuildWarning(), path);
}

/// Wildcards are to match the project's files as they are in this run, whichever folder Faultline is in.
QStringList commandOf(Run& run)
{
    const QStringList words = run.command();
    const QString script = scriptWithWildcards(run.plan().command);
    return script.isEmpty() ? words : shellCommand("exec " + script);
}

Launch launchWithHelper(Run& run, const QString& job)
{
    const RunPlan& plan = run.plan();
    // The command comes first, as the variables in front of it go into the environment.
    Launch launch{.command = commandOf(run)};
    if (plan.command == runnerWithId(plan.runner)->detect(run.files()))
        launch.environment = environmentOfScript(run.files(), plan.command, run.variable("PATH"));
    launch.environment["NODE_OPTIONS"] =
        (run.variable("NODE_OPTIONS") + ' ' + preloadOption(job, plan.runner)).trimmed();
    return launch;
}

void runNodeBatch(Batch& batch, const Task& task)
{
    const RunPlan& plan = batch.plan;
    // A build would not be repeated for each trial.
    if (mayBuildFirst(ProjectFiles(plan.projectFolder, task), plan.command, runnerWithId(plan.runner)->commandPattern))
        throw Error(ErrorCode::ToolFailed, Tr::tr("No test could be run."));
    runInBatchProcess(
        batch, [](Run& run, const QString& job, QStringList&) { return launchWithHelper(run, job); }, task);
}

void collectNode(Run& run)
{
    const QStringList command = commandOf(run);
    const QString cache = cacheFolder() + "/helpers/istanbul-" + instrumenterVersion;
    const auto launchFor = [&](const TestJob& job) { return launchWithHelper(run, job.folder); };
    runInSharedProcess(run, {.command = command,
                             .settings = {{"cache", cache}, {"limit", QString::number(run.limits().test)}},
                             .launchFor = launchFor,
                             .convert = [&](const QString& job) { warnOfStaleBuilds(run, job); },
                             .provide = [&](const QJsonObject&) { fetchInstrumenter(run, cache); }});
}

ToolAdvice nodeAdvice()
{
    ToolAdvice advice;
    advice.installCommands = {
        {".*node_modules/.*", "npm install"}, {"node", installCommandFor("nodejs")}, {"npm", installCommandFor("npm")}};
    advice.causes << KnownCause{R"((?:Cannot find (?:module|package)|Failed to load url) '?([@\w][^'\s]*))",
                                [](const QString& name, const QStringList&) {
                                    return withCure(Tr::tr("The package %1 is not installed.").arg(name),
                                                    "npm install");
                                }};
    advice.complaintPattern = R"(error TS\d+)";
    return advice;
}

template <NodeTool tool>
Runner runnerOf(const QString& id, const QString& title, const QString& description)
{
    return {.id = id,
            .title = title,
            .description = description,
            .sourcePattern = javaScriptFiles,
            .buildFiles = {"package.json"},
            .detect = [](const ProjectFiles& files) { return detectNodeCommand(files, tool); },
            .collect = collectNode,
            .runBatch = runNodeBatch,
            .commandPattern = commandPatternOf(tool),
            .wrapperPattern = tool == NodeTool::Jest || tool == NodeTool::Vitest ? wrapperPattern : scriptPattern,
            .advice = nodeAdvice()};
}

} // namespace

QList<Runner> nodeRunners()
{
    Runner vitest = runnerOf<NodeTool::Vitest>(
        "vitest", "Vitest",
        Tr::tr("Faultline instruments the code with Istanbul, and reads its counters after each test. It writes "
               "nothing into the project."));
    vitest.downloads = "Istanbul";
    const Runner jest = runnerOf<NodeTool::Jest>(
        "jest", "Jest",
        Tr::tr("Faultline turns on Jest's coverage, and reads its counters after each test. It writes nothing into "
               "the project."));
    const QString withV8 = Tr::tr("Faultline turns on the coverage that is built into Node, and reads its counters "
                                  "after each test. It writes nothing into the project.");
    return {vitest, jest, runnerOf<NodeTool::Mocha>("mocha", "Mocha", withV8),
            runnerOf<NodeTool::NodeTest>("node", "node --test", withV8)};
}

} // namespace faultline
