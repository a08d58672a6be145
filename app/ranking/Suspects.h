#pragma once

#include "ranking/Assessment.h"
#include "source/ChangedLines.h"

namespace faultline {

enum class Level { Method, Line, Class, File };

/// "method", "line", "class", "file", in the order of Level.
const QStringList& levelIds();

struct Suspect {
    Level level = Level::Method;
    /// For a class or file, its most suspect method.
    MethodRef method;
    /// The first line of the most suspect statement.
    int focusLine = 0;
    double score = 0;
    /// Ties share a rank, and the next rank skips past them: 1, 1, 3.
    int rank = 0;
    bool isTied = false;

    const QString& file() const { return method.file->path; }
    /// Its most suspect line.
    Location place() const { return {file(), focusLine}; }
    QString name() const;
    int line() const;
    int endLine() const;
};

/// Sets `rank` and `isTied` in a list that is sorted by `score`.
template <typename Ranked>
void numberRanks(std::vector<Ranked>& list)
{
    for (size_t first = 0, end = 1; first < list.size(); first = end++) {
        while (end < list.size() && list[end].score == list[first].score)
            ++end;
        for (size_t index = first; index < end; ++index) {
            list[index].rank = int(first) + 1;
            list[index].isTied = end - first > 1;
        }
    }
}

bool isChanged(const Suspect& suspect, const ChangedLines& changes);

/// Best first; ties by file and line. A class or a file scores as its best method.
std::vector<Suspect> rankSuspects(const std::vector<ScoredMethod>& methods, Level level, bool listsLooseCode);

/// `methods`, and with score 0 all else that the coverage mentions in `files`, apart from test code.
std::vector<ScoredMethod> withUnreachedCode(std::vector<ScoredMethod> methods, const Bug& bug, const QStringList& files,
                                            const Task& task);

} // namespace faultline
