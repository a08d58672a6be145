#include "harness/Projects.h"

#include "support/Folders.h"

#include <QDirIterator>
#include <QJsonArray>

namespace faultline {

QString copyProject(const Sandbox& box, const QString& sourceFolder)
{
    const QString source = FAULTLINE_SOURCE_DIR "/" + sourceFolder;
    for (const QString& file : filesBelow(source, Task())) {
        if (!file.startsWith("reports/"))
            box.write("p/" + file, readFile(source + '/' + file));
    }
    return box.path("p");
}

QString cargoManifest()
{
    return "=== Cargo.toml\n[package]\nname = \"shop\"\nversion = \"0.1.0\"\nedition = \"2021\"\n=== "
           ".gitignore\ntarget\nCargo.lock\n";
}

QString javaBuildFiles()
{
    return R"(=== pom.xml
<project><modelVersion>4.0.0</modelVersion><groupId>p</groupId><artifactId>p</artifactId><version>1</version>
<properties><maven.compiler.source>8</maven.compiler.source><maven.compiler.target>8</maven.compiler.target></properties>
<dependencies><dependency><groupId>junit</groupId><artifactId>junit</artifactId><version>4.13.2</version></dependency>
</dependencies></project>
=== build.gradle
apply plugin: 'java'
repositories { mavenCentral() }
dependencies { testImplementation 'junit:junit:4.13.2' }
)";
}

bool installNodePackages(const Sandbox& box)
{
    // Vitest 4 does not start on Debian 12's Node 18.
    const bool isOld = box.shell("node --version | grep -q '^v1' && grep -q vitest p/package.json");
    return box.shell(QString("cd p && npm install --ignore-scripts --no-audit --no-fund") +
                     (isOld ? " --save-dev vitest@3.2.4 vite@6.4.1" : ""));
}

bool installNodeRunner(const Sandbox& box, const QString& runner)
{
    const QString project = runner == "mocha" || runner == "node" ? "node-v8" : "node";
    box.write("p/package.json", readFile(FAULTLINE_SOURCE_DIR "/tests/collect/projects/" + project + "/package.json"));
    // That leaves Mocha and tsx, which are quick to install.
    return (project == "node" || box.shell("cd p && npm pkg delete devDependencies.c8 devDependencies.nyc "
                                           "devDependencies.ts-node devDependencies.typescript")) &&
           installNodePackages(box);
}

Evidence collectIn(const Sandbox& box, const QStringList& options, const QString& out)
{
    qputenv("MARKER", box.path("marker").toUtf8());
    box.shell("rm -rf marker");
    const CliRun run = cli(QStringList{"collect", "--project", box.path("p"), "--out", box.path(out)} + options);
    if (run.status == 0)
        return box.import({out});
    qInfo().noquote() << run.err;
    return {.warnings = {{run.err}}};
}

QStringList outcomesOf(const Evidence& evidence)
{
    QStringList outcomes;
    for (const TestCase& test : evidence.tests)
        outcomes << test.name + ": " + std::array{"passed", "failed", "skipped", "flaky"}[size_t(test.outcome)];
    outcomes.sort();
    return outcomes;
}

QStringList disagreements(const Evidence& own, const Evidence& ours)
{
    QStringList differing = own.tests.empty() ? QStringList("The project's own run has no tests.") : QStringList();
    for (const TestCase& test : own.cases()) {
        // A Go test stands for its subtests, unless one of them fails.
        const bool agrees = std::ranges::any_of(ours.tests, [&](const TestCase& other) {
            return (other.name == test.name || other.name.startsWith(test.name + '/') ||
                    test.name.startsWith(other.name + '/')) &&
                   other.fails() == test.fails() && other.passes() == test.passes();
        });
        if (!agrees)
            differing << test.fullName();
    }
    return differing;
}

QStringList spectrumOf(const Evidence& evidence)
{
    QStringList rows = outcomesOf(evidence);
    for (const TestCase& test : evidence.tests)
        rows << test.fullName() + ' ' + linesOf(evidence, test.name).join(' ');
    rows.sort();
    return rows << evidence.coverageSummary();
}

QByteArray snapshotOf(const QString& folder)
{
    QMap<QString, QByteArray> files;
    for (QDirIterator entries(folder, QDir::AllEntries | QDir::Hidden | QDir::NoDotAndDotDot,
                              QDirIterator::Subdirectories);
         entries.hasNext();) {
        const QString path = entries.next();
        if (!path.contains("/node_modules/"))
            files[path] = path.toUtf8() + (entries.fileInfo().isFile() ? readFile(path) : "");
    }
    return files.values().join('\n');
}

QStringList topLines(const Sandbox& box, const QString& out)
{
    const CliRun run = cli({"locate", "--project", box.path("p"), box.path(out), "--engine", "spectrum", "--level",
                            "line", "--format", "json"});
    const QJsonArray suspects = run.json()["suspects"].toArray();
    QStringList lines;
    for (const QJsonValue suspect : suspects) {
        if (suspect["score"] == suspects[0]["score"])
            lines << suspect["file"].toString() + ':' + QString::number(suspect["line"].toInt());
    }
    lines.sort();
    return lines;
}

bool isRunning(const QString& pidFile)
{
    QFile state("/proc/" + readFile(pidFile).trimmed() + "/stat");
    return state.open(QIODevice::ReadOnly) && !state.readAll().contains(") Z ");
}

} // namespace faultline
