#include "platform/System.h"

#include "support/Tr.h"

#include <QFile>

#include <algorithm>
#include <array>
#include <sys/stat.h>

namespace faultline {

qint64 changeTimeOf(const QString& path)
{
    struct stat status = {};
    ::stat(QFile::encodeName(path).constData(), &status);
    return status.st_ctim.tv_sec * 1000 + status.st_ctim.tv_nsec / 1'000'000;
}

std::optional<quint64> fileNumberOf(const QString& path)
{
    struct stat status = {};
    if (::stat(QFile::encodeName(path).constData(), &status) != 0)
        return std::nullopt;
    return status.st_ino;
}

bool isSystemLibrary(const QString& path)
{
    return path.startsWith("/lib") || path.startsWith("/usr/lib");
}

QString installCommandFor(const QString& packages)
{
    const QString command = "sudo apt install " + packages;
    if (QFile::exists("/etc/debian_version"))
        return command;
    return Tr::tr("install your system's package for it (on Debian: %1)").arg(command);
}

bool hasDisplay()
{
    return std::ranges::any_of(std::array{"DISPLAY", "WAYLAND_DISPLAY", "QT_QPA_PLATFORM"},
                               [](const char* name) { return !qEnvironmentVariableIsEmpty(name); });
}

} // namespace faultline
