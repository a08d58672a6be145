#include "platform/ProjectCopy.h"

#include "platform/RemoveTree.h"
#include "support/Application.h"
#include "support/Error.h"
#include "support/Folders.h"
#include "support/Text.h"
#include "support/Tr.h"

#include <QDateTime>
#include <QDir>
#include <QSet>

#include <filesystem>

namespace faultline {
namespace {

QFileInfoList entriesOf(const QString& folder)
{
    return QDir(folder).entryInfoList(QDir::AllEntries | QDir::System | QDir::Hidden | QDir::NoDotAndDotDot,
                                      QDir::Unsorted);
}

bool isPythonEnvironment(const QString& folder)
{
    return QFile::exists(folder + "/pyvenv.cfg") || QFile::exists(folder + "/conda-meta");
}

bool isLeftOut(const QString& folder)
{
    return isForeignFolder(folder) || QFile::exists(folder + "/CMakeCache.txt") ||
           QFile::exists(folder + "/CACHEDIR.TAG") || folder == cacheFolder();
}

class Copier {
public:
    Copier(const ProjectCopy& places, const Task& task) : m_places(places), m_task(task) {}

    /// `folder` is empty or starts with "/". Node's packages are linked one by one, as a workspace's lead back into
    /// the project, and tools write their caches beside them.
    void copyFolder(const QString& folder, bool holdsPackages)
    {
        const QString copied = m_places.copy + folder;
        if (const QFileInfo old(copied); old.isSymLink() || !old.isDir() || !old.isWritable() || !old.isReadable())
            removeTree(copied);
        QDir().mkpath(copied);
        QSet<QString> names;
        for (const QFileInfo& entry : entriesOf(m_places.original + folder)) {
            m_task.throwIfCancelled();
            if (copyEntry(entry, folder + '/' + entry.fileName(), holdsPackages))
                names << entry.fileName();
        }
        for (const QFileInfo& entry : entriesOf(copied)) {
            if (!names.contains(entry.fileName()))
                removeTree(entry.filePath());
        }
    }

private:
    /// Gives whether the copy has it.
    bool copyEntry(const QFileInfo& entry, const QString& path, bool isPackage)
    {
        const QString name = entry.fileName();
        if (!entry.isReadable() || (isPackage && (name == ".cache" || name.startsWith(".vite"))))
            return false;
        if (entry.isSymLink())
            link(path, targetInCopy(entry.canonicalFilePath()));
        else if (entry.isDir() && (name == "node_modules" || (isPackage && (name[0] == '@' || name == ".bin"))))
            copyFolder(path, true);
        else if (isPackage || (entry.isDir() && isPythonEnvironment(entry.filePath())))
            link(path, m_places.originalSeenAt + path);
        else if (entry.isFile())
            copyFile(entry, m_places.copy + path);
        else if (entry.isDir() && !isLeftOut(entry.filePath()))
            copyFolder(path, false);
        else
            return false;
        return true;
    }

    QString targetInCopy(const QString& target) const
    {
        const bool isInProject = isWithin(target, m_places.original);
        return isInProject ? m_places.copySeenAt + target.mid(m_places.original.size()) : target;
    }

    void link(const QString& path, const QString& target) const
    {
        if (const QString copied = m_places.copy + path; QFile::symLinkTarget(copied) != target) {
            removeTree(copied);
            QFile::link(target, copied);
        }
    }

    /// It keeps its time, so that builds have nothing to redo.
    void copyFile(const QFileInfo& entry, const QString& copied)
    {
        m_bytes += entry.size();
        if (m_bytes > ProjectCopy::maxBytes)
            throw Error(ErrorCode::TooLarge, Tr::tr("The project is too large to copy: the limit is %1 MB.")
                                                 .arg(grouped(ProjectCopy::maxBytes >> 20)));
        if (const QFileInfo old(copied); !old.isSymLink() && old.isFile() && old.size() == entry.size() &&
                                         old.lastModified() == entry.lastModified())
            return;
        removeTree(copied);
        // QFile::copy would wait for the disk after every file.
        std::error_code error;
        std::filesystem::copy_file(entry.filesystemFilePath(), QFileInfo(copied).filesystemFilePath(), error);
        if (error)
            throw cannotWrite(copied, QString::fromStdString(error.message()));
        QFile file(copied);
        file.setPermissions(entry.permissions() | QFile::WriteUser | QFile::ReadUser);
        if (file.open(QIODevice::ReadOnly))
            file.setFileTime(entry.lastModified(), QFile::FileModificationTime);
    }

    const ProjectCopy& m_places;
    const Task& m_task;
    qint64 m_bytes = 0;
};

} // namespace

void ProjectCopy::refresh(const Task& task) const
{
    if (!QFile::exists(copy))
        task.report(Tr::tr("Copying the project"));
    Copier(*this, task).copyFolder({}, false);
}

} // namespace faultline
