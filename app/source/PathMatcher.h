#pragma once

#include "source/PathMap.h"

#include <QHash>
#include <QStringList>

namespace faultline {

/// Finds the project's file for a path from the machine that ran the tests, by the longest run of trailing parts.
class PathMatcher {
public:
    struct Match {
        /// One file, none, or the several that fit equally well.
        QStringList files;
        int sharedParts = 0;
        /// One of the two paths is all used up, so nothing in it speaks against the match.
        bool isComplete = false;

        /// A mapped prefix leads to it.
        bool isMapped = false;

        QString file() const { return files.size() == 1 ? files.first() : QString(); }
    };

    PathMatcher(QString root, const QStringList& files, PathMap prefixes = {});

    /// A relative path is first tried from `package`, a folder of the project, whose files also win a tie.
    Match match(const QString& reportedPath, const QString& package = {}) const;

private:
    bool contains(const QString& file) const;

    QString m_root;
    PathMap m_prefixes;
    /// By file name in lower case.
    QHash<QString, QStringList> m_files;
};

} // namespace faultline
