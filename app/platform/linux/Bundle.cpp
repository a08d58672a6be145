#include "platform/Bundle.h"

#include <QFileInfo>

namespace faultline {

QString bundledPath(const QString& path)
{
    const QString program = QFileInfo("/proc/self/exe").canonicalFilePath();
    return QFileInfo(QFileInfo(program).path() + "/../" + path).canonicalFilePath();
}

} // namespace faultline
