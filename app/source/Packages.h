#pragma once

#include "source/SourceIndex.h"

namespace faultline {

/// Finds the part of a project that a report is about, in a project with several, such as a monorepo.
class Packages {
public:
    explicit Packages(const QString& projectFolder);

    /// The nearest folder around the report that has a package.json, a pom.xml or the like, relative to the project;
    /// empty for the top. A report that CI has copied elsewhere with its folders counts as where it was.
    QString of(const QString& report);

    /// The project's path for a relative one in a report, if the report's place settles it; otherwise it is unchanged.
    QString place(const QString& path, const QString& report, const SourceIndex& sources);

private:
    QString around(const QString& folder);
    bool isPackage(const QString& relative) const;

    QString m_project;
    QHash<QString, QString> m_byFolder;
    QHash<QString, QString> m_foldersOfReports;
};

} // namespace faultline
