#include "collect/SharedProcess.h"
#include "support/Application.h"
#include "support/Error.h"
#include "support/Folders.h"
#include "support/Tr.h"

#include <QDir>
#include <QRegularExpression>
#include <QStandardPaths>

namespace faultline {
namespace {

const QString testFiles = R"((?:^|/)(?:test[^/]*|[^/]*_test)\.py$)";

/// The project's top packages, which the tests may import from an installed copy.
QStringList packageFoldersOf(const ProjectFiles& files)
{
    QStringList folders;
    for (const QString& path : files.matching(R"(^(?:src/|lib/)?\w+/__init__\.py$)")) {
        if (!isTestPath(path))
            folders << folderOf(path);
    }
    return folders;
}

/// Tests may start these by name, which needs the environment's programs on the path.
bool installsPrograms(const ProjectFiles& files)
{
    static const QRegularExpression sign(R"(\[(?:project|tool\.poetry)\.scripts\]|^scripts\b|console_scripts)",
                                         QRegularExpression::MultilineOption);
    return (files.textOf("pyproject.toml") + files.textOf("setup.cfg") + files.textOf("setup.py")).contains(sign);
}

/// The folder of the project's own environment; empty if it has none.
QString environmentOf(const ProjectFiles& files)
{
    const QStringList folders =
        QStringList{".venv", "venv"} + QDir(files.folder).entryList(QDir::Dirs | QDir::Hidden | QDir::NoDotAndDotDot);
    for (const QString& folder : folders) {
        if ((files.has(folder + "/pyvenv.cfg") || files.has(folder + "/conda-meta")) &&
            files.has(folder + "/bin/python"))
            return folder;
    }
    return {};
}

/// The project's own environment comes before one that happens to be active.
QString interpreterOf(const ProjectFiles& files)
{
    if (const QString folder = environmentOf(files); !folder.isEmpty()) {
        const QString path = "PATH=" + joinCommand({files.folder + '/' + folder + "/bin"}) + ":\"$PATH\" ";
        return (installsPrograms(files) ? path : QString()) + joinCommand({folder + "/bin/python"});
    }
    if (const QString active = qEnvironmentVariable("VIRTUAL_ENV"); !active.isEmpty())
        return joinCommand({active + "/bin/python"});
    for (const auto& [lock, tool] :
         {std::pair("uv.lock", "uv"), {"poetry.lock", "poetry"}, {"Pipfile.lock", "pipenv"}}) {
        if (files.has(lock) && !QStandardPaths::findExecutable(tool).isEmpty())
            return tool + QString(" run python");
    }
    // With no environment of its own, the project is unlikely to be installed.
    for (const QString& package : packageFoldersOf(files)) {
        if (package.contains('/'))
            return "PYTHONPATH=" + folderOf(package) + " python3";
    }
    return "python3";
}

bool usesPytest(const ProjectFiles& files)
{
    static const QRegularExpression sign(R"(^(?:import pytest|from pytest|(?:async )?def test|class Test\w*:))",
                                         QRegularExpression::MultilineOption);
    if (files.has("pytest.ini") || files.has("pytest.toml") ||
        !files.matching(R"(^(?:[^/]+/){0,2}conftest\.py$)").isEmpty())
        return true;
    // Settings may name pytest for CI alone, while the tests need only unittest.
    const QString environment = environmentOf(files);
    const bool mayHavePytest = environment.isEmpty() || files.has(environment + "/bin/pytest");
    for (const char* settings : {"pyproject.toml", "setup.cfg", "tox.ini"}) {
        if (mayHavePytest && files.textOf(settings).contains("pytest"))
            return true;
    }
    return std::ranges::any_of(files.matching(testFiles).mid(0, 50),
                               [&](const QString& path) { return sign.match(files.textOf(path)).hasMatch(); });
}

QString detectPytest(const ProjectFiles& files)
{
    return !files.matching(testFiles).isEmpty() && usesPytest(files) ? interpreterOf(files) + " -m pytest" : QString();
}

QString detectUnittest(const ProjectFiles& files)
{
    const QStringList tests = files.matching(testFiles);
    if (tests.isEmpty() || usesPytest(files))
        return {};
    if (files.has("manage.py"))
        return interpreterOf(files) + " manage.py test";
    QStringList words = {"-m", "unittest", "discover"};
    // Discovery does not enter a folder that is no package.
    if (const QString folder =
            folderOf(*std::ranges::min_element(tests, {}, [](const QString& path) { return path.count('/'); }));
        !folder.isEmpty() && !files.has(folder.section('/', 0, 0) + "/__init__.py"))
        words << "-s" << folder;
    if (files.matching(R"((?:^|/)test[^/]*\.py$)").isEmpty())
        words << "-p"
              << "*_test.py";
    return interpreterOf(files) + ' ' + joinCommand(words);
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
            isKnown |= table.find(file.path, line).has_value();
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
        launch.stopSignal = SIGUSR2;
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

} // namespace

QMap<QString, QString> pythonEnvironment(const Run& run, const QString& job)
{
    QStringList path = run.plan().importRoots + QStringList{run.variable("PYTHONPATH"), helpersFor("python")};
    path.removeAll({});
    return {{"FAULTLINE_JOB", job}, {"PYTHONPATH", path.join(':')}, {"PYTHONDONTWRITEBYTECODE", "1"}};
}

Runner pytestRunner()
{
    return {.id = "pytest",
            .title = "pytest",
            .method = Tr::tr(
                "Faultline adds a plug-in that has coverage.py record each test apart. It writes nothing into the "
                "project."),
            .helper = "coverage.py",
            .sourcePattern = R"(\.py$)",
            .detect = detectPytest,
            .collect = collectPytest,
            .forks = true,
            .commandPattern = R"((?:^|[ /])py\.?test(?:-3)?(?: |$))",
            .wrapperPattern = R"(^(?:\S*/|(?:python[\d.]*|(?:ba)?sh|make|just|uv|poetry|pipenv|pdm|hatch) ))"};
}

Runner unittestRunner()
{
    return {
        .id = "unittest",
        .title = "unittest",
        .method = Tr::tr(
            "Faultline starts this with coverage.py recording each test apart. It writes nothing into the project."),
        .helper = "coverage.py",
        .sourcePattern = R"(\.py$)",
        .detect = detectUnittest,
        .collect = collectUnittest,
        .commandPattern = R"( (?:-m unittest|\S*manage\.py test)\b)",
        .wrapperPattern = R"((?:^|[ /])python[\d.]* (?:-\S+ )*(?:-m |\S+\.py\b))"};
}

} // namespace faultline
