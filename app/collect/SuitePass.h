#pragma once

#include "collect/Run.h"

#include <QJsonObject>

namespace faultline {

/// What one start of a test tool is to do. docs/extending.md describes the folder.
struct TestJob {
    QString folder;
    /// Full names; all the tests if empty.
    QStringList only;
    /// Otherwise the helper records only outcomes, and the code runs as it does for the user.
    bool measures = false;
    /// These tests have been run before, and the tool's own reports of that are to stay.
    bool isRepeat = false;
};

/// Tests that run in one process, or a few, with a helper of ours inside that tells them apart.
struct SharedSuite {
    /// The command as the user knows it.
    QStringList command;
    /// For the helper, beside what the plan says.
    QMap<QString, QString> settings;
    std::function<Launch(const TestJob& job)> launchFor;
    /// Turns what the job left into reports that Faultline reads.
    std::function<void(const QString& jobFolder)> convert;
    /// Installs what the helper said it lacks.
    std::function<void(const QJsonObject& need)> provide;
    /// Records the tests that the helper could not see.
    std::function<void()> addUnseenTests;
    /// Failing tests leave the exit status at 0, so another means that the build broke.
    bool ignoresFailures = false;
    /// Where the helper cannot tell a retry from a namesake: what the output holds if the project retries tests.
    QString signOfRetries;
};

struct PassRequest {
    QStringList only;
    QStringList skip;
    bool measures = false;
    bool isRepeat = false;
    /// The processes are known not to end by themselves, so they are stopped once `only` has been run.
    bool lingers = false;
};

struct PassResult {
    /// Of the last process.
    ProcessResult ended;
    bool sawTests = false;
    /// A test took the last process with it.
    bool wasCutShort = false;
    bool hungOutsideTests = false;
};

/// Goes through the tests once, in as many processes as tests that crash or hang make it need.
PassResult runPass(Run& run, const SharedSuite& suite, const PassRequest& request, RunResults& results);

void writeLines(const QString& path, const QStringList& lines);

void writeJobFiles(const QString& folder, const QStringList& settings, const QStringList& only,
                   const QStringList& skip = {});

} // namespace faultline
