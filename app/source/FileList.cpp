#include "source/FileList.h"

#include "git/IgnoredFiles.h"

namespace faultline {

FileList FileList::of(const QString& projectFolder, QStringList paths, const Task& task)
{
    paths.sort();
    paths.removeDuplicates();
    const QSet<QString> ignored = ignoredAmong(projectFolder, paths, task);
    FileList list;
    for (const QString& path : std::as_const(paths))
        (ignored.contains(path) ? list.ignored : list.included) << path;
    return list;
}

} // namespace faultline
