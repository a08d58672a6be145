#pragma once

#include "harness/Sandbox.h"

#include <QStandardPaths>
#include <QTest>

namespace faultline {

/// Copies a folder of the source tree to "p" in the sandbox, without any reports, and returns where.
QString copyProject(const Sandbox& box, const QString& sourceFolder);

/// For writeProject: what Maven and Gradle need to run JUnit 4.
QString javaBuildFiles();
/// The same for a library of Cargo's.
QString cargoManifest();

/// Installs what "p/package.json" names, and returns whether that worked.
bool installNodePackages(const Sandbox& box);
/// Gives "p" a package.json, installs what this runner of JavaScript needs, and returns whether that worked.
bool installNodeRunner(const Sandbox& box, const QString& runner);

/// Runs `collect` on "p" into "out", and imports what it wrote. A failure's message becomes a warning.
/// The projects' unsteady tests fail until they have made the file that MARKER names, which is removed first.
Evidence collectIn(const Sandbox& box, const QStringList& options = {}, const QString& out = "out");

/// "name: failed" for each test, sorted.
QStringList outcomesOf(const Evidence& evidence);
/// The tests of the project's own run that have another outcome in ours, or none. Fails if it has no tests.
QStringList disagreements(const Evidence& own, const Evidence& ours);
/// Every test's outcome and lines, for comparing runs.
QStringList spectrumOf(const Evidence& evidence);
/// The names and contents of the project's files.
QByteArray snapshotOf(const QString& folder);
/// The best suspect by the bare formula, as "file:line", or several if they tie.
QStringList topLines(const Sandbox& box, const QString& out = "out");
/// Whether the process whose id is in this file is alive.
bool isRunning(const QString& pidFile);

} // namespace faultline

/// Skips the test if the tool is missing. If `./dev test` or CI has installed it, that fails the test instead.
#define NEEDS_TOOL(name, isInstalled)                                                                                  \
    do {                                                                                                               \
        if (!(isInstalled)) {                                                                                          \
            const QByteArray missing = QString(name).toUtf8() + " is not installed";                                   \
            QVERIFY2(!qEnvironmentVariable("FAULTLINE_TOOLS").split(' ').contains(name), missing);                     \
            QSKIP(missing);                                                                                            \
        }                                                                                                              \
    } while (false)

#define NEEDS_PROGRAM(name) NEEDS_TOOL(name, !QStandardPaths::findExecutable(name).isEmpty())
