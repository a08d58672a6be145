#pragma once

#include "reports/Findings.h"
#include "support/Task.h"

namespace faultline {

using FilesListener = std::function<void(const QStringList&)>;

/// Reads files, folders, archives and "-" into one run's evidence, with paths as the reports spell them.
/// A file that is cut off, or that was asked for by name and is empty or unknown, is an Error that names it.
/// After each report, `listener` hears of the source files that it was the first to name.
Evidence importReports(const QStringList& paths, const Task& task, const FilesListener& listener = {});

/// The same, before test names are joined.
Findings readReports(const QStringList& paths, const Task& task, const FilesListener& listener = {});

/// The same reports' branches: the spectrum's line numbers are those that `branchNumber` makes.
Evidence importBranches(const QStringList& paths, const Task& task);

/// The reports that build tools have left in a project, with absolute paths.
QList<ReportRead> findReports(const QString& projectFolder, const Task& task);

} // namespace faultline
