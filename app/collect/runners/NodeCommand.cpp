#include "collect/runners/NodeCommand.h"

#include "platform/Shell.h"

#include <QDir>
#include <QJsonDocument>
#include <QJsonObject>
#include <QRegularExpression>

namespace faultline {
namespace {

const QString variablesPattern = R"((?:\w+=(?:"[^"$]*"|'[^']*'|[^\s"'$]*) )*)";
/// Node's options, some of which take their value as a word of its own.
const QString nodeOptionsPattern = R"((?: -\S+(?: [^-\s]\S*)??)*?)";
constexpr qsizetype mostFilesRead = 200;

QJsonObject packageIn(const ProjectFiles& files, const QString& path = "package.json")
{
    return QJsonDocument::fromJson(files.textOf(path).toUtf8()).object();
}

bool dependsOn(const QJsonObject& package, const QString& name)
{
    return package["devDependencies"].toObject().contains(name) || package["dependencies"].toObject().contains(name);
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

QString installedProgram(const ProjectFiles& files, const QString& name)
{
    const QString bin = "node_modules/.bin/" + name;
    const QString found = installed(files, bin);
    return found.isEmpty() ? bin : found;
}

/// The settings of nyc or Mocha, wherever they are.
QString settingsOf(const ProjectFiles& files, const QString& tool)
{
    QString text = QJsonDocument(packageIn(files)[tool].toObject()).toJson();
    for (const QString& name :
         QDir(files.folder).entryList({'.' + tool + "rc*", tool + ".config.*"}, QDir::Files | QDir::Hidden))
        text += files.textOf(name);
    return text;
}

/// Without cross-env, and without c8 or nyc, as Faultline measures for itself. But nyc stays if it loads modules.
QString withoutWrappers(const ProjectFiles& files, QString step)
{
    static const QRegularExpression crossEnv("^(" + variablesPattern + ")(?:npx )?cross-env ");
    static const QRegularExpression coverage(
        "^(" + variablesPattern +
        R"()(?:npx )?(c8|nyc)((?: \S+)*?) (?=(?:node|tsx|(?:_|ts-)?mocha|borp|npm|npx|pnpm|yarn|cross-env|[^-\s]\S*/_?mocha(?:\.js)?)(?: |$)))");
    static const QRegularExpression loading(R"(\brequire["']?\s*:|\bextends\b| --require\b| -i )");
    step = step.trimmed().replace(crossEnv, R"(\1)");
    const auto match = coverage.match(step);
    if (!match.hasMatch() ||
        (match.captured(2) == "nyc" && (match.captured(3) + settingsOf(files, "nyc")).contains(loading)))
        return step;
    return withoutWrappers(files, match.captured(1) + step.mid(match.capturedEnd()));
}

/// The commands of a script, with those of the scripts that it calls in their place.
QStringList stepsOf(const ProjectFiles& files, const QJsonObject& scripts, const QString& name, int depth = 0)
{
    static const QRegularExpression separator(R"(&&|;)");
    static const QRegularExpression call(
        "^(" + variablesPattern + R"()(?:(?:npm|pnpm|yarn) (?:run(?:-script)? )?|node --run )(\S+)(?: --( .*))?$)");
    static const QRegularExpression sequence(R"(^(?:run-s|npm-run-all)((?: \w[\w:.-]*)+)$)");
    QStringList steps;
    if (!scripts.contains(name) || depth > 4)
        return steps;
    steps << stepsOf(files, scripts, "pre" + name, depth + 1);
    for (const QString& written : scripts[name].toString().split(separator)) {
        const QString step = withoutWrappers(files, written);
        const auto match = call.match(step);
        QStringList inner = stepsOf(files, scripts, match.captured(2), depth + 1);
        for (const QString& each : sequence.match(step).captured(1).split(' ', Qt::SkipEmptyParts))
            inner << stepsOf(files, scripts, each, depth + 1);
        for (const QString& each : std::as_const(inner))
            steps << match.captured(1) + each;
        if (inner.isEmpty())
            steps << step;
        else
            steps.last() += match.captured(3);
    }
    return steps;
}

QString testScriptCommand(const ProjectFiles& files)
{
    return !installed(files, "pnpm-lock.yaml").isEmpty() ? "pnpm test"
           : !installed(files, "yarn.lock").isEmpty()    ? "yarn test"
                                                         : "npm test";
}

/// Whether the script runs the tests of a workspace's packages, some of which use the tool.
bool delegatesTo(const ProjectFiles& files, const QString& script, NodeTool tool)
{
    static const QRegularExpression delegation(
        R"(\b(?:turbo|lerna|nx|workspaces?)\b|\bpnpm\b.* (?:-r|--recursive|--filter)\b| -ws\b)");
    const QRegularExpression starting(commandPatternOf(tool));
    return script.contains(delegation) &&
           std::ranges::any_of(files.matching(R"(^(?:[^/]+/){1,3}package\.json$)"), [&](const QString& path) {
               return !stepsOf(files, packageIn(files, path)["scripts"].toObject(), "test").filter(starting).isEmpty();
           });
}

bool checksCode(const QString& step)
{
    static const QRegularExpression checking(
        R"(^(?:npx |pnpm |yarn )?(?:\w*lint|standard|xo|prettier|biome|remark|tsd|tstyche|attw)(?: |$))");
    return step.contains(checking);
}

bool builds(const QString& step)
{
    static const QRegularExpression building(
        R"(\b(?:build|compile|bundle|tsc(?!.*--noEmit)|babel|swc|rollup|webpack|tsup|tshy|esbuild|unbuild|make)\b)");
    return step.contains(building);
}

/// Mocha and Node compile nothing by themselves, so without a loader their tests run what an earlier step has built.
bool runsBuild(const ProjectFiles& files, const QStringList& steps, const QString& starting)
{
    static const QRegularExpression loader(R"(\b(?:tsx|ts-node|ts-mocha|borp|jiti|strip-types)\b|[/-]register\b)");
    static const QRegularExpression compiler(R"(^(?:npx )?tsc\b)");
    if ((starting + settingsOf(files, "mocha")).contains(loader))
        return false;
    // In a project of JavaScript, tsc only checks and writes the types.
    const bool hasTypeScript = !files.matching(R"((?<!\.d|\.test-d|\.tst)\.[cm]?tsx?$)").isEmpty();
    return std::ranges::any_of(steps.first(steps.indexOf(starting)), [&](const QString& step) {
        return builds(step) && (hasTypeScript || !step.contains(compiler));
    });
}

/// The script up to the tool's step. A linter would slow each experiment, and reject many a change that it tries.
QString commandWithBuild(const ProjectFiles& files, const QStringList& steps, const QString& starting)
{
    QStringList needed = steps.first(steps.indexOf(starting) + 1);
    needed.removeIf(checksCode);
    // A step may have been split within quotes.
    const bool isWhole = std::ranges::none_of(
        needed, [](const QString& step) { return step.count('"') % 2 || step.count('\'') % 2 || step.isEmpty(); });
    return needed == steps || !isWhole ? testScriptCommand(files) : joinCommand({"npx", "-c", needed.join(" && ")});
}

/// Without a package.json, only the files near the top can be the project's own tests.
QStringList filesUsingNodeTest(const ProjectFiles& files)
{
    static const QRegularExpression importing(R"((?:from |require\()['"]node:test['"])");
    const QString folders = files.has("package.json") ? "(?:.*/)?" : "";
    QStringList paths = files.matching(
        '^' + folders + R"((?:(?:tests?|__tests__|spec)/.*|(?:[^/]*[._-])?(?:test|spec)|test-[^/]*)\.[cm]?[jt]s$)");
    paths = paths.mid(0, mostFilesRead);
    paths.removeIf([&](const QString& path) { return !files.textOf(path).contains(importing); });
    return paths;
}

/// The steps that start the tool. A file that uses node:test may also be run as an ordinary script.
QStringList stepsStarting(const ProjectFiles& files, const QStringList& steps, NodeTool tool)
{
    static const QRegularExpression script("^" + variablesPattern + "(?:node|tsx)" + nodeOptionsPattern +
                                           R"( (?:\./)?(\S*(?:test|spec)\S*)$)");
    static const QRegularExpression scriptsOfJest(R"(\b(?:craco|react-app-rewired|tsdx) test\b)");
    const QRegularExpression named(commandPatternOf(tool));
    QStringList starting = steps.filter(named);
    // A linter may be told that the tests are Mocha's.
    starting.removeIf(checksCode);
    if (tool == NodeTool::Jest)
        starting << steps.filter(scriptsOfJest);
    if (tool == NodeTool::NodeTest && starting.isEmpty() && !steps.filter(script).isEmpty() &&
        !filesUsingNodeTest(files).isEmpty())
        return steps.filter(script);
    return starting;
}

/// A step as a command of its own; empty if it needs more than the tool.
QString commandOfStep(const ProjectFiles& files, const QString& step, NodeTool tool)
{
    static const QRegularExpression plain("^(" + variablesPattern +
                                          R"()(?:npx |pnpm |yarn )?([\w./-]+)((?: [^&|<>$`]*)?)$)");
    static const QRegularExpression packaged(R"(^(?:jest|vitest|(?:_|ts-)?mocha|tsx|borp|nyc)$)");
    static const QRegularExpression direct(R"(^node$|/(?:jest|vitest|_?mocha)(?:\.m?js)?$)");
    static const QRegularExpression unwantedByJest(
        R"( (?:run|watch|--watch\w*|--run|--coverage(?:=\w+)?|--collect-?[cC]overage)(?= |$))");
    static const QRegularExpression unwanted(
        R"( (?:--watch|-w|--experimental-test-coverage|--(?:check-)?coverage)(?= |$))");
    static const QRegularExpression vitest(R"((?:^|[ /])vitest(?:\.m?js)?(?= |$)\K)");
    const auto match = plain.match(step);
    const QString program = match.captured(2);
    const bool isPackaged = program.contains(packaged);
    // Yarn's Plug'n'Play installs no programs.
    if ((!isPackaged && !program.contains(direct)) || !installed(files, ".pnp.cjs").isEmpty())
        return {};
    const bool hasOwnCoverage = tool == NodeTool::Jest || tool == NodeTool::Vitest;
    QString command = (isPackaged ? installedProgram(files, program) : program) +
                      match.captured(3).remove(hasOwnCoverage ? unwantedByJest : unwanted);
    if (tool == NodeTool::Vitest)
        command.insert(vitest.match(command).capturedEnd(), " run");
    return match.captured(1) + command;
}

/// Node finds the files of JavaScript in a folder "test", or with "test" in their names. Others must be listed.
QString nodeTestCommand(const ProjectFiles& files)
{
    static const QRegularExpression found(R"((?:^|/)(?:test/.*|(?:[^/]*[._-])?test|test-[^/]*)\.[cm]?js$)");
    const QStringList paths = filesUsingNodeTest(files);
    if (paths.isEmpty())
        return {};
    if (paths.filter(found) == paths)
        return "node --test";
    const QString loader = dependsOn(packageIn(files), "tsx") ? " --import tsx" : "";
    return "node" + loader + " --test " + joinCommand(paths);
}

/// For a project whose test script starts no tool that we know.
QString commandWithoutScript(const ProjectFiles& files, NodeTool tool)
{
    if (tool == NodeTool::NodeTest)
        return nodeTestCommand(files);
    const QString name = tool == NodeTool::Vitest ? "vitest" : tool == NodeTool::Jest ? "jest" : "mocha";
    if (!dependsOn(packageIn(files), name))
        return {};
    return installedProgram(files, name) + (tool == NodeTool::Vitest ? " run" : "");
}

} // namespace

QString commandPatternOf(NodeTool tool)
{
    const QString program = tool == NodeTool::Vitest  ? R"(vitest(?:\.m?js|@\S+)?)"
                            : tool == NodeTool::Jest  ? R"(jest(?:\.m?js|@\S+)?|react-scripts test)"
                            : tool == NodeTool::Mocha ? R"((?:_|ts-)?mocha(?:\.js|@\S+)?)"
                                                      : "(?:node|tsx)" + nodeOptionsPattern + " --test|borp";
    return "(?:^|[ /])(?:" + program + ")(?: |$)";
}

QString detectNodeCommand(const ProjectFiles& files, NodeTool tool)
{
    const QStringList steps = stepsOf(files, packageIn(files)["scripts"].toObject(), "test");
    const QStringList starting = stepsStarting(files, steps, tool);
    if (starting.isEmpty() && delegatesTo(files, steps.join(' '), tool))
        return testScriptCommand(files);
    if (starting.isEmpty()) {
        const auto isStarted = [&](NodeTool other) { return !stepsStarting(files, steps, other).isEmpty(); };
        const std::array all = {NodeTool::Vitest, NodeTool::Jest, NodeTool::Mocha, NodeTool::NodeTest};
        return std::ranges::any_of(all, isStarted) ? QString() : commandWithoutScript(files, tool);
    }
    const QString command = commandOfStep(files, starting[0], tool);
    static const QRegularExpression lasting("^(?:cd|export) ");
    if (starting.size() > 1 || command.isEmpty() || !steps.first(steps.indexOf(starting[0])).filter(lasting).isEmpty())
        return testScriptCommand(files);
    const bool compiles = tool == NodeTool::Jest || tool == NodeTool::Vitest;
    return !compiles && runsBuild(files, steps, starting[0]) ? commandWithBuild(files, steps, starting[0]) : command;
}

QMap<QString, QString> environmentOfScript(const ProjectFiles& files, const QString& command, const QString& path)
{
    const QJsonObject package = packageIn(files);
    if (!package["scripts"].toObject().contains("test") || command == testScriptCommand(files))
        return {};
    QStringList folders;
    QDir folder(files.folder);
    do {
        folders << folder.filePath("node_modules/.bin");
    } while (folder.cdUp());
    folders << path;
    QMap<QString, QString> environment = {{"PATH", folders.join(QDir::listSeparator())},
                                          {"INIT_CWD", files.folder},
                                          {"npm_lifecycle_event", "test"},
                                          {"npm_package_json", files.folder + "/package.json"}};
    for (const QString key : {"name", "version"}) {
        if (package.contains(key))
            environment["npm_package_" + key] = package[key].toString();
    }
    return environment;
}

bool mayBuildFirst(const ProjectFiles& files, const QString& command, const QString& commandPattern)
{
    static const QRegularExpression script(R"(^(?:\w+=\S* )*(?:npm|pnpm|yarn) (?:run )?([\w:-]+)(?: |$))");
    const QJsonObject scripts = packageIn(files)["scripts"].toObject();
    const QString name = script.match(command).captured(1);
    if (!scripts.contains(name))
        return command.contains("&&") || !command.contains(QRegularExpression(commandPattern));
    return std::ranges::any_of(stepsOf(files, scripts, name), builds);
}

QString scriptWithWildcards(const QString& command)
{
    static const QRegularExpression variables(R"(^\s*(?:\w+=(?:"[^"]*"|'[^']*'|[^\s"'])* +)*)");
    static const QRegularExpression quoted(R"(\\.|"[^"]*"|'[^']*')");
    static const QRegularExpression wildcard(R"([*?[])");
    const QString script = QString(command).remove(variables);
    return QString(script).remove(quoted).contains(wildcard) ? script : QString();
}

} // namespace faultline
