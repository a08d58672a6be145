#pragma once

#include "bug/Bug.h"
#include "git/IgnoreRules.h"

#include <QCborMap>

namespace faultline {

/// Evidence and source, compressed, as solved bugs and saved investigations hold them.
struct Pack {
    static constexpr qint64 maxBytes = 512 << 20;

    Evidence evidence;
    QHash<QString, QByteArray> texts;

    /// With the source at `paths`, and without the paths of reports or any text of files that git ignores.
    /// Throws an Error past `maxBytes`.
    static QCborMap write(Evidence evidence, const SourceIndex& sources, const QStringList& paths,
                          const IgnoreRules& rules, const Task& task);
    /// The map may come from anyone. Throws an Error if it is damaged or too large.
    static Pack read(const QCborMap& map);
    /// The same for the source alone.
    static QHash<QString, QByteArray> textsIn(const QCborMap& map);
};

/// Without the folders of this machine: the project's, the reports' and the user's home.
QString withoutLocalPaths(QString text, const Evidence& evidence, const QString& projectFolder);

} // namespace faultline
