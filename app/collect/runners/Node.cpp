#include "collect/BatchProcess.h"
#include "collect/Helpers.h"
#include "collect/SharedProcess.h"
#include "platform/System.h"
#include "source/CompiledCode.h"
#include "support/Application.h"
#include "support/Error.h"
#include "support/Files.h"
#include "support/Tr.h"

#include <QDir>
#include <QJsonArray>
#include <QJsonDocument>
#include <QRegularExpression>

namespace faultline {
namespace {

const QString javaScriptFiles = R"(\.[cm]?[jt]sx?$)";
/// Our helper joins the tool wherever a script starts it. If none does, the output is read as a log.
const QString wrapperPattern = R"(^(?:\S*/|(?:npm|npx|pnpm|yarn|corepack|turbo|nx|lerna|(?:ba)?sh|make|just) ))";
const QString instrumenterVersion = "6.0.3";

QJsonObject packageIn(const ProjectFiles& files, const QString& path = "package.json")
{
    return QJsonDocument::fromJson(files.textOf(path).toUtf8()).object();
}

bool dependsOn(const QJsonObject& package, const QString& name)
{
    return package["devDependencies"].toObject().contains(name) || package["dependencies"].toObject().contains(name);
}

/// The commands of a script, with those of the scripts that it calls in their place.
QStringList stepsOf(const QJsonObject& scripts, const QString& name, int depth = 0)
{
    static const QRegularExpression separator(R"(&&|;)");
    static const QRegularExpression call(R"(^(?:npm|pnpm|yarn) (?:run(?:-script)? )?(\S+)$)");
    QStringList steps;
    for (const QString& step : scripts[name].toString().split(separator)) {
        const QString called = call.match(step.trimmed()).captured(1);
        steps << (scripts.contains(called) && depth < 4 ? stepsOf(scripts, called, depth + 1)
                                                        : QStringList(step.trimmed()));
    }
    return steps;
}

/// In a workspace, the packages are installed further up.
QString installed(const ProjectFiles& files, const QString& path)
{
    for (QString up; up.size() < 15; up += "../") {
        if (files.has(up + path))
            return up + path;
    }
    return {};
}

QString testScriptCommand(const ProjectFiles& files)
{
    return !installed(files, "pnpm-lock.yaml").isEmpty() ? "pnpm test"
           : !installed(files, "yarn.lock").isEmpty()    ? "yarn test"
                                                         : "npm test";
}

/// Whether the script runs the tests of a workspace's packages, some of which use the tool.
bool delegatesTo(const ProjectFiles& files, const QString& script, const QString& tool)
{
    static const QRegularExpression delegation(
        R"(\b(?:turbo|lerna|nx|workspaces?)\b|\bpnpm\b.* (?:-r|--recursive|--filter)\b| -ws\b)");
    return script.contains(delegation) &&
           std::ranges::any_of(files.matching(R"(^(?:[^/]+/){1,3}package\.json$)"), [&](const QString& path) {
               return packageIn(files, path)["scripts"].toObject()["test"].toString().contains(tool);
           });
}

/// The step of the project's test script that starts the tool, with its options and variables. Where that takes more
/// than the tool, it is the whole script.
QString detect(const ProjectFiles& files, const QString& tool)
{
    static const QRegularExpression unwanted(
        R"( (?:run|watch|--watch\w*|--run|--coverage(?:=\w+)?|--collect-?[cC]overage)(?= |$))");
    const QJsonObject package = packageIn(files);
    const QStringList steps = stepsOf(package["scripts"].toObject(), "test");
    const QString scriptsOfJest = tool == "jest" ? R"(|\b(?:react-scripts|craco|react-app-rewired|tsdx) test\b)" : "";
    const QStringList starting =
        steps.filter(QRegularExpression(R"((?:^|[ /]))" + tool + R"((?:\.m?js)?(?: |$))" + scriptsOfJest));
    if (starting.isEmpty() && delegatesTo(files, steps.join(' '), tool))
        return testScriptCommand(files);
    if (starting.isEmpty() && !dependsOn(package, tool))
        return {};
    const auto match =
        QRegularExpression(R"(^(?:cross-env )?((?:\w+=(?:"[^"$]*"|'[^']*'|[^\s"'$]*) )*)(?:(node (?:--\S+ )*\S+/)" +
                           tool + R"((?:\.m?js)?)|(?:npx |pnpm |yarn )?)" + tool + R"()((?: [^&|<>$]*)?)$)")
            .match(starting.value(0));
    const QString bin = "node_modules/.bin/" + tool;
    const QString program = installed(files, bin);
    // Yarn's Plug'n'Play installs no programs.
    if (starting.size() > 1 || (!starting.isEmpty() && (!match.hasMatch() || !installed(files, ".pnp.cjs").isEmpty())))
        return testScriptCommand(files);
    return match.captured(1) +
           (match.hasCaptured(2) ? match.captured(2)
            : program.isEmpty()  ? bin
                                 : program) +
           (tool == "vitest" ? " run" : "") + match.captured(3).remove(unwanted);
}

