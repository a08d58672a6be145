#include "support/Logging.h"

namespace faultline {

Q_LOGGING_CATEGORY(logErrors, "faultline.errors", QtInfoMsg)
Q_LOGGING_CATEGORY(logReports, "faultline.reports", QtInfoMsg)
Q_LOGGING_CATEGORY(logGit, "faultline.git", QtInfoMsg)
Q_LOGGING_CATEGORY(logProcesses, "faultline.processes", QtInfoMsg)
Q_LOGGING_CATEGORY(logSandbox, "faultline.sandbox", QtInfoMsg)
Q_LOGGING_CATEGORY(logModel, "faultline.model", QtInfoMsg)
Q_LOGGING_CATEGORY(logStore, "faultline.store", QtInfoMsg)

} // namespace faultline
