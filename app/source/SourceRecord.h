#pragma once

#include "evidence/Evidence.h"
#include "source/SourceIndex.h"

#include <QDateTime>

namespace faultline {

/// Notes which source a run ran. Make one before the run starts.
class SourceRecorder {
public:
    /// `sources` is of the disk. Reads only the files that were edited last, so that it stays cheap in a large project.
    SourceRecorder(const SourceIndex& sources, const Task& task);

    /// Gives the evidence the files that it names, and a warning for those that were edited meanwhile. Files that git
    /// ignores may hold secrets, and are left out. Texts that git does not have are kept in the user's cache.
    void addTo(Evidence& evidence, const Task& task) const;

private:
    const SourceIndex& m_sources;
    QDateTime m_start;
    QHash<QString, QByteArray> m_textsAtStart;
};

/// By the project's paths. Where shards ran different versions of a file, its entry has no lines.
QHash<QString, RanFile> ranFilesIn(const QList<RanFile>& recorded, const SourceIndex& sources);

/// The texts of those files that differ now, as far as git or the user's cache still has them.
QHash<QString, QByteArray> textsThatRan(const QHash<QString, RanFile>& files, const SourceIndex& sources,
                                        const Task& task);

} // namespace faultline
