#pragma once

#include "collect/Run.h"

#include <QJsonObject>

namespace faultline {

/// Tests that run in one process, or a few, with a helper of ours inside that tells them apart.
struct SharedSuite {
    /// The command as the user knows it.
    QStringList command;
    /// For the helper, beside what the plan says.
    QMap<QString, QString> settings;
    /// `only` is what the job's file of that name holds.
    std::function<Launch(const QString& jobFolder, const QStringList& only)> launchFor;
    /// Turns what the job left into reports that Faultline reads.
    std::function<void(const QString& jobFolder)> convert;
    /// Installs what the helper said it lacks.
    std::function<void(const QJsonObject& need)> provide;
    /// Failing tests leave the exit status at 0, so another means that the build broke.
    bool ignoresFailures = false;
    /// The tool may be unable to rerun a failing test by itself.
    bool rerunsInNewProcess = false;
};

/// Runs the suite, goes on after a test that crashes or hangs it, and gives failing tests another chance.
/// False if the command succeeded without the helper ever seeing a test.
bool runInSharedProcess(Run& run, const SharedSuite& suite);

void writeLines(const QString& path, const QStringList& lines);

} // namespace faultline
