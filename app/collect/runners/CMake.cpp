#include "collect/Helpers.h"
#include "collect/runners/CMakeCommand.h"
#include "collect/runners/CTestSuite.h"
#include "collect/runners/Gcov.h"
#include "collect/runners/LlvmCounters.h"
#include "platform/Shell.h"
#include "platform/System.h"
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

QString patternOfProject(const ProjectFiles& files)
{
    return '^' + QString(files.folder).replace(QRegularExpression(R"([^\w/ -])"), ".") + '/';
}

/// A header that a test includes by way of ".." is still measured.
QString patternOfUnmeasured(const ProjectFiles& files)
{
    return patternOfProject(files) +
           "(.*/)?([Tt]ests?|unit_?tests?|third_?party|3rd_?party|extern|external|vendor|googletest)(/[^./][^/]*)+$";
}

void build(Run& run, const CMakeCommand& command, const QString& folder, const QStringList& ownOptions)
{
    QStringList configure = {command.program, "-S", run.files().folder, "-B", folder, "--no-warn-unused-cli"};
    if (!QStandardPaths::findExecutable("ninja").isEmpty() &&
        command.options.indexOf(QRegularExpression("-G.*|--preset.*")) < 0)
        configure << "-GNinja";
    configure << command.options << ownOptions;
    // CMake keeps an option that has been taken off the command line, and the compiler that it first found.
    QStringList settings = configure;
    for (const char* name : {"CC", "CXX", "CFLAGS", "CXXFLAGS", "LDFLAGS"})
        settings << run.variable(name);
    if (const QString last = folder + "/faultline-command";
        !QFileInfo::exists(last) || readText(last, 1 << 20) != joinCommand(settings)) {
        QFile::remove(folder + "/CMakeCache.txt");
        writeAtomically(last, joinCommand(settings).toUtf8());
    }
    if (const ProcessResult ended = run.launch({configure}); !ended.succeeded()) {
        QFile::remove(folder + "/CMakeCache.txt");
        run.fail(Tr::tr("CMake cannot configure the project."),
                 QStringList{command.program, "-B", "build"} + command.options, ended.output);
    }
    run.launchOrFail(Tr::tr("The project does not build."),
                     {.command = QStringList{command.program, "--build", folder, "--parallel",
                                             QString::number(QThread::idealThreadCount())} +
                                 command.targets,
                      .environment = Counters::variablesFor(run.newFolder())});
}

/// Throws an Error if there can be no coverage.
std::shared_ptr<Counters> buildWithCoverage(Run& run, const CMakeCommand& command, const QString& folder)
{
    run.announce(Tr::tr("Building with coverage"));
    build(run, command, folder,
          {"-DCMAKE_PROJECT_INCLUDE=" + helpersFor("cmake") + "/coverage.cmake", "-DCMAKE_EXPORT_COMPILE_COMMANDS=ON",
           "-DFAULTLINE_MEASURED=" + patternOfProject(run.files()),
           "-DFAULTLINE_NOT_MEASURED=" + patternOfUnmeasured(run.files())});
    const QString facts = folder + "/faultline-compiler";
    if (!QFileInfo::exists(facts))
        throw Error(ErrorCode::NothingToDo, Tr::tr("The project has no C or C++, which is all that can be measured."));
    // Its path, its major version and its maker.
    const QStringList compiler = readText(facts, 4096).split('\n');
    if (compiler.value(2) != "Clang")
        return std::make_shared<Gcov>(run, compiler[0], compiler.value(1));
    const auto counters = std::make_shared<LlvmCounters>(run, patternOfUnmeasured(run.files()));
    // A project may put its programs anywhere, its own folder included.
    counters->addProgramsBelow(folder);
    counters->addProgramsBelow(run.writtenPath(run.files().folder));
    return counters;
}

/// Coverage needs -O0, and code with undefined behaviour may fail only when it is optimised.
bool isOptimised(const QString& folder)
{
    static const QRegularExpression level(R"( -O(?:[1-9gsz]|fast)? )");
    const QString commands = folder + "/compile_commands.json";
    return !QFileInfo::exists(commands) || readText(commands, 1 << 30).contains(level);
}

