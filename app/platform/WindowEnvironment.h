#pragma once

#include <QByteArray>
#include <QMap>

namespace faultline {

/// Holds the environment variables with which Qt finds a display, fonts and keyboard data. Make it before the
/// QApplication, and destroy it before any program is started: the user's tests must get the user's own variables.
class WindowEnvironment {
public:
    WindowEnvironment();
    ~WindowEnvironment();
    Q_DISABLE_COPY_MOVE(WindowEnvironment)

private:
    /// A null value removes the variable.
    void replace(const char* name, const QByteArray& value);
    void fallBackOnBundle(const char* name, const QString& systemPath, const QString& bundled);

    QMap<QByteArray, QByteArray> m_originals;
};

} // namespace faultline
