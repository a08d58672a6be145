#pragma once

#include "support/Task.h"

#include <QStringList>

#include <optional>

namespace faultline {

/// Runs the user's git in `folder`, and gives its output, or nothing if it fails or is not installed.
/// A repository's settings can name programs for git to run. Hooks, monitors and transports are switched off here;
/// callers must avoid commands that read the working tree's files, as those go through the repository's filters.
std::optional<QByteArray> runGit(const QString& folder, const QStringList& arguments, const Task& task,
                                 const QByteArray& input = {});

/// What git says against a checkout that it will not open, such as another user's. Empty if it opens it, and for a
/// folder that lies in no checkout.
QString whyGitRefuses(const QString& folder, const Task& task);

/// Whether the folder or one above it has a ".git".
bool liesInCheckout(const QString& projectFolder);

} // namespace faultline
