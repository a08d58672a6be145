#pragma once

#include <QString>

namespace faultline {

/// Names the application and installs its translations. Call once the QCoreApplication exists.
void setUpApplication();

/// Where the user's investigations are kept.
QString dataFolder();

} // namespace faultline
