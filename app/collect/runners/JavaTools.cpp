#include "collect/runners/JavaTools.h"

#include "collect/Helpers.h"
#include "support/Application.h"
#include "support/Folders.h"
#include "support/Tr.h"

#include <QDirIterator>
#include <QRegularExpression>

namespace faultline {
namespace {

/// ProbeLines.java uses classes that are not part of JaCoCo's public interface, so test any change of version.
const QString jacocoVersion = "0.8.16";

QStringList filesIn(const QString& folder, const QStringList& patterns)
{
    QStringList paths;
    for (QDirIterator files(folder, patterns, QDir::Files, QDirIterator::Subdirectories); files.hasNext();)
        paths << files.next();
    return paths;
}

} // namespace

JavaTools::JavaTools(Run& run, const Fetch& fetch)
    : m_run(run), m_helpers(helpersFor("java")), m_jars(cacheFolder() + "/helpers/jacoco-" + jacocoVersion),
      m_built(m_helpers + "/built-" + jacocoVersion)
{
    // Each is made elsewhere and then moved into place, so that it is there whole or not at all.
    if (!QFileInfo::exists(m_jars))
        run.fetch("JaCoCo", [&] { download(fetch); });
    if (!QFileInfo::exists(m_built))
        compile();
    findClasses();
    if (!run.plan().watched.isEmpty())
        prepareDebugger();
}

QString JavaTools::jdkProgram(const QString& name) const
{
    const QString own = m_run.variable("JAVA_HOME") + "/bin/" + name;
    return !m_run.variable("JAVA_HOME").isEmpty() && QFileInfo::exists(own) ? own : name;
}

void JavaTools::download(const Fetch& fetch)
{
    const QString failure = Tr::tr("JaCoCo could not be downloaded.");
    const QString fetched = m_run.newFolder();
    m_run.launchOrFail(failure, fetch(m_helpers, jacocoVersion, fetched));
    const QString jars = m_run.newFolder();
    for (const QString& jar : filesIn(fetched, {"asm*.jar", "org.jacoco.core-*.jar"}))
        QFile::copy(jar, jars + "/lib-" + fileNameOf(jar));
    m_run.launchOrFail(
        failure,
        {{jdkProgram("jar"), "xf", filesIn(fetched, {"org.jacoco.agent-*.jar"}).value(0), "jacocoagent.jar"}, jars});
    QDir().rename(jars, m_jars);
}

void JavaTools::compile()
{
    m_run.announce(Tr::tr("Compiling Faultline's test listener"));
    const QString failure = Tr::tr("Faultline's test listener could not be compiled.");
    const QString built = m_run.newFolder();
    for (const QString part : {"agent", "tools"}) {
        QDir(built).mkdir(part);
        // Java 8, as the tests may run on an older JVM than the build.
        m_run.launchOrFail(failure, {QStringList{jdkProgram("javac"), "-source", "8", "-target", "8", "-nowarn",
                                                 "-Xlint:-options", "-encoding", "UTF-8", "-cp",
                                                 filesIn(m_jars, {"*.jar"}).join(QDir::listSeparator()), "-d", part} +
                                         filesIn(m_helpers + '/' + part, {"*.java"}),
                                     built});
    }
    m_run.launchOrFail(
        failure,
        {{jdkProgram("jar"), "cfm", "listener.jar", m_helpers + "/agent/MANIFEST.MF", "-C", "agent", "."}, built});
    QDir().rename(built, m_built);
}

/// It is compiled apart, as it needs JDI, which Java 8 keeps off the class path.
void JavaTools::prepareDebugger()
{
    const QString classes = m_helpers + "/debugger/classes";
    if (!QFileInfo::exists(classes)) {
        const QString built = m_run.newFolder();
        m_run.launchOrFail(Tr::tr("Recording values needs JDK 11 or later."),
                           {QStringList{jdkProgram("javac"), "-source", "11", "-target", "11", "-nowarn", "-d", built} +
                            filesIn(m_helpers + "/debugger", {"*.java"})});
        QDir().rename(built, classes);
    }
    // The JVM splits the command that it launches at spaces, so it is to find this on the path. It adds where it
    // listens.
    m_debugger = m_run.newFolder() + "/faultline-debugger";
    writeScript(m_debugger, {jdkProgram("java"), "-XX:TieredStopAtLevel=1", "-XX:+UseSerialGC", "-cp", classes,
                             "faultline.ValueRecorder", m_run.plan().watched.folder});
}

/// Only the project's own packages are instrumented, which keeps the tests fast.
void JavaTools::findClasses()
{
    static const QRegularExpression declaration(R"(^\s*package\s+([\w.]+))", QRegularExpression::MultilineOption);
    QSet<QString> folders;
    QStringList patterns;
    for (const QString& path : m_run.files().matching(jvmFiles)) {
        if (isTestPath(path))
            continue;
        m_sourceNames << fileNameOf(path);
        if (folders.contains(folderOf(path)))
            continue;
        const QString text = m_run.plan().needsCoverage ? m_run.sources().textOf(path) : m_run.files().textOf(path);
        const QString package = declaration.match(text).captured(1);
        patterns << (package.isEmpty() ? fileNameOf(path).section('.', 0, 0) : package + '.');
        if (!package.isEmpty())
            folders << folderOf(path);
    }
    patterns.sort();
    for (const QString& pattern : std::as_const(patterns)) {
        if (m_includes.isEmpty() || !pattern.startsWith(m_includes.last().chopped(1)))
            m_includes << pattern + '*';
    }
}

QString JavaTools::toolPath() const
{
    return (filesIn(m_jars, {"lib-*.jar"}) << m_built + "/tools/").join(QDir::listSeparator());
}

QStringList JavaTools::agentArguments(const TestJob& job) const
{
    QStringList agents = {"-javaagent:" + m_built + "/listener.jar=" + job.folder};
    if (job.measures)
        agents.prepend("-javaagent:" + m_jars + "/jacocoagent.jar=output=none,classdumpdir=" + job.folder +
                       "/classes,includes=" + m_includes.join(':'));
    // It comes first, so that it hears of our listener's classes being loaded.
    if (!m_debugger.isEmpty())
        agents.prepend("-agentlib:jdwp=transport=dt_socket,server=y,suspend=y,quiet=y,address=127.0.0.1:0,launch=" +
                       fileNameOf(m_debugger));
    return agents;
}

QMap<QString, QString> JavaTools::environment() const
{
    if (m_debugger.isEmpty())
        return {};
    return {{"PATH", m_run.variable("PATH") + QDir::listSeparator() + folderOf(m_debugger)}};
}

void JavaTools::convert(const QString& jobFolder) const
{
    writeLines(jobFolder + "/sources", m_sourceNames);
    m_run.launchOrFail(Tr::tr("The coverage could not be read."),
                       {{jdkProgram("java"), "-XX:TieredStopAtLevel=1", "-XX:+UseSerialGC", "-cp", toolPath(),
                         "faultline.Converter", jobFolder}});
}

} // namespace faultline
