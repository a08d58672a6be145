#include "session/Example.h"

#include "support/Application.h"
#include "support/Error.h"
#include "support/Tr.h"

#include <QDirIterator>
#include <QSaveFile>

namespace faultline {

QString unpackExample()
{
    const QString bundled = ":/examples/lending";
    const QString folder = dataFolder() + "/examples/" + QCoreApplication::applicationVersion() + "/lending";
    for (QDirIterator files(bundled, QDir::Files | QDir::Hidden, QDirIterator::Subdirectories); files.hasNext();) {
        QFile source(files.next());
        QSaveFile copy(folder + source.fileName().mid(bundled.size()));
        if (QFile::exists(copy.fileName()))
            continue;
        QDir().mkpath(QFileInfo(copy.fileName()).path());
        if (!source.open(QIODevice::ReadOnly) || !copy.open(QIODevice::WriteOnly) || copy.write(source.readAll()) < 0 ||
            !copy.commit())
            throw Error(Tr::tr("%1: it cannot be written (%2).").arg(copy.fileName(), copy.errorString()));
    }
    return folder;
}

} // namespace faultline
