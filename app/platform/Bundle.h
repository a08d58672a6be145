#pragma once

#include <QString>

namespace faultline {

/// A file or folder that the relocatable archive brings, by its path from the archive's top folder. Empty if it is not
/// there, as in a build folder or a system's package. It works before the application exists.
QString bundledPath(const QString& path);

} // namespace faultline
