#pragma once

#include "evidence/Location.h"
#include "support/Task.h"

#include <QDate>
#include <optional>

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

/// `text` is the file's, as a SourceFile has it. Missing if git does not know the file, or cannot tell.
std::optional<LineHistory> historyOfLine(const QString& projectFolder, const Location& place, const QByteArray& text,
                                         const Task& task);

} // namespace faultline
