#pragma once

#include "support/Task.h"

#include <QStringList>

namespace faultline {

struct Marks {
    /// A row for each hand-in, by the student's name, and then one for each file that could not be read.
    QString csv;
    /// Each names a file and the cause.
    QStringList unread;
    /// The names that are on more than one hand-in.
    QStringList repeatedNames;

    /// Each student's name and points.
    QStringList results;
    /// The key's title, if most hand-ins are for another homework.
    QString doubtfulKey;

    QString summary() const;
};

/// `handIns` is a folder, with any below it, or an archive. Throws an Error if the key cannot be read, or if there is
/// no file.
Marks markHandIns(const QString& keyPath, const QString& handIns, const Task& task);

} // namespace faultline
