#include "collect/BatchProcess.h"
#include "collect/SharedProcess.h"
#include "collect/runners/JavaTools.h"
#include "platform/Shell.h"
#include "platform/System.h"
#include "reports/Import.h"
#include "support/Error.h"
#include "support/Files.h"
#include "support/Folders.h"
#include "support/Tr.h"

#include <QDateTime>
#include <QDir>
#include <QRegularExpression>

namespace faultline {
namespace {

const QString buildScriptPattern = R"(^(?:(?:ba)?sh |\S*/))";

/// A wrapper often loses its permission to run when a project is unpacked.
QString wrapperOr(const ProjectFiles& files, const QString& wrapper, const QString& program)
{
    if (!files.has(wrapper))
        return program;
    return (QFileInfo(files.folder + '/' + wrapper).isExecutable() ? "./" : "sh ./") + wrapper;
}

/// Programs that only start another may stand in front of the tool.
QString commandPatternFor(const QString& tool)
{
    return R"(^(?:(?:(?:ba)?sh|env|nice|taskset|timeout|xvfb-run) (?!-c )(?:\S+ )*?)?(?:\S*/)?)" + tool + "w?(?: |$)";
}

/// What starts the tool itself, which a script of the user's may not do with other arguments.
QStringList programOf(const QStringList& command, const ProjectFiles& files, const QString& tool)
{
    const qsizetype place = command.indexOf(QRegularExpression("(?:.*/)?" + tool + "w?"));
    return place >= 0 ? command.first(place + 1) : splitCommand(wrapperOr(files, tool + 'w', tool));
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

/// The build's own reports of the modules whose tests our listener did not hear of.
void addUnseenTests(Run& run, const QDateTime& start)
{
    QMap<QString, QStringList> folders;
    for (const ReportRead& report : findReports(run.files().folder, run.task())) {
        if (report.format == "JUnit XML" && QFileInfo(report.name).lastModified() >= start)
            folders[folderOf(report.name)] << report.name;
    }
    RunResults& results = run.results();
    QSet<QString> seen;
    for (const TestCase& test : results.tests())
        seen << test.className;
    size_t reported = 0;
    QList<Evidence> unseen;
    for (const auto& [folder, reports] : folders.asKeyValueRange()) {
        // TestNG writes its results twice.
        if (folders.contains(folderOf(folder)) || folders.contains(folderOf(folderOf(folder))))
            continue;
        try {
            const Evidence evidence = importReports(reports, run.task().silenced());
            reported += evidence.tests.size();
            if (std::ranges::none_of(evidence.tests,
                                     [&](const TestCase& test) { return seen.contains(test.className); }))
                unseen << evidence;
        } catch (const Error& error) {
            run.log(error.message() + '\n');
        }
    }
    // Otherwise the reports only give our tests other names.
    if (unseen.isEmpty() || reported <= results.tests().size())
        return;
    for (const Evidence& evidence : std::as_const(unseen))
        results.adoptReports(evidence);
    results.warn(
        Tr::tr("Per-test coverage needs TestNG, or JUnit 4 or later, in a JVM of its own. Other tests have only the "
               "outcomes that the build reported."),
        runnerWithId(run.plan().runner)->title);
}

/// Where a test's JVM writes down how it was started, once this folder is there.
QString trialsCache(const Run& run)
{
    return run.projectCache() + "/jvm-trials";
}

void collectOnJvm(Run& run, const JavaTools& tools, SharedSuite suite)
{
    suite.settings = {{"tools", tools.toolPath()}};
    if (QFileInfo::exists(trialsCache(run)))
        suite.settings["description"] = trialsCache(run) + "/jvm";
    suite.convert = [&](const QString& job) { tools.convert(job); };
    suite.addUnseenTests = [&run, start = QDateTime::currentDateTime()] { addUnseenTests(run, start); };
    suite.ignoresFailures = true;
    runInSharedProcess(run, suite);
}

/// The build tool runs once, and the trials then do without it.
Launch launchJvmBatch(Run& run, const QString& job, QStringList& settings)
{
    const QString description = trialsCache(run) + "/jvm";
    if (QDir().mkdir(trialsCache(run)))
        runnerWithId(run.plan().runner)->collect(run);
    const auto linesOf = [&](const char* name) {
        return readText(description + '/' + name, 16 << 20).split('\n', Qt::SkipEmptyParts);
    };
    const QStringList launch = linesOf("launch");
    run.command();
    const JavaTools tools(run, {});
    settings << "tools=" + tools.toolPath();
    return {launch.mid(1) + QStringList{"-XX:TieredStopAtLevel=1"} + tools.agentArguments({job}) +
                QStringList{"-cp", linesOf("libraries").join(QDir::listSeparator()), "faultline.TrialRunner",
                            job + "/trials", description},
            launch.first()};
}

void runJvmBatch(Batch& batch, const Task& task)
{
    runInBatchProcess(batch, launchJvmBatch, task);
}

QString detectMaven(const ProjectFiles& files)
{
    return files.has("pom.xml") ? wrapperOr(files, "mvnw", "mvn") + " test" : QString();
}

void collectMaven(Run& run)
{
    const QStringList command = run.command();
    const JavaTools tools(run, [&](const QString& helpers, const QString& version, const QString& folder) {
        return Launch{programOf(command, run.files(), "mvn") + QStringList{"-B", "-q", "-f", helpers + "/pom.xml",
                                                                           "-Dfaultline.jacoco=" + version,
                                                                           "-Dmaven.repo.local=" + folder, "validate"}};
    });
    // Naming classes would set a TestNG suite's file aside, and with it the tests' parameters.
    const bool hasSuiteFile =
        std::ranges::any_of(run.files().matching(R"((?:^|/)pom\.xml$)"),
                            [&](const QString& path) { return run.files().textOf(path).contains("<suiteXmlFile>"); });
    const auto launchFor = [&](const TestJob& job) {
        // The debugging option is added to a fork's arguments, so the project's own argLine stays as it is.
        // Maven strips quotes from the ends of a value, hence the words around them.
        const QString agents = "-Dfaultline=1 \"" + tools.agentArguments(job).join("\" \"") + "\" -Dfaultline=1";
        QStringList words = command;
        words << "-B"
              << "-Dmaven.surefire.debug=" + agents << "-Dmaven.failsafe.debug=" + agents
              << "-Dmaven.test.failure.ignore=true"
              << "-DfailIfNoTests=false";
        // Two of JaCoCo's agents cannot share a JVM, and its checks would fail a run of a few tests.
        if (job.measures || !run.isWhole())
            words << "-Djacoco.skip=true";
        if (job.isRepeat)
            words << "-DdisableXmlReport=true";
        if (run.isOffline())
            words << "--offline";
        if (!job.only.isEmpty() && !hasSuiteFile)
            words << "-Dtest=" + classPatterns(job.only).replaceInStrings(QRegularExpression(R"(^.*\.)"), "").join(',')
                  << "-Dsurefire.failIfNoSpecifiedTests=false";
        Launch launch{.command = words, .environment = tools.environment()};
        // Experiments start Maven many times over, and this halves a short build. The tests have a JVM of their own.
        // Less optimised code needs more stack, without which the compiler overflows on a long expression.
        if (run.isInSandbox())
            launch.environment["MAVEN_OPTS"] = "-XX:TieredStopAtLevel=1 -Xss16m " + run.variable("MAVEN_OPTS");
        return launch;
    };
    collectOnJvm(run, tools, {.command = command, .launchFor = launchFor, .signOfRetries = "Flakes: "});
}

QString detectGradle(const ProjectFiles& files)
{
    return files.matching(R"(^(?:build|settings)\.gradle(?:\.kts)?$)").isEmpty()
               ? QString()
               : wrapperOr(files, "gradlew", "gradle") + " test";
}

void collectGradle(Run& run)
{
    QStringList command = run.command();
    command.removeAll("--configuration-cache");
    // A daemon would outlive Cancel.
    const QStringList options = {"--no-daemon", "--console=plain"};
    const JavaTools tools(run, [&](const QString& helpers, const QString& version, const QString& folder) {
        return Launch{
            programOf(command, run.files(), "gradle") + options +
            QStringList{"-q", "-p", helpers, "-Pfaultline.jacoco=" + version, "-Pfaultline.into=" + folder, "fetch"}};
    });
    const auto launchFor = [&](const TestJob& job) {
        writeLines(job.folder + "/agents", tools.agentArguments(job));
        writeLines(job.folder + "/only-classes", classPatterns(job.only));
        // The configuration cache would keep an earlier job's folder.
        return Launch{command + options + (run.isOffline() ? QStringList{"--offline"} : QStringList()) +
                          QStringList{"--continue", "-I", tools.helpers() + "/init.gradle",
                                      "-Dorg.gradle.configuration-cache=false", "-Dfaultline.job=" + job.folder,
                                      QString("-Dfaultline.keepsJacoco=%1").arg(int(!job.measures && run.isWhole())),
                                      QString("-Dfaultline.isRepeat=%1").arg(int(job.isRepeat))},
                      {},
                      tools.environment()};
    };
    collectOnJvm(run, tools,
                 {.command = command, .launchFor = launchFor, .signOfRetries = "Failing tests are retried"});
}

QList<ToolCache> gradleCaches()
{
    const QString home = qEnvironmentVariable("GRADLE_USER_HOME", QDir::homePath() + "/.gradle");
    return {{.variable = "GRADLE_USER_HOME",
             .folder = home,
             .settings = {"gradle.properties", "init.gradle", "init.d"},
             .standInVariables = {{"GRADLE_RO_DEP_CACHE", home + "/caches"}}}};
}

QString jvmDescription()
{
    return Tr::tr("Faultline adds JaCoCo's agent and a listener to the JVM that runs the tests. The build writes to "
                  "its usual folders.");
}

QString explainJavaVersion(const QString& version, const QStringList&)
{
    return withCure(Tr::tr("The project asks for Java %1, which this JDK cannot compile.").arg(version),
                    "export JAVA_HOME=/path/to/jdk-" + version);
}

QString explainEnforcer(const QString& complaint, const QStringList&)
{
    return withCure(complaint, Tr::tr("install such a version, or add %1 to the command").arg("-Denforcer.skip"));
}

QString explainMavenVersion(const QString& version, const QStringList&)
{
    return withCure(
        Tr::tr("A plug-in of the project needs Maven %1.").arg(version),
        Tr::tr("install that Maven, and give its path as the command, as in %1").arg("/opt/maven/bin/mvn test"));
}

ToolAdvice jvmAdvice()
{
    ToolAdvice advice;
    advice.installCommands = {{"mvn", installCommandFor("maven")},
                              {"gradle", installCommandFor("gradle")},
                              {"java|javac|jar", installCommandFor("default-jdk")}};
    advice.causes << KnownCause{R"((?:release version|invalid target release:|invalid source release:) (\d+))",
                                explainJavaVersion};
    advice.causes << KnownCause{"(Detected (?:Maven|JDK) [Vv]ersion.*)", explainEnforcer};
    advice.causes << KnownCause{R"(requires Maven version ([\d.]+))", explainMavenVersion};
    advice.causes << KnownCause{"JAVA_HOME (?:is not|environment variable is not)|No compiler is provided",
                                [](const QString&, const QStringList&) {
                                    return withCure(Tr::tr("There is no JDK."), installCommandFor("default-jdk"));
                                }};
    advice.complaintPattern = R"((?::\d+:|\[\d+,\d+\]) (?:fatal )?error|^\[ERROR\] .*\[\d+,\d+\]|^e: )";
    advice.errorHeadingPattern = R"(\[ERROR\] |\* What went wrong)";
    return advice;
}

} // namespace

Runner mavenRunner()
{
    return {.id = "maven",
            .title = "Maven",
            .description = jvmDescription(),
            .downloads = "JaCoCo",
            .sourcePattern = jvmFiles,
            .buildFiles = {"pom.xml"},
            .projectMarks = {"pom.xml"},
            .detect = detectMaven,
            .collect = collectMaven,
            .runBatch = runJvmBatch,
            .commandPattern = commandPatternFor("mvn"),
            .wrapperPattern = buildScriptPattern,
            .advice = jvmAdvice()};
}

Runner gradleRunner()
{
    const QStringList gradleScripts = {"build.gradle", "build.gradle.kts"};
    return {.id = "gradle",
            .title = "Gradle",
            .description = jvmDescription(),
            .downloads = "JaCoCo",
            .sourcePattern = jvmFiles,
            .buildFiles = gradleScripts,
            .projectMarks = gradleScripts,
            .detect = detectGradle,
            .collect = collectGradle,
            .caches = gradleCaches,
            .runBatch = runJvmBatch,
            .commandPattern = commandPatternFor("gradle"),
            .wrapperPattern = buildScriptPattern,
            .advice = jvmAdvice()};
}

} // namespace faultline
