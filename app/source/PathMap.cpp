#include "source/PathMap.h"

#include "support/Application.h"
#include "support/Error.h"
#include "support/Tr.h"

#include <QDir>
#include <QSettings>

namespace faultline {
namespace {

QString keyFor(const QString& projectFolder)
{
    return settingsGroupOf(projectFolder) + "/paths";
}

} // namespace

QString normalisedPrefix(const QString& path)
{
    const QString clean = QDir::cleanPath(path.trimmed().replace('\\', '/'));
    return clean == "." ? QString() : clean;
}

PathMap rememberedPaths(const QString& projectFolder)
{
    PathMap paths;
    const QVariantMap stored = QSettings().value(keyFor(projectFolder)).toMap();
    for (const auto& [from, to] : stored.asKeyValueRange())
        paths.insert(from, to.toString());
    return paths;
}

void rememberPath(const QString& projectFolder, const QString& from, const QString& to)
{
    const QDir project(projectFolder);
    const QString relative = normalisedPrefix(project.relativeFilePath(project.absoluteFilePath(normalisedPrefix(to))));
    if (relative.section('/', 0, 0) == ".." || !QFileInfo(project.filePath(relative)).isDir())
        throw Error(ErrorCode::NotFound, Tr::tr("%1 is not a folder of the project.").arg(to));
    QVariantMap stored = QSettings().value(keyFor(projectFolder)).toMap();
    stored.insert(normalisedPrefix(from), relative);
    QSettings().setValue(keyFor(projectFolder), stored);
}

void forgetPath(const QString& projectFolder, const QString& from)
{
    QVariantMap stored = QSettings().value(keyFor(projectFolder)).toMap();
    stored.remove(normalisedPrefix(from));
    QSettings().setValue(keyFor(projectFolder), stored);
}

} // namespace faultline
