#pragma once

#include <QString>

namespace faultline {

/// Writes the bundled example into the user's data folder, and returns where. Files that are there are kept.
QString unpackExample();

} // namespace faultline
