#pragma once

#include <QString>

namespace faultline {

/// The project's own folder in the cache, which stays for as long as the project does.
QString makeCacheOfProject(const QString& projectFolder);
/// The same for reading, so it may not exist.
QString cacheOfProject(const QString& projectFolder);

/// Removes the caches of projects that are gone, and what runs that never ended have left.
void pruneCaches();

} // namespace faultline
