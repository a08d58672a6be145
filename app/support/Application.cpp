#include "support/Application.h"

#include <QCoreApplication>
#include <QLocale>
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

} // namespace faultline
