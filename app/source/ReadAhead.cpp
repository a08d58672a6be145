#include "source/ReadAhead.h"

namespace faultline {

ReadAhead::ReadAhead(const SourceIndex& sources) : m_sources(sources)
{
    m_pool.setMaxThreadCount(1);
}

ReadAhead::~ReadAhead()
{
    m_task.cancel();
}

void ReadAhead::offer(const QStringList& paths)
{
    if (paths.isEmpty() || !hasSpareCore())
        return;
    m_pool.start([this, paths] {
        try {
            for (const QString& path : paths) {
                if (m_task.isCancelled())
                    return;
                if (const QString file = m_sources.matcher().match(path).file(); !file.isEmpty())
                    m_sources.prepare(file);
            }
        } catch (const std::bad_alloc&) {
            // Whoever needs the file will meet this too, and can say so.
        }
    });
}

} // namespace faultline
