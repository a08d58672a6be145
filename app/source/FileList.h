#pragma once

#include "support/Task.h"

#include <QStringList>

namespace faultline {

/// The source files that go with something that is handed on. Both lists are sorted.
struct FileList {
    QStringList included;
    /// These would have gone too, but git ignores them.
    QStringList ignored;

    static FileList of(const QString& projectFolder, QStringList paths, const Task& task);
};

} // namespace faultline
