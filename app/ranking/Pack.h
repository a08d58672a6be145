#pragma once

#include "ranking/Bug.h"

#include <QCborMap>

namespace faultline {

/// Evidence and source, compressed, as solved bugs and saved investigations hold them.
struct Pack {
    static constexpr qint64 maxBytes = 512 << 20;

    Evidence evidence;
    QHash<QString, QByteArray> texts;

    /// With the source files that have been read, and without the paths of reports. Throws an Error past `maxBytes`.
    static QCborMap write(Evidence evidence, const SourceIndex& sources);
    /// The map may come from anyone. Throws an Error if it is damaged or too large.
    static Pack read(const QCborMap& map);
};

} // namespace faultline
