#include "support/Application.h"

#include "support/Folders.h"
#include "support/Text.h"

#include <QCoreApplication>
#include <QFileInfo>
#include <QLibraryInfo>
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
    // A qt.conf comes with a Qt of our own, which the plug-ins in QT_PLUGIN_PATH do not fit.
    if (QFileInfo::exists(QCoreApplication::applicationDirPath() + "/qt.conf"))
        QCoreApplication::setLibraryPaths({QLibraryInfo::path(QLibraryInfo::PluginsPath)});
    installLanguage({});
}

void installLanguage(const QString& code)
{
    qDeleteAll(QCoreApplication::instance()->findChildren<QTranslator*>(Qt::FindDirectChildrenOnly));
    QLocale::setDefault(code.isEmpty() ? QLocale::system() : QLocale(code));
    const auto install = [](const QLocale& locale, const char* name, const QString& folder) {
        auto* translator = new QTranslator(QCoreApplication::instance());
        if (translator->load(locale, name, "_", folder))
            QCoreApplication::installTranslator(translator);
    };
    // English comes first and always: it supplies the plural forms of the source texts.
    install(QLocale::English, "faultline", ":/translations");
    install({}, "faultline", ":/translations");
    install({}, "qtbase", QLibraryInfo::path(QLibraryInfo::TranslationsPath));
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
