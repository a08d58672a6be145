#include "collect/Diagnosis.h"

#include "platform/Process.h"
#include "support/Folders.h"
#include "support/Text.h"
#include "support/Tr.h"

#include <QRegularExpression>

namespace faultline {
namespace {

QString withCure(const QString& cause, const QString& cure)
{
    return cause + '\n' + Tr::tr("To cure it: %1").arg(cure);
}

QString installed(const QString& package)
{
    return "sudo apt install " + package;
}

QString missingModule(const QStringList& command, const QString& module)
{
    const QString python = fileNameOf(command.value(0)).startsWith("python") ? command[0] : "python3";
    const QString cause = Tr::tr("%1 has no module %2.").arg(python, module);
    if (module == "pytest")
        return withCure(cause, joinCommand({python, "-m", "pip", "install", "pytest"}));
    // A module's name need not be its package's, so the project's own list comes first.
    return withCure(cause, Tr::tr("install the project's dependencies, as with %1 or %2")
                               .arg(joinCommand({python, "-m", "pip", "install", "-e", "."}),
                                    joinCommand({python, "-m", "pip", "install", module})));
}

QString missingPackage(const QString& name)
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
                                    : installed(known));
}

struct KnownCause {
    const char* pattern;
    std::function<QString(const QString& captured)> explain;
};

/// A compiler's complaints, or else the end of the output.
QString tellingLines(const QString& output)
{
    static const QRegularExpression complaint(
        R"((?::\d+(?::\d+)?:|\[\d+,\d+\]) (?:fatal )?error|^\[ERROR\] .*\[\d+,\d+\]|undefined reference|\.go:\d+:\d+: |^e: |error TS\d+|^error\[E\d+\]|^ +--> \S+\.rs:)");
    QStringList lines = withoutControlCodes(output).split('\n', Qt::SkipEmptyParts);
    for (QString& line : lines)
        line.truncate(300);
    QStringList complaints = lines.filter(complaint);
    complaints.removeDuplicates();
    if (!complaints.isEmpty())
        return complaints.mid(0, 5).join('\n');
    const qsizetype start = lines.indexOf(QRegularExpression(R"((?:CMake Error|\[ERROR\] |\* What went wrong).*)"));
    return (start >= 0 ? lines.mid(start, 6) : lines.mid(std::max<qsizetype>(0, lines.size() - 12))).join('\n');
}

} // namespace

QString missingProgram(const QString& program)
{
    static const QHash<QString, QString> packages = {
        {"python", "python3"},    {"python3", "python3"}, {"pytest", "python3-pytest"},
        {"mvn", "maven"},         {"gradle", "gradle"},   {"java", "default-jdk"},
        {"javac", "default-jdk"}, {"jar", "default-jdk"}, {"cmake", "cmake"},
        {"ctest", "cmake"},       {"gcov", "gcc"},        {"go", "golang-go"},
        {"node", "nodejs"},       {"npm", "npm"},         {"llvm-cov", "llvm"}};
    const QString cause = Tr::tr("%1 was not found, or cannot be started.").arg(program);
    if (program.contains("node_modules/"))
        return withCure(cause, "npm install");
    if (packages.contains(program))
        return withCure(cause, installed(packages[program]));
    return cause + '\n' + Tr::tr("Install it, or give another command.");
}

QString knownCause(const QStringList& command, const QString& output)
{
    const auto fixed = [](const QString& cause, const QString& cure) {
        return [text = withCure(cause, cure)](const QString&) { return text; };
    };
    const KnownCause causes[] = {
        {R"(No module named '?([\w.]+))",
         [&](const QString& name) { return missingModule(command, name.section('.', 0, 0)); }},
        {R"(error: unrecognized arguments: .*?(--cov|-n\b))",
         [&](const QString& option) {
             return withCure(
                 Tr::tr("The project's settings use %1, which needs a plug-in that is not installed.").arg(option),
                 joinCommand(
                     {command.value(0), "-m", "pip", "install", option == "-n" ? "pytest-xdist" : "pytest-cov"}));
         }},
        {R"((?:Could NOT find |package configuration file provided by\s+")(\w+))", missingPackage},
        {"No CMAKE_(?:C|CXX)_COMPILER could be found",
         fixed(Tr::tr("There is no C or C++ compiler."), installed("g++"))},
        {"CMAKE_MAKE_PROGRAM is not set", fixed(Tr::tr("There is no build tool."), installed("ninja-build"))},
        {R"(cannot find \S*libclang_rt\.profile)",
         fixed(Tr::tr("Clang lacks its library for coverage."), installed("libclang-rt-dev"))},
        {R"((?:release version|invalid target release:|invalid source release:) (\d+))",
         [](const QString& version) {
             return withCure(Tr::tr("The project asks for Java %1, which this JDK cannot compile.").arg(version),
                             "export JAVA_HOME=/path/to/jdk-" + version);
         }},
        {R"((Detected (?:Maven|JDK) [Vv]ersion.*))",
         [](const QString& complaint) {
             return withCure(complaint,
                             Tr::tr("install such a version, or add %1 to the command").arg("-Denforcer.skip"));
         }},
        {R"(requires Maven version ([\d.]+))",
         [](const QString& version) {
             return withCure(Tr::tr("A plug-in of the project needs Maven %1.").arg(version),
                             Tr::tr("install that Maven, and give its path as the command, as in %1")
                                 .arg("/opt/maven/bin/mvn test"));
         }},
        {"JAVA_HOME (?:is not|environment variable is not)|No compiler is provided",
         fixed(Tr::tr("There is no JDK."), installed("default-jdk"))},
        {"missing go\\.sum entry|updates to go\\.mod needed|no required module provides",
         fixed(Tr::tr("Go's list of modules is out of date."), "go mod tidy")},
        {R"((?:Cannot find (?:module|package)|Failed to load url) '?([@\w][^'\s]*))",
         [](const QString& name) {
             return withCure(Tr::tr("The package %1 is not installed.").arg(name), "npm install");
         }},
    };
    for (const KnownCause& apiError : causes) {
        if (const auto match = QRegularExpression(apiError.pattern).match(output); match.hasMatch())
            return apiError.explain(match.captured(1));
    }
    return {};
}

QString diagnose(const QStringList& command, const QString& output)
{
    if (const QString known = knownCause(command, output); !known.isEmpty())
        return known;
    return tellingLines(output) + '\n' + Tr::tr("Mend that, and check with: %1").arg(joinCommand(command));
}

} // namespace faultline
