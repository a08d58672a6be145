#pragma once

#include <QString>

namespace faultline {

/// Holds a folder for each saved file that has been opened, which stands in for its project.
QString receivedFolder();
/// Whether a project's folder is such a stand-in.
bool isReceived(const QString& projectFolder);

} // namespace faultline
