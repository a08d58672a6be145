#pragma once

#include "support/Error.h"
#include "support/Task.h"

#include <QStringList>

namespace faultline {

// For this folder only. The rest of Faultline asks Repository and its neighbours.

struct GitResult {
    QString folder;
    /// -1 if it was killed.
    int exitCode = 0;
    QByteArray output;
    /// What it wrote to its standard error, on one line.
    QString complaint;

    /// For the commands that say "none" or "they differ" by exiting with 1.
    bool isYesOrNo() const { return exitCode == 0 || exitCode == 1; }
    /// ErrorCode::ToolFailed, with git's own words.
    Error failure() const;
    /// Throws the failure unless it exited with 0.
    QByteArray outputOrThrow() const;
};

/// Runs the user's git in `folder`. Throws an Error with ErrorCode::ToolMissing if it cannot be started.
/// A repository's settings can name programs for git to run. Hooks, monitors and transports are switched off here;
/// callers must avoid commands that read the working tree's files, as those go through the repository's filters.
GitResult runGit(const QString& folder, const QStringList& arguments, const Task& task, const QByteArray& input = {});

/// The paths in the output of a command that was given "-z".
QStringList pathsInListing(const QByteArray& listing);

} // namespace faultline
