#pragma once

#include <QString>

namespace faultline {

/// Names the application and installs its translations. Call once the QCoreApplication exists.
void setUpApplication();

/// Where the user's investigations are kept.
QString dataFolder();
/// For what can be made again.
QString cacheFolder();

} // namespace faultline
