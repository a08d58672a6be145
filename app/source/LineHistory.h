#pragma once

#include "source/SourceFile.h"
#include "support/Task.h"

#include <QDate>

namespace faultline {

/// The last change to a line.
struct LineHistory {
    /// Empty if it is not committed.
    QString commit;
    QString subject;
    QDate date;
    bool mayBeOlder = false;
    /// What went, after "-", and what came, after "+", at the line. A long change is cut to the part around it.
    QString diff;

    QString description() const;
};

/// Missing if git does not know the file, or cannot tell.
std::optional<LineHistory> historyOfLine(const QString& projectFolder, const SourceFile& file, int line, const Task& task);

} // namespace faultline
