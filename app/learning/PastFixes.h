#pragma once

#include "experiments/ProjectVersions.h"

#include <QSet>

namespace faultline {

/// A commit that changed code and tests, and does not say that it is a feature or a refactoring.
struct PastFix {
    /// Its `changes` are only those to the product's source.
    Commit commit;
    QList<FileChange> testChanges;
    /// For a merge, what was merged.
    QString title;
    /// Otherwise its message does not tell, and only a very small change is taken for a fix.
    bool saysFix = false;
};

inline constexpr int commitsSearchedForFixes = 5000;

/// By its message alone.
bool saysFix(const Commit& commit);
/// Neither tests, nor their data, nor what lies beside the product, such as examples.
bool isProductSource(const QString& path);

/// Those that say that they are fixes, newest first, and then the others. No file is read.
QList<PastFix> findPastFixes(const ProjectVersions& versions, const Task& task);

/// Tests that stand beside the product's code become `testChanges`, and stay when its `changes` are undone. Either list
/// may turn out to be empty.
PastFix withInlineTestsApart(PastFix fix, ProjectVersions& versions);

/// Whether its code has the shape of a fix: a few lines of a few methods, and no new name that its tests call.
/// `lines` is the size of `linesChangedBy`.
bool isShapedLikeFix(const PastFix& fix, qsizetype lines, ProjectVersions& versions);

/// The lines that it adds and removes. A merge and its branch, or a commit and its copy, have them in common.
QSet<QString> linesChangedBy(const PastFix& fix, ProjectVersions& versions);

} // namespace faultline
