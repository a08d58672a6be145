#pragma once

#include "git/IgnoreRules.h"
#include "source/SourceIndex.h"
#include "support/Diff.h"

#include <QMap>

namespace faultline {

/// What mended a bug, leaving out test code.
struct Fix {
    struct File {
        QByteArray before;
        QByteArray after;

        QList<Hunk> hunks() const;
    };

    QMap<QString, File> files;
    /// The project with its source as it was when the bug was there, also where the fix did not touch it. Tests and
    /// files that are newer are as they are now.
    std::shared_ptr<const SourceTree> treeBefore;

    /// A unified diff.
    QString patch() const;
};

/// A Fix::patch without the files that git ignores.
QString withoutIgnoredFiles(const QString& patch, const IgnoreRules& rules, const Task& task);

// Each throws an Error if it finds no change to the project's source.

Fix fixInCommit(const SourceIndex& sources, const QString& revision, const Task& task);
/// A unified diff, which may have been applied already or not.
Fix fixInPatch(const SourceIndex& sources, const QString& path);
/// What differs from the last commit.
Fix fixInWorkingTree(const SourceIndex& sources, const Task& task);
/// What differs on disk from the files as `sources` read them.
Fix fixSinceRead(const SourceIndex& sources, const Task& task);

} // namespace faultline
