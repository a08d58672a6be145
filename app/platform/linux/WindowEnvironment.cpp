#include "platform/WindowEnvironment.h"

#include "platform/Bundle.h"
#include "platform/System.h"

#include <QFile>

namespace faultline {
namespace {

void setOrRemoveVariable(const char* name, const QByteArray& value)
{
    if (value.isNull())
        qunsetenv(name);
    else
        qputenv(name, value);
}

} // namespace

WindowEnvironment::WindowEnvironment()
{
    // Without a display Qt aborts, yet --help and --screenshot need none. And Qt 6.4 tries X11 even if there is none.
    if (!hasDisplay())
        replace("QT_QPA_PLATFORM", "offscreen");
    else if (qEnvironmentVariableIsEmpty("QT_QPA_PLATFORM") && qEnvironmentVariableIsEmpty("DISPLAY"))
        replace("QT_QPA_PLATFORM", "wayland");

    // These lead to the plug-ins of another Qt.
    if (!bundledPath("bin/qt.conf").isEmpty()) {
        replace("QT_PLUGIN_PATH", {});
        replace("QT_QPA_PLATFORM_PLUGIN_PATH", {});
    }
    if (qEnvironmentVariableIsEmpty("FONTCONFIG_PATH"))
        fallBackOnBundle("FONTCONFIG_FILE", "/etc/fonts/fonts.conf", "share/faultline/fonts.conf");
    fallBackOnBundle("XKB_CONFIG_ROOT", "/usr/share/X11/xkb", "share/faultline/xkb");
}

WindowEnvironment::~WindowEnvironment()
{
    for (const auto& [name, value] : m_originals.asKeyValueRange())
        setOrRemoveVariable(name.constData(), value);
}

void WindowEnvironment::replace(const char* name, const QByteArray& value)
{
    m_originals.insert(name, qgetenv(name));
    setOrRemoveVariable(name, value);
}

void WindowEnvironment::fallBackOnBundle(const char* name, const QString& systemPath, const QString& bundled)
{
    const QString path = bundledPath(bundled);
    if (!path.isEmpty() && qEnvironmentVariableIsEmpty(name) && !QFile::exists(systemPath))
        replace(name, QFile::encodeName(path));
}

} // namespace faultline
