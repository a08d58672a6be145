#pragma once

#include <QString>

namespace faultline {

/// Removes a file, a link or a whole folder, even one whose permissions forbid it. It follows no link.
void removeTree(const QString& path);

} // namespace faultline