void collectCMake(Run& run)
{
    const QStringList words = run.command();
    const CMakeCommand command =
        readCMakeCommand(run.files(), words, !(run.variable("CC") + run.variable("CXX")).isEmpty());
    CMakeBuilds builds{run.projectCache() + "/ordinary-build", run.projectCache() + "/build"};
    QLockFile lock(builds.measured + ".lock");
    lock.setStaleLockTime(0);
    run.task().report(Tr::tr("Waiting for another run of this project's tests"));
    while (!lock.tryLock(200) && lock.error() == QLockFile::LockFailedError)
        run.task().throwIfCancelled();

    if (!run.plan().watched.isEmpty()) {
        const QString folder = run.projectCache() + "/debug-build";
        if (QStandardPaths::findExecutable("gdb").isEmpty())
            throw Error(ErrorCode::ToolMissing, missingProgram("gdb"));
        build(run, command, folder, {"-DCMAKE_PROJECT_INCLUDE=" + helpersFor("cmake") + "/debug.cmake"});
        return debugCTest(run, folder, command.ctestOptions);
    }
    QString problem;
    try {
        if (run.plan().needsCoverage)
            builds.counters = buildWithCoverage(run, command, builds.measured);
    } catch (const Error& error) {
        problem = error.message();
    }
    if (!builds.counters)
        builds.measured.clear();
    if (builds.measured.isEmpty() || isOptimised(builds.measured)) {
        run.announce(Tr::tr("Building"));
        build(run, command, builds.ordinary, {});
    } else {
        builds.ordinary = builds.measured;
    }
    if (!problem.isEmpty())
        run.results().warn(Tr::tr("Some tests cannot be built with coverage, so only their outcomes are known."),
                           problem.simplified());
    runCTestSuite(run, builds, command.ctestOptions);
}

QString explainMissingPackage(const QString& name, const QStringList&)
{
    static const QHash<QString, QString> packages = {{"gtest", "libgtest-dev libgmock-dev"},
                                                     {"catch2", "catch2"},
                                                     {"qt6", "qt6-base-dev"},
                                                     {"qt5", "qtbase5-dev"},
                                                     {"boost", "libboost-all-dev"},
                                                     {"openssl", "libssl-dev"},
                                                     {"zlib", "zlib1g-dev"},
                                                     {"pkgconfig", "pkgconf"}};
    const QString known = packages.value(name.toLower());
    return withCure(Tr::tr("CMake cannot find %1.").arg(name),
                    known.isEmpty() ? Tr::tr("install it, or add %1 to the command").arg("-DCMAKE_PREFIX_PATH=…")
                                    : installCommandFor(known));
}

ToolAdvice cmakeAdvice()
{
    ToolAdvice advice;
    advice.installCommands = {{"cmake|ctest", installCommandFor("cmake")},
                              {"gcov", installCommandFor("gcc")},
                              {"gdb", installCommandFor("gdb")}};
    advice.causes << KnownCause{R"((?:Could NOT find |package configuration file provided by\s+")(\w+))",
                                explainMissingPackage};
    advice.causes << KnownCause{"No CMAKE_(?:C|CXX)_COMPILER could be found", [](const QString&, const QStringList&) {
                                    return withCure(Tr::tr("There is no C or C++ compiler."), installCommandFor("g++"));
                                }};
    advice.causes << KnownCause{"CMAKE_MAKE_PROGRAM is not set", [](const QString&, const QStringList&) {
                                    return withCure(Tr::tr("There is no build tool."),
                                                    installCommandFor("ninja-build"));
                                }};
    advice.causes << KnownCause{R"(cannot find \S*libclang_rt\.profile)", [](const QString&, const QStringList&) {
                                    return withCure(Tr::tr("Clang lacks its library for coverage."),
                                                    installCommandFor("libclang-rt-dev"));
                                }};
    advice.complaintPattern = R"(:\d+(?::\d+)?: (?:fatal )?error|undefined reference)";
    advice.errorHeadingPattern = "CMake Error";
    return advice;
}

} // namespace

Runner cmakeRunner()
{
    return {.id = "cmake",
            .title = "CMake",
            .description =
                Tr::tr("Faultline builds the project in folders of its own, runs CTest's tests for the outcomes, and "
                       "then measures each case. Add --target NAME to build less, or -R PATTERN to pick tests."),
            .sourcePattern = R"(\.(?:c|cc|cpp|cxx|h|hpp)$)",
            .buildFiles = {"CMakeLists.txt"},
            .projectMarks = {"CMakeLists.txt"},
            .buildFolderMarks = {"CMakeCache.txt"},
            .detect = detectCMake,
            .collect = collectCMake,
            .needsProcessPerTest = true,
            .commandPattern = R"(^(?:\S*/)?(?:cmake(?! --build| --workflow| -[EP] )|ctest)(?: |$))",
            .advice = cmakeAdvice()};
}

} // namespace faultline
