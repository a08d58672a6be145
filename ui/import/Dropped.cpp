#include "import/Dropped.h"

#include <QDir>
#include <QMimeData>
#include <QUrl>

#include "collect/Runner.h"

namespace faultline {
namespace {

QString projectAround(const QString& path)
{
    QDir folder = QFileInfo(path).absoluteDir();
    do {
        if (folder != QDir::home() && (folder.exists(".git") || hasProjectMark(folder.path())))
            return folder.path();
    } while (!folder.isRoot() && folder.cdUp());
    return {};
}

} // namespace

ImportRequest requestFor(QStringList paths, const QString& fallbackProject)
{
    if (!paths.isEmpty() && QFileInfo(paths.first()).isDir()) {
        const QString project = paths.takeFirst();
        return {project, paths};
    }
    const QString around = paths.isEmpty() ? QString() : projectAround(paths.first());
    return {around.isEmpty() ? fallbackProject : around, paths};
}

std::optional<ImportRequest> requestFor(const QMimeData& data, const QString& fallbackProject)
{
    QStringList paths;
    for (const QUrl& url : data.urls()) {
        if (url.isLocalFile())
            paths << url.toLocalFile();
    }
    std::stable_partition(paths.begin(), paths.end(), [](const QString& path) { return QFileInfo(path).isDir(); });
    if (!paths.isEmpty())
        return requestFor(paths, fallbackProject);
    if (!data.hasUrls() && data.hasText())
        return ImportRequest{fallbackProject, {}, data.text()};
    return std::nullopt;
}

} // namespace faultline