/// What a package manager gives a script, for a command that was taken out of one.
QMap<QString, QString> environmentOfScripts(const Run& run)
{
    const ProjectFiles& files = run.files();
    const QJsonObject package = packageIn(files);
    if (!package["scripts"].toObject().contains("test") || run.plan().command != detect(files, run.plan().runner) ||
        run.plan().command == testScriptCommand(files))
        return {};
    QStringList path;
    QDir folder(files.folder);
    do {
        path << folder.filePath("node_modules/.bin");
    } while (folder.cdUp());
    path << run.variable("PATH");
    QMap<QString, QString> environment = {{"PATH", path.join(QDir::listSeparator())},
                                          {"INIT_CWD", files.folder},
                                          {"npm_lifecycle_event", "test"},
                                          {"npm_package_json", files.folder + "/package.json"}};
    for (const QString key : {"name", "version"}) {
        if (package.contains(key))
            environment["npm_package_" + key] = package[key].toString();
    }
    return environment;
}

/// Writes the file that starts our helper on a job, and gives the option that has Node load it.
QString preloadOption(const QString& job)
{
    const auto literal = [](const QString& text) {
        return QString::fromUtf8(QJsonDocument(QJsonArray{text}).toJson(QJsonDocument::Compact)).mid(1).chopped(1);
    };
    const QString file = job + "/start.cjs";
    const QString option = "--require " + literal(file);
    writeAtomically(file, QString("require(%1)(%2, %3);\n")
                              .arg(literal(helpersFor("node") + "/preload.cjs"), literal(job), literal(option))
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

Launch launchWithHelper(Run& run, const QString& job)
{
    // The command comes first, as the variables in front of it go into the environment.
    Launch launch{.command = run.command(), .environment = environmentOfScripts(run)};
    launch.environment["NODE_OPTIONS"] = (run.variable("NODE_OPTIONS") + ' ' + preloadOption(job)).trimmed();
    return launch;
}

/// A step before the tool's may build the code that the tests load, and would not be repeated for each trial.
bool mayBuildFirst(const RunPlan& plan, const Task& task)
{
    static const QRegularExpression script(R"(^(?:\w+=\S* )*(?:npm|pnpm|yarn) (?:run )?([\w:-]+)(?: |$))");
    static const QRegularExpression building(
        R"(\b(?:build|compile|bundle|tsc(?!.*--noEmit)|babel|swc|rollup|webpack|tsup|esbuild|unbuild|make)\b)");
    const QJsonObject scripts = packageIn(ProjectFiles(plan.projectFolder, task))["scripts"].toObject();
    const QString name = script.match(plan.command).captured(1);
    if (!scripts.contains(name))
        return !plan.command.contains(QRegularExpression(runnerWithId(plan.runner)->commandPattern));
    return !(stepsOf(scripts, "pre" + name) + stepsOf(scripts, name)).filter(building).isEmpty();
}

void runNodeBatch(Batch& batch, const Task& task)
{
    if (mayBuildFirst(batch.plan, task))
        throw Error(ErrorCode::ToolFailed, Tr::tr("No test could be run."));
    runInBatchProcess(
        batch, [](Run& run, const QString& job, QStringList&) { return launchWithHelper(run, job); }, task);
}

void collectNode(Run& run)
{
    const QStringList command = run.command();
    const QString cache = cacheFolder() + "/helpers/istanbul-" + instrumenterVersion;
    const auto launchFor = [&](const TestJob& job) { return launchWithHelper(run, job.folder); };
    runInSharedProcess(run, {.command = command,
                             .settings = {{"cache", cache}},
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

Runner jestRunner()
{
    return {.id = "jest",
            .title = "Jest",
            .description = Tr::tr(
                "Faultline turns on Jest's coverage, and reads its counters after each test. It writes nothing into "
                "the project."),
            .sourcePattern = javaScriptFiles,
            .buildFiles = {"package.json"},
            .detect = [](const ProjectFiles& files) { return detect(files, "jest"); },
            .collect = collectNode,
            .runBatch = runNodeBatch,
            .commandPattern = R"((?:^|[ /])(?:jest(?:\.js|@\S+)?|react-scripts test)(?: |$))",
            .wrapperPattern = wrapperPattern,
            .advice = nodeAdvice()};
}

Runner vitestRunner()
{
    return {.id = "vitest",
            .title = "Vitest",
            .description = Tr::tr(
                "Faultline instruments the code with Istanbul, and reads its counters after each test. It writes "
                "nothing into the project."),
            .downloads = "Istanbul",
            .sourcePattern = javaScriptFiles,
            .buildFiles = {"package.json"},
            .detect = [](const ProjectFiles& files) { return detect(files, "vitest"); },
            .collect = collectNode,
            .runBatch = runNodeBatch,
            .commandPattern = R"((?:^|[ /])vitest(?:\.mjs|@\S+)?(?: |$))",
            .wrapperPattern = wrapperPattern,
            .advice = nodeAdvice()};
}

} // namespace

QList<Runner> nodeRunners()
{
    return {vitestRunner(), jestRunner()};
}

} // namespace faultline
