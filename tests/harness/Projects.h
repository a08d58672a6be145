#pragma once

#include "harness/Sandbox.h"

#include <QStandardPaths>
#include <QTest>

namespace faultline {

/// Copies a folder of the source tree to "p" in the sandbox, without any reports, and returns where.
QString copyProject(const Sandbox& box, const QString& sourceFolder);

/// Installs what "p/package.json" names, and returns whether that worked.
bool installNodePackages(const Sandbox& box);

/// Runs `collect` on "p" into "out", and imports what it wrote. A failure's message becomes a warning.
/// The projects' flaky tests fail until they have made the file that MARKER names, which is removed first.
Evidence collectIn(const Sandbox& box, const QStringList& options = {}, const QString& out = "out");

/// "name: failed" for each test, sorted.
QStringList outcomesOf(const Evidence& evidence);
/// Every test's outcome and lines, for comparing runs.
QStringList spectrumOf(const Evidence& evidence);
/// The names and contents of the project's files.
QByteArray snapshotOf(const QString& folder);
/// The best suspect by the bare formula, as "file:line", or several if they tie.
QStringList topLines(const Sandbox& box, const QString& out = "out");
/// Whether the process whose id is in this file is alive.
bool isRunning(const QString& pidFile);

} // namespace faultline

#define NEEDS_PROGRAM(name)                                                                                            \
    if (QStandardPaths::findExecutable(name).isEmpty())                                                                \
    QSKIP(name " is not installed")
