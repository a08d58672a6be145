#include "session/Session.h"

#include "platform/Caches.h"

#include <QThreadPool>

namespace faultline {

Session::Session()
{
    QObject::connect(&autosaver, &Autosaver::failed, &status, &WorkStatus::failed);
    QObject::connect(&memory, &MemoryDocument::failed, &status, &WorkStatus::failed);
    QThreadPool::globalInstance()->start(pruneCaches);
}

} // namespace faultline
