#pragma once

#include "evidence/Evidence.h"
#include "support/Task.h"

#include <QJsonObject>

namespace faultline {

/// The reports of a project's latest run, and the others that were found. Paths are absolute.
struct LatestRun {
    struct Left {
        ReportRead report;
        /// "a newer report has the same tests".
        QString reason;
    };

    QString projectFolder;
    QList<ReportRead> taken;
    QList<Left> left;

    /// Those of `taken`. Throws an Error if there are none.
    QStringList paths() const;
    /// One for each reason to leave reports out.
    QList<Warning> warnings() const;
    /// A line that names what was taken.
    QString describeTaken() const;
    QJsonObject toJson() const;
    /// Relative to the project, if it lies there.
    QString shortName(const QString& path) const;
};

/// Looks in the project, and where Faultline's own runs leave their reports. Parts of a project that ran at different
/// times are one run, as long as that is within a day and no newer report has the same tests.
LatestRun findLatestRun(const QString& projectFolder, const Task& task);

/// Lets findLatestRun find the reports that have just been written to this folder, wherever it is.
void rememberCollected(const QString& projectFolder, const QString& outputFolder);

} // namespace faultline
