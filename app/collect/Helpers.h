#pragma once

#include <QString>

namespace faultline {

/// Unpacks a folder of resources/collectors into the cache, and gives its path, which changes whenever those files do.
QString helpersFor(const QString& language);

} // namespace faultline
