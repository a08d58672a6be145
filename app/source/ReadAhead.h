#pragma once

#include "source/SourceIndex.h"

#include <QThreadPool>

namespace faultline {

/// Parses files on a spare core for as long as it lives, in case they are needed. No result depends on how far it gets.
class ReadAhead {
public:
    explicit ReadAhead(const SourceIndex& sources);
    ~ReadAhead();

    /// With paths as reports spell them.
    void offer(const QStringList& paths);

private:
    const SourceIndex& m_sources;
    const Task m_task;
    QThreadPool m_pool;
};

} // namespace faultline
