#pragma once

namespace faultline {

/// Names the application and installs its translations. Call once the QCoreApplication exists.
void setUpApplication();

} // namespace faultline
