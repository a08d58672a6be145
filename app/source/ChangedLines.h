#pragma once

#include "source/SourceIndex.h"

#include <QMap>

namespace faultline {

/// The lines of the project's source that differ from a commit.
struct ChangedLines {
    /// As the user named it, or the default branch. Empty means the last commit, so that only uncommitted lines count.
    QString base;
    /// Sorted, by file. Where lines were only deleted, the two around the gap count.
    QMap<QString, QList<int>> lines;
    /// Why git could not tell, and the cure; empty if it could.
    QString problem;

    bool touches(const QString& file, int first, int last) const;
    /// The line itself, or the rest of a statement that goes on below it.
    bool touchesStatement(const SourceFile& file, int line) const;
    bool operator==(const ChangedLines&) const = default;
};

/// Compares with the commit where `base` and HEAD parted, so that a branch's name gives just this branch's work.
/// With no `base`, a feature branch is compared with the default branch, and any other with its last commit.
/// Where the two have no commit in common, only uncommitted lines count, and the result has a problem.
/// Outside a git checkout there are no changes, but a `base` that cannot be found is an Error.
ChangedLines findChangedLines(const SourceIndex& sources, const QStringList& coveredFiles, const QString& base,
                              const Task& task);

} // namespace faultline
