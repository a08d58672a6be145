#pragma once

#include "evidence/LineSet.h"

#include <QHash>
#include <QStringList>

#include <optional>

namespace faultline {

/// Numbers every line that a report mentions, and knows whether anything ran it.
class LineTable {
public:
    struct Line {
        int file = 0;
        int number = 0;
        bool ran = false;
    };

    int addFile(const QString& path);
    LineId addLine(int file, int number, bool ran);
    void markRan(LineId id) { m_lines[id].ran = true; }

    const QStringList& files() const { return m_files; }
    int size() const { return int(m_lines.size()); }
    const Line& operator[](LineId id) const { return m_lines[id]; }
    /// The ids of a file's lines by line number; empty for a file that no report mentions.
    const QHash<int, LineId>& linesOf(const QString& path) const;
    std::optional<LineId> find(const QString& path, int number) const;

private:
    QStringList m_files;
    QHash<QString, int> m_fileIds;
    std::vector<QHash<int, LineId>> m_idsByFile;
    std::vector<Line> m_lines;
    /// Reports name lines in the same order again and again, so the next is usually the one after the last.
    LineId m_likelyNext = 0;
};

/// Which test ran which line.
struct Spectrum {
    LineTable lines;
    /// One for each test of the Evidence, in the same order.
    std::vector<LineSet> rows;

    /// Gives file i the path `paths[i]`. Files that get the same path become one.
    void renameFiles(const QStringList& paths);
};

} // namespace faultline
