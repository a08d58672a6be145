#include "support/Application.h"

#include "support/Folders.h"
#include "support/Text.h"

#include <QCoreApplication>
#include <QFileInfo>
#include <QLocale>
#include <QRegularExpression>
#include <QStandardPaths>
#include <QTranslator>

namespace faultline {

void setUpApplication()
{
    QCoreApplication::setOrganizationName("faultline");
    QCoreApplication::setApplicationName("faultline");
    QCoreApplication::setApplicationVersion(FAULTLINE_VERSION);
    // English comes first and always: it supplies the plural forms of the source texts.
    for (const QLocale& locale : {QLocale(QLocale::English), QLocale()}) {
        auto* translator = new QTranslator(QCoreApplication::instance());
        if (translator->load(locale, "faultline", "_", ":/translations"))
            QCoreApplication::installTranslator(translator);
    }
}

QString dataFolder()
{
    return QStandardPaths::writableLocation(QStandardPaths::GenericDataLocation) + "/faultline";
}

QString cacheFolder()
{
    return QStandardPaths::writableLocation(QStandardPaths::GenericCacheLocation) + "/faultline";
}

QString idOfProject(const QString& projectFolder)
{
    static const QRegularExpression unsafe("[^A-Za-z0-9]");
    const QString path = QFileInfo(projectFolder).canonicalFilePath();
    return fileNameOf(path).left(24).remove(unsafe) + '-' + fingerprintOf(path.toUtf8());
}

} // namespace faultline
