#include "collect/runners/CTestSuite.h"
#include "support/Error.h"
#include "support/Files.h"
#include "support/Tr.h"

#include <QDir>
#include <QLockFile>
#include <QRegularExpression>
#include <QStandardPaths>
#include <QThread>

namespace faultline {
namespace {

/// What the user set in a build of their own: where libraries are, and the project's switches.
QMap<QString, QString> ownSettings(const Layout& layout)
{
    static const QRegularExpression entry(
        R"(^(CMAKE_PREFIX_PATH|CMAKE_TOOLCHAIN_FILE|(?!CMAKE_)\w+(?=:BOOL)):\w+=(.+)$)",
        QRegularExpression::MultilineOption);
    QMap<QString, QString> settings;
    for (const QString& folder : QDir(layout.folder).entryList(QDir::Dirs | QDir::NoDotAndDotDot, QDir::Time)) {
        for (const QRegularExpressionMatch& match : entry.globalMatch(layout.textOf(folder + "/CMakeCache.txt")))
            settings.insert(match.captured(1), match.captured(2));
        if (!settings.isEmpty())
            break;
    }
    return settings;
}

QString detect(const Layout& layout)
{
    static const QRegularExpression declared(
        R"re(\b(?:cmake_dependent_)?option\s*\(\s*(\w+)\s+(?:"[^"]*"|\$\{\w+\})\s*([^\s)]*))re",
        QRegularExpression::CaseInsensitiveOption);
    static const QRegularExpression buildsTests(
        R"((?:^|_)(?:BUILD|ENABLE|WITH)_?(?:UNIT_?)?TEST(?:S|ING)?$|^[^_]+_TEST(?:S|ING)?$)",
        QRegularExpression::CaseInsensitiveOption);
    if (!layout.has("CMakeLists.txt"))
        return {};
    const QMap<QString, QString> own = ownSettings(layout);
    QMap<QString, QString> options;
    for (const QRegularExpressionMatch& match : declared.globalMatch(layout.textOf("CMakeLists.txt"))) {
        const QString name = match.captured(1);
        const QString byDefault = match.captured(2).isEmpty() ? "OFF" : match.captured(2).toUpper();
        const QString wanted = buildsTests.match(name).hasMatch() ? "ON" : own.value(name, byDefault).toUpper();
        if (wanted != byDefault)
            options[name] = wanted;
    }
    for (const char* name : {"CMAKE_PREFIX_PATH", "CMAKE_TOOLCHAIN_FILE"}) {
        if (own.contains(name))
            options[name] = own[name];
    }
    QStringList words = {"cmake"};
    for (const auto& [name, value] : options.asKeyValueRange())
        words << "-D" + name + '=' + value;
    return joinCommand(words);
}

/// Takes out "--target NAME" and "-R PATTERN", which are meant for the build and for CTest.
QStringList takeOptions(QStringList& command, const QString& pattern)
{
    QStringList taken;
    for (qsizetype index; (index = command.indexOf(QRegularExpression(pattern))) > 0 && index + 1 < command.size();) {
        taken << command.mid(index, 2);
        command.remove(index, 2);
    }
    return taken;
}

void collectCMake(Run& run)
{
    QStringList command = run.command();
    const QStringList targets = takeOptions(command, "--target");
    const QStringList ctestOptions = takeOptions(command, "-R|-E|-L|-LE");
    const QString build = run.projectCache() + "/build";
    QLockFile lock(build + ".lock");
    lock.setStaleLockTime(0);
    run.task().report(Tr::tr("Waiting for another run of this project's tests"));
    while (!lock.tryLock(200) && lock.error() == QLockFile::LockFailedError)
        run.task().throwIfCancelled();

    const QString top = '^' + QString(run.layout().folder).replace(QRegularExpression(R"([^\w/ -])"), ".") + '/';
    QStringList configure = {
        command[0], "-S", run.layout().folder, "-B", build, "--no-warn-unused-cli", "-DCMAKE_BUILD_TYPE=Debug",
        "-DCMAKE_C_FLAGS_DEBUG=", "-DCMAKE_CXX_FLAGS_DEBUG=",
        "-DCMAKE_PROJECT_INCLUDE=" + helpersFor("cmake") + "/coverage.cmake", "-DFAULTLINE_MEASURED=" + top,
        // A header that a test includes by way of ".." is still measured.
        "-DFAULTLINE_NOT_MEASURED=" + top +
            "(.*/)?([Tt]ests?|unit_?tests?|third_?party|3rd_?party|extern|external|vendor|googletest)(/[^./][^/]*)+$"};
    if (!QStandardPaths::findExecutable("ninja").isEmpty() && command.indexOf(QRegularExpression("-G.*")) < 0)
        configure << "-GNinja";
    configure << command.mid(1);
    // CMake keeps an option that has been taken off the command line.
    if (const QString last = build + "/faultline-command";
        !QFileInfo::exists(last) || readText(last, 1 << 20) != joinCommand(configure)) {
        QFile::remove(build + "/CMakeCache.txt");
        writeAtomically(last, joinCommand(configure).toUtf8());
    }
    run.announce(Tr::tr("Configuring a build with coverage"));
    if (const Ended ended = run.launch({configure}); !ended.succeeded()) {
        QFile::remove(build + "/CMakeCache.txt");
        run.fail(Tr::tr("CMake cannot configure the project."), command + QStringList{"-B", "build"}, ended.output);
    }
    if (!QFileInfo::exists(build + "/faultline-gcov"))
        throw Error(Tr::tr("The project has no C or C++, which is all that gcov can measure."));
    run.announce(Tr::tr("Building"));
    run.launchOrFail(Tr::tr("The project does not build."),
                     {.command = QStringList{command[0], "--build", build, "--parallel",
                                             QString::number(QThread::idealThreadCount())} +
                                 targets,
                      .environment = {{"GCOV_PREFIX", run.newFolder()}}});
    runCTestSuite(run, build, ctestOptions);
}

} // namespace

Runner cmakeRunner()
{
    return {"cmake",
            "CMake",
            Tr::tr("Faultline builds the project with gcov in a folder of its own, and runs each case of CTest, "
                   "GoogleTest, Catch2 or Qt Test "
                   "by itself. Add --target NAME to build less, or -R PATTERN to pick tests."),
            {},
            R"(\.(?:c|cc|cpp|cxx|h|hpp)$)",
            detect,
            collectCMake,
            true};
}

} // namespace faultline
