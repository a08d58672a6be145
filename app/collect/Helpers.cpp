#include "collect/Helpers.h"

#include "platform/Shell.h"
#include "support/Application.h"
#include "support/Files.h"
#include "support/Text.h"

#include <QDirIterator>
#include <QMap>

#include <mutex>

namespace faultline {
namespace {

/// Resources do not change while the program runs, so each folder is read once.
QString fingerprintOfResources(const QString& resourceFolder)
{
    static std::mutex mutex;
    static QMap<QString, QString> known;
    const std::scoped_lock lock(mutex);
    if (!known.contains(resourceFolder)) {
        QMap<QString, QByteArray> contents;
        for (QDirIterator files(resourceFolder, QDir::Files, QDirIterator::Subdirectories); files.hasNext();) {
            const QString path = files.next();
            contents.insert(path, readBytes(path, 1 << 20));
        }
        known[resourceFolder] = fingerprintOf(contents.values().join());
    }
    return known[resourceFolder];
}

} // namespace

QString helpersFor(const QString& language)
{
    const QString bundled = ":/collectors/" + language;
    const QString folder = cacheFolder() + "/helpers/" + language + '-' + fingerprintOfResources(bundled);
    unpackResources(bundled, folder);
    return folder;
}

void writeScript(const QString& path, const QStringList& command)
{
    writeAtomically(path, "#!/bin/sh\nexec " + joinCommand(command).toUtf8() + " \"$@\"\n");
    QFile::setPermissions(path, QFile::ReadOwner | QFile::WriteOwner | QFile::ExeOwner);
}

} // namespace faultline
