#pragma once

#include <QLoggingCategory>

namespace faultline {

// All are silent until QT_LOGGING_RULES="faultline.*=true" switches them on. They are for developers, so in English.

/// The first line of every Error, also of those that the user never sees.
Q_DECLARE_LOGGING_CATEGORY(logErrors)
/// Each report that is read, and its format.
Q_DECLARE_LOGGING_CATEGORY(logReports)
/// Each git command.
Q_DECLARE_LOGGING_CATEGORY(logGit)
/// Each other program that is started, and how it ended.
Q_DECLARE_LOGGING_CATEGORY(logProcesses)
/// Which kind of sandbox is used.
Q_DECLARE_LOGGING_CATEGORY(logSandbox)
/// Each request's address and status, but never a prompt or a key.
Q_DECLARE_LOGGING_CATEGORY(logModel)
/// Migrations of the stores.
Q_DECLARE_LOGGING_CATEGORY(logStore)

} // namespace faultline
