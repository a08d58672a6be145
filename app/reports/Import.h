#pragma once

#include "reports/Findings.h"
#include "support/Task.h"

namespace faultline {

/// How an import meets the project that its reports are about. Each part may be empty.
struct ImportHooks {
    /// The folder of the project's package that a report belongs to.
    std::function<QString(const QString& report)> packageOf;
    /// How a path in a coverage report is to be spelt. It is asked once for each report that has the path.
    std::function<QString(const QString& path, const QString& report)> place;
    /// After each report, hears of the source files that it was the first to name.
    std::function<void(const QStringList& files)> onFiles;
};

/// Reads files, folders, archives and "-" into one run's evidence, with paths as the reports spell them.
/// A file that is cut off, or that was asked for by name and is empty or unknown, is an Error that names it.
Evidence importReports(const QStringList& paths, const Task& task, const ImportHooks& hooks = {});

/// The same, before test names are joined.
Findings readReports(const QStringList& paths, const Task& task, const ImportHooks& hooks = {});

/// The same reports' branches: the spectrum's line numbers are those that `branchNumber` makes.
Evidence importBranches(const QStringList& paths, const Task& task);

/// The reports that build tools have left in a project, of whatever run, with absolute paths.
QList<ReportRead> findReports(const QString& projectFolder, const Task& task);

/// Whether reports of this ReportRead::format hold coverage.
bool isCoverageFormat(const QString& format);

} // namespace faultline
