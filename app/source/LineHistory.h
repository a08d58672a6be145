#pragma once

#include "source/SourceFile.h"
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
    int line = 0;

    QString description() const;
};

/// `text` is the file's, as a SourceFile has it. Of several lines, the one that changed last is taken.
/// Missing if git does not know the file, or cannot tell.
std::optional<LineHistory> historyOfLines(const QString& projectFolder, const QString& path, LineSpan lines,
                                          const QByteArray& text, const Task& task);

} // namespace faultline
