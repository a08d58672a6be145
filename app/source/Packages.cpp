#include "source/Packages.h"

#include "support/Folders.h"

#include <QDir>

namespace faultline {
namespace {

/// Links are resolved as far as the path exists, which for a file in an archive is not all the way.
QString resolved(const QString& path)
{
    const QString absolute = QDir::cleanPath(QDir().absoluteFilePath(path));
    for (QString start = absolute; !start.isEmpty(); start = folderOf(start)) {
        if (const QString real = QFileInfo(start).canonicalFilePath(); !real.isEmpty())
            return real + absolute.mid(start.size());
    }
    return absolute;
}

} // namespace

Packages::Packages(const QString& projectFolder) : m_project(resolved(projectFolder)) {}

bool Packages::isPackage(const QString& relative) const
{
    static const QStringList manifests = {"package.json", "pyproject.toml", "setup.py",         "setup.cfg",
                                          "pom.xml",      "build.gradle",   "build.gradle.kts", "go.mod",
                                          "Cargo.toml",   "composer.json",  "*.csproj",         "*.fsproj"};
    return !QDir(m_project + '/' + relative).entryList(manifests, QDir::Files, QDir::Unsorted).isEmpty();
}

QString Packages::around(const QString& folder)
{
    if (folder.isEmpty() || folder == m_project)
        return {};
    if (const auto known = m_byFolder.constFind(folder); known != m_byFolder.cend())
        return *known;
    const bool isInside = isWithin(folder, m_project);
    QString ending = folder.mid(isInside ? m_project.size() + 1 : 1);
    if (isInside && isPackage(ending))
        return m_byFolder[folder] = ending;
    // One name in common, such as "core", may be chance.
    for (; ending.contains('/'); ending = ending.section('/', 1)) {
        if (isPackage(ending))
            return m_byFolder[folder] = ending;
    }
    const QString above = around(folderOf(folder));
    return m_byFolder[folder] = above;
}

QString Packages::of(const QString& report)
{
    if (!m_foldersOfReports.contains(report))
        m_foldersOfReports.insert(report, report == "-" ? QString() : folderOf(resolved(report)));
    return around(m_foldersOfReports[report]);
}

QString Packages::place(const QString& path, const QString& report, const SourceIndex& sources)
{
    const QString package = of(report);
    const QString reportFolder = m_foldersOfReports[report];
    const QString relative = QString(path).replace('\\', '/');
    const bool isBelowTop = reportFolder.startsWith(m_project + '/');
    if (relative.startsWith('/') || (package.isEmpty() && !isBelowTop))
        return path;
    if (!package.isEmpty()) {
        const PathMatcher::Match match = sources.matcher().match(path, package);
        return match.isComplete && !match.isMapped && isWithin(match.file(), package) ? match.file() : path;
    }
    // With no manifest to go by, any folder around the report may be where its tool ran.
    for (QString folder = reportFolder.mid(m_project.size() + 1); !folder.isEmpty(); folder = folderOf(folder)) {
        if (const QString own = QDir::cleanPath(folder + '/' + relative); sources.contains(own))
            return sources.contains(relative) || sources.matcher().match(path).isMapped ? path : own;
    }
    return path;
}

} // namespace faultline
