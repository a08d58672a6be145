#include "collect/runners/PythonCommand.h"

#include "platform/Shell.h"
#include "source/SourceIndex.h"
#include "support/Folders.h"

#include <QDir>
#include <QRegularExpression>
#include <QStandardPaths>

namespace faultline {
namespace {

const QString testFiles = R"((?:^|/)(?:test[^/]*|[^/]*_test)\.py$)";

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

} // namespace

QStringList packageFoldersOf(const ProjectFiles& files)
{
    QStringList folders;
    for (const QString& path : files.matching(R"(^(?:src/|lib/)?\w+/__init__\.py$)")) {
        if (!isTestPath(path))
            folders << folderOf(path);
    }
    return folders;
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

} // namespace faultline
