#include "collect/SharedProcess.h"
#include "collect/runners/JavaTools.h"
#include "reports/Import.h"
#include "support/Tr.h"

#include <QDateTime>
#include <QDir>
#include <QRegularExpression>

namespace faultline {
namespace {

const QString sourcePattern = R"(\.(?:java|kt|groovy|scala)$)";

/// A wrapper often loses its permission to run when a project is unpacked.
QString wrapperOr(const Layout& layout, const QString& wrapper, const QString& program)
{
    if (!layout.has(wrapper))
        return program;
    return (QFileInfo(layout.folder + '/' + wrapper).isExecutable() ? "./" : "sh ./") + wrapper;
}

QStringList programOf(const QStringList& command)
{
    return command.mid(0, command[0] == "sh" ? 2 : 1);
}

/// The outermost classes of these tests.
QStringList classPatterns(const QStringList& tests)
{
    static const QRegularExpression outermost(R"(^(?:[a-z_]\w*\.)*\w+)");
    QStringList classes;
    for (const QString& test : tests)
        classes << outermost.match(test).captured();
    classes.removeDuplicates();
    return classes;
}

void collectWith(Run& run, const JavaTools& tools, SharedSuite suite)
{
    suite.settings = {{"tools", tools.toolPath()}};
    suite.convert = [&](const QString& job) { tools.convert(job); };
    suite.ignoresFailures = true;
    suite.rerunsInNewProcess = true;
    const QDateTime start = QDateTime::currentDateTime();
    if (runInSharedProcess(run, suite) || run.plan().shards > 1 || !run.plan().only.isEmpty())
        return;
    QStringList reports;
    for (const ReportRead& report : findReports(run.layout().folder, run.task())) {
        if (report.format == "JUnit XML" && QFileInfo(report.name).lastModified() >= start)
            reports << report.name;
    }
    if (reports.isEmpty())
        return;
    run.harvest().adoptReports(reports, run.task());
    run.harvest().warn(
        Tr::tr(
            "Per-test coverage needs JUnit 4 or later, in a JVM of its own. Only the build's own reports were used."),
        runnerWithId(run.plan().runner)->title);
}

QString detectMaven(const Layout& layout)
{
    return layout.has("pom.xml") ? wrapperOr(layout, "mvnw", "mvn") + " test" : QString();
}

void collectMaven(Run& run)
{
    const QStringList command = run.command();
    const JavaTools tools(run, [&](const QString& helpers, const QString& version, const QString& folder) {
        return Launch{programOf(command) + QStringList{"-B", "-q", "-f", helpers + "/pom.xml",
                                                       "-Dfaultline.jacoco=" + version, "-Dmaven.repo.local=" + folder,
                                                       "validate"}};
    });
    const auto launchFor = [&](const QString& job, const QStringList& only) {
        // The debugging option is added to a fork's arguments, so the project's own argLine stays as it is.
        // Maven strips quotes from the ends of a value, hence the words around them.
        const QString agents = "-Dfaultline=1 \"" + tools.agentArguments(job).join("\" \"") + "\" -Dfaultline=1";
        QStringList words = command;
        words << "-B"
              << "-Dmaven.surefire.debug=" + agents << "-Dmaven.failsafe.debug=" + agents
              << "-Dmaven.test.failure.ignore=true"
              << "-DfailIfNoTests=false"
              << "-Djacoco.skip=true" << QString("-Dsurefire.rerunFailingTestsCount=%1").arg(run.plan().reruns);
        if (run.isOffline())
            words << "--offline";
        if (!only.isEmpty())
            words << "-Dtest=" + classPatterns(only).replaceInStrings(QRegularExpression(R"(^.*\.)"), "").join(',')
                  << "-Dsurefire.failIfNoSpecifiedTests=false";
        return Launch{words};
    };
    collectWith(run, tools, {.command = command, .launchFor = launchFor});
}

QString detectGradle(const Layout& layout)
{
    return layout.matching(R"(^(?:build|settings)\.gradle(?:\.kts)?$)").isEmpty()
               ? QString()
               : wrapperOr(layout, "gradlew", "gradle") + " test";
}

void collectGradle(Run& run)
{
    const QStringList command = run.command();
    // A daemon would outlive Cancel.
    const QStringList options = {"--no-daemon", "--console=plain"};
    const JavaTools tools(run, [&](const QString& helpers, const QString& version, const QString& folder) {
        return Launch{
            programOf(command) + options +
            QStringList{"-q", "-p", helpers, "-Pfaultline.jacoco=" + version, "-Pfaultline.into=" + folder, "fetch"}};
    });
    const auto launchFor = [&](const QString& job, const QStringList& only) {
        writeLines(job + "/agents", tools.agentArguments(job));
        writeLines(job + "/only-classes", classPatterns(only));
        return Launch{command + options + (run.isOffline() ? QStringList{"--offline"} : QStringList()) +
                      QStringList{"--continue", "-I", tools.helpers() + "/init.gradle", "-Dfaultline.job=" + job}};
    };
    collectWith(run, tools, {.command = command, .launchFor = launchFor});
}

QList<ToolCache> gradleCaches()
{
    return {{.variable = "GRADLE_USER_HOME",
             .folder = qEnvironmentVariable("GRADLE_USER_HOME", QDir::homePath() + "/.gradle"),
             .settings = {"gradle.properties", "init.gradle", "init.d"},
             .readOnlyVariable = "GRADLE_RO_DEP_CACHE"}};
}

QString method()
{
    return Tr::tr("Faultline adds JaCoCo's agent and a listener to the JVM that runs the tests. The build writes to "
                  "its usual folders.");
}

} // namespace

Runner mavenRunner()
{
    return {"maven", "Maven", method(), "JaCoCo", sourcePattern, detectMaven, collectMaven};
}

Runner gradleRunner()
{
    return {"gradle", "Gradle", method(), "JaCoCo", sourcePattern, detectGradle, collectGradle, false, gradleCaches};
}

} // namespace faultline
