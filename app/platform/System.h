#pragma once

#include <QString>

#include <optional>

namespace faultline {

/// When the file was last written or put in place, in milliseconds since 1970; 0 if there is none. Unlike its time of
/// modification, no program can set that back.
qint64 changeTimeOf(const QString& path);
/// The file system's number for a file or folder. It survives a rename, but is used again after a deletion.
std::optional<quint64> fileNumberOf(const QString& path);

/// Whether a loaded program or library belongs to the system, and so to no project.
bool isSystemLibrary(const QString& path);
/// The command that the user would type to install these packages, which go by Debian's names.
QString installCommandFor(const QString& packages);

/// Whether a window can be opened.
bool hasDisplay();

} // namespace faultline
