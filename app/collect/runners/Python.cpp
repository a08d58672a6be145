#include "collect/Helpers.h"
#include "collect/SharedProcess.h"
#include "collect/runners/PythonCommand.h"
#include "platform/Shell.h"
#include "platform/System.h"
#include "support/Application.h"
#include "support/Error.h"
#include "support/Folders.h"
#include "support/Tr.h"

#include <QDir>
#include <QRegularExpression>
#include <QStandardPaths>

namespace faultline {
namespace {

/// The folder above a Python module's outermost package, as it follows the project's path. Missing if it is in none.
std::optional<QString> importRootOf(const QString& path, const QString& projectFolder)
{
    const auto isPackage = [&](const QString& folder) {
        return !folder.isEmpty() && QFile::exists(projectFolder + '/' + folder + "/__init__.py");
    };
    const QString top = path.section('/', 0, 0);
    if ((top == "src" || top == "lib") && !isPackage(top))
        return '/' + top;
    QString folder = folderOf(path);
    if (!isPackage(folder))
        return std::nullopt;
    while (isPackage(folder))
        folder = folderOf(folder);
    return folder.isEmpty() ? QString() : '/' + folder;
}

/// For a Python that is to load our helpers.
QMap<QString, QString> pythonEnvironment(const Run& run, const QString& jobFolder)
{
    QStringList path;
    for (const QString& file : run.plan().filesToChange) {
        if (const std::optional<QString> root = importRootOf(file, run.files().folder))
            path << run.files().folder + *root;
    }
    path.removeDuplicates();
    path << run.variable("PYTHONPATH") << helpersFor("python");
    path.removeAll({});
    return {{"FAULTLINE_JOB", jobFolder},
            {"PYTHONPATH", path.join(QDir::listSeparator())},
            {"PYTHONDONTWRITEBYTECODE", "1"}};
}

void installCoverage(Run& run, const QString& python, const QString& folder)
{
    // Installed beside its place and then moved, so that a broken download is never taken for the helper.
    const QString fresh = run.newFolder();
    const QStringList what = {"--target", fresh, "coverage[toml]>=6,<8"};
    const QStringList own = QStringList{python, "-m", "pip", "install", "--disable-pip-version-check"} + what;
    QList<QStringList> installers = {own};
    // Environments made by uv have no pip.
    if (!QStandardPaths::findExecutable("uv").isEmpty())
        installers << QStringList{"uv", "pip", "install", "--python", python} + what;
    if (!QStandardPaths::findExecutable("pip3").isEmpty())
        installers << QStringList{"pip3", "--python", python, "install"} + what;
    QString output;
    for (const QStringList& installer : std::as_const(installers)) {
        const ProcessResult ended = run.launch({installer, fresh});
        if (ended.succeeded()) {
            QDir().mkpath(folderOf(folder));
            QDir().rename(fresh, folder);
            return;
        }
        if (output.isEmpty() || !ended.output.contains("No module named pip"))
            output = ended.output;
    }
    throw Error(ErrorCode::ToolFailed, Tr::tr("coverage.py could not be downloaded: %1\nTo cure it: %2")
                                           .arg(output.trimmed().section('\n', -1),
                                                joinCommand({python, "-m", "pip", "install", "coverage"})));
}

/// coverage.py's database lists only what ran.
void addLinesNotRun(const SourceFile& file, LineTable& table)
{
    for (const Statement& statement : file.statements) {
        bool isKnown = false;
        for (int line = statement.line; line <= statement.headEnd; ++line)
            isKnown = isKnown || table.find(file.path, line).has_value();
        if (!isKnown)
            table.addLine(table.addFile(file.path), statement.line, false);
    }
}

/// A module that is first imported during a test runs its top level for that test alone, which says nothing of it.
void forgetImports(RunResults& results, const SourceIndex& sources)
{
    const LineTable& table = results.lines();
    std::vector<bool> isHeading(table.size());
    std::vector<bool> isTopLevel(table.size());
    for (int id = 0; id < table.size(); ++id) {
        const SourceFile& file = sources.file(table.files()[table[id].file]);
        const Method& method = file.methods[file.methodAt(table[id].number)];
        isHeading[id] = !method.isLooseCode && table[id].number < method.bodyLine;
        isTopLevel[id] = method.isLooseCode || isHeading[id];
    }
    results.changeRows([&](const LineSet& row) {
        QSet<int> imported;
        row.forEach([&](LineId id) {
            if (isHeading[id])
                imported << table[id].file;
        });
        if (imported.isEmpty())
            return row;
        std::vector<LineId> ids = row.ids();
        std::erase_if(ids, [&](LineId id) { return isTopLevel[id] && imported.contains(table[id].file); });
        return LineSet::fromIds(std::move(ids));
    });
}

void collectInPython(Run& run, const QStringList& command, const Launch& recorded)
{
    QStringList packages;
    for (const QString& folder : run.plan().needsCoverage ? packageFoldersOf(run.files()) : QStringList())
        packages << fileNameOf(folder);
    const auto launchFor = [&](const TestJob& job) {
        Launch launch = recorded;
        launch.environment.insert(pythonEnvironment(run, job.folder));
        launch.stopRequest = StopRequest::WriteStack;
        return launch;
    };
    runInSharedProcess(
        run, {.command = command,
              .settings = {{"cache", cacheFolder() + "/helpers/coverage.py"}, {"packages", packages.join(' ')}},
              .launchFor = launchFor,
              .provide = [&](const QJsonObject& need) {
                  run.fetch("coverage.py",
                            [&] { installCoverage(run, need["python"].toString(), need["folder"].toString()); });
              }});
    const QStringList files = run.results().lines().files();
    run.sources().load(files, run.task());
    for (const QString& path : files)
        addLinesNotRun(run.sources().file(path), run.results().lines());
    forgetImports(run.results(), run.sources());
}

void collectPytest(Run& run)
{
    const QStringList command = run.command();
    // Through the environment, as tests may read their arguments, and a script may not hand ours on.
    QStringList plugIns = {run.variable("PYTEST_PLUGINS"), "faultline_pytest"};
    plugIns.removeAll({});
    collectInPython(run, command, {.command = command, .environment = {{"PYTEST_PLUGINS", plugIns.join(',')}}});
}

Launch launchPytestForks(Run& run, const QString& jobFolder)
{
    // The command comes first, as the variables in front of it go into the environment.
    const QStringList command = run.command();
    return {.command = command + QStringList{"-p", "faultline_probe"},
            .environment = pythonEnvironment(run, jobFolder)};
}

void collectUnittest(Run& run)
{
    const QStringList command = run.command();
    const qsizetype start = command.indexOf(QRegularExpression(R"(-m|.*\.py)"), 1);
    if (start < 0)
        throw Error(ErrorCode::BadRequest, Tr::tr("The command must start Python with a module or a script, as in: %1")
                                               .arg("python3 -m unittest discover"));
    collectInPython(run, command,
                    {command.first(start) + QStringList{"-m", "faultline_unittest"} + command.mid(start)});
}

QString explainMissingModule(const QString& name, const QStringList& command)
{
    const QString module = name.section('.', 0, 0);
    const QString python = fileNameOf(command.value(0)).startsWith("python") ? command[0] : "python3";
    const QString cause = Tr::tr("%1 has no module %2.").arg(python, module);
    if (module == "pytest")
        return withCure(cause, joinCommand({python, "-m", "pip", "install", "pytest"}));
    // A module's name need not be its package's, so the project's own list comes first.
    return withCure(cause, Tr::tr("install the project's dependencies, as with %1 or %2")
                               .arg(joinCommand({python, "-m", "pip", "install", "-e", "."}),
                                    joinCommand({python, "-m", "pip", "install", module})));
}

QString explainMissingPlugIn(const QString& option, const QStringList& command)
{
    const QString plugIn = option == "-n" ? "pytest-xdist" : "pytest-cov";
    return withCure(Tr::tr("The project's settings use %1, which needs a plug-in that is not installed.").arg(option),
                    joinCommand({command.value(0), "-m", "pip", "install", plugIn}));
}

ToolAdvice pythonAdvice()
{
    ToolAdvice advice;
    advice.installCommands = {{"python3?", installCommandFor("python3")},
                              {"pytest", installCommandFor("python3-pytest")}};
    advice.causes << KnownCause{R"(No module named '?([\w.]+))", explainMissingModule};
    advice.causes << KnownCause{R"(error: unrecognized arguments: .*?(--cov|-n\b))", explainMissingPlugIn};
    return advice;
}

} // namespace

Runner pytestRunner()
{
    return {.id = "pytest",
            .title = "pytest",
            .description = Tr::tr(
                "Faultline adds a plug-in that has coverage.py record each test apart. It writes nothing into the "
                "project."),
            .downloads = "coverage.py",
            .sourcePattern = R"(\.py$)",
            .projectMarks = {"pyproject.toml", "setup.py", "pytest.ini"},
            .detect = detectPytest,
            .collect = collectPytest,
            .launchForks = launchPytestForks,
            .canRecordFeatures = true,
            .commandPattern = R"((?:^|[ /])py\.?test(?:-3)?(?: |$))",
            .wrapperPattern = R"(^(?:\S*/|(?:python[\d.]*|(?:ba)?sh|make|just|uv|poetry|pipenv|pdm|hatch) ))",
            .advice = pythonAdvice()};
}

Runner unittestRunner()
{
    return {
        .id = "unittest",
        .title = "unittest",
        .description = Tr::tr(
            "Faultline starts this with coverage.py recording each test apart. It writes nothing into the project."),
        .downloads = "coverage.py",
        .sourcePattern = R"(\.py$)",
        .detect = detectUnittest,
        .collect = collectUnittest,
        .commandPattern = R"( (?:-m unittest|\S*manage\.py test)\b)",
        .wrapperPattern = R"((?:^|[ /])python[\d.]* (?:-\S+ )*(?:-m |\S+\.py\b))",
        .advice = pythonAdvice()};
}

} // namespace faultline
