#include "platform/Caches.h"

#include "platform/RemoveTree.h"
#include "platform/ScratchFolder.h"
#include "support/Application.h"

#include <QDateTime>
#include <QDir>

namespace faultline {
namespace {

constexpr int daysKeptWithoutOwner = 30;

QString projectsFolder()
{
    return cacheFolder() + "/projects";
}

/// It holds the project's path.
QString ownerFileIn(const QString& cache)
{
    return cache + "/project-path";
}

bool isAbandoned(const QFileInfo& cache)
{
    QFile owner(ownerFileIn(cache.filePath()));
    if (owner.size() > 0 && owner.open(QIODevice::ReadOnly))
        return !QFileInfo::exists(QFile::decodeName(owner.readAll()));
    return cache.lastModified().daysTo(QDateTime::currentDateTime()) > daysKeptWithoutOwner;
}

} // namespace

QString cacheOfProject(const QString& projectFolder)
{
    return projectsFolder() + '/' + idOfProject(projectFolder);
}

QString makeCacheOfProject(const QString& projectFolder)
{
    const QString cache = cacheOfProject(projectFolder);
    QDir().mkpath(cache);
    if (QFile owner(ownerFileIn(cache)); owner.open(QIODevice::NewOnly))
        owner.write(QFile::encodeName(QFileInfo(projectFolder).canonicalFilePath()));
    return cache;
}

void pruneCaches()
{
    for (const QFileInfo& cache : QDir(projectsFolder()).entryInfoList(QDir::Dirs | QDir::NoDotAndDotDot)) {
        if (isAbandoned(cache))
            removeTree(cache.filePath());
    }
    ScratchFolder::removeAbandoned();
}

} // namespace faultline
