#include "support/Folders.h"

#include "support/Error.h"
#include "support/Tr.h"

#include <QFile>
#include <QSet>

#include <QDir>
#include <filesystem>

namespace faultline {

bool isForeignFolder(const QString& folder)
{
    static const QSet<QString> names = {".git",        ".hg",          ".svn",          ".tox",          ".nox",
                                        ".gradle",     ".idea",        ".mypy_cache",   ".pytest_cache", ".ruff_cache",
                                        "__pycache__", "node_modules", "site-packages", "__MACOSX",      ".faultline"};
    return names.contains(fileNameOf(folder)) || QFile::exists(folder + "/pyvenv.cfg");
}

QStringList filesBelow(const QString& root, const Task& task, const std::function<bool(const QString&)>& skip)
{
    namespace fs = std::filesystem;
    QStringList files;
    QStringList pending = {QString()};
    while (!pending.isEmpty()) {
        task.throwIfCancelled();
        const QString prefix = pending.takeLast();
        std::error_code unreadable;
        for (fs::directory_iterator entry(QFile::encodeName(root + '/' + prefix).toStdString(), unreadable), end;
             entry != end; entry.increment(unreadable)) {
            if (entry->is_symlink(unreadable))
                continue;
            const QString path = prefix + QFile::decodeName(entry->path().filename().c_str());
            const QString absolute = root + '/' + path;
            if (entry->is_regular_file(unreadable))
                files << path;
            else if (entry->is_directory(unreadable) && !isForeignFolder(absolute) && !(skip && skip(absolute)))
                pending << path + '/';
        }
    }
    files.sort();
    return files;
}

bool isWithin(const QString& path, const QString& folder)
{
    return (path + '/').startsWith(folder + '/');
}

QString fileNameOf(const QString& path)
{
    return path.mid(path.lastIndexOf('/') + 1);
}

QString folderOf(const QString& path)
{
    return path.left(std::max<qsizetype>(0, path.lastIndexOf('/')));
}

QString existingProjectFolder(const QString& folder)
{
    if (!QFileInfo(folder).isDir())
        throw Error(ErrorCode::NotFound, Tr::tr("%1: there is no such project folder.").arg(folder));
    return QDir(folder).absolutePath();
}

} // namespace faultline
