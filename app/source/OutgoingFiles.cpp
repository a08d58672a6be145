#include "source/OutgoingFiles.h"

namespace faultline {

OutgoingFiles OutgoingFiles::among(QStringList paths, const IgnoreRules& rules, const Task& task)
{
    paths.sort();
    paths.removeDuplicates();
    const QSet<QString> ignored = rules.ignoredAmong(paths, task);
    OutgoingFiles files;
    for (const QString& path : std::as_const(paths)) {
        if (ignored.contains(path))
            files.ignored << path;
        else
            files.included << path;
    }
    return files;
}

} // namespace faultline
