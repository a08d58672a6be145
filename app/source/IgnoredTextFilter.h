#pragma once

#include "git/IgnoreRules.h"
#include "source/SourceIndex.h"

#include <QJsonObject>
#include <QSet>

namespace faultline {

/// Keeps the text of files that git ignores out of whatever is handed on. Such files often hold secrets, and stack
/// traces and messages quote them. The index must outlive it, and any thread may use it.
class IgnoredTextFilter {
public:
    /// Looks at the files that have been read, at `morePaths`, and at those named like ".env".
    IgnoredTextFilter(const SourceIndex& sources, QStringList morePaths, const Task& task);
    /// The same, for work that asks about ignored files elsewhere too. It does not keep the rules.
    IgnoredTextFilter(const SourceIndex& sources, QStringList morePaths, const IgnoreRules& rules, const Task& task);

    bool covers(const QString& path) const { return m_paths.contains(path); }
    /// With a mark in place of each line or string of theirs that the project's other files do not have too.
    QString removedFrom(const QString& text) const;
    /// The same for the prose in JSON. Names and paths stay.
    QJsonObject removedFrom(QJsonObject json) const;

private:
    /// A line or a string, from `start` on.
    struct Piece {
        QString text;
        qsizetype start = 0;
        bool isPartEnough = false;
    };

    void addFile(const QString& path, const QString& text);
    qsizetype lengthOfPieceAt(QStringView text) const;
    bool isElsewhereToo(const QString& piece) const;
    QJsonValue cleaned(const QJsonValue& value, bool isProse) const;

    QSet<QString> m_paths;
    std::vector<const SourceFile*> m_others;
    /// By their first characters.
    QMultiHash<size_t, Piece> m_pieces;
    mutable std::mutex m_mutex;
    mutable QHash<QString, bool> m_isElsewhereToo;
};

} // namespace faultline
