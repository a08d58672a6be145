#include "Appearance.h"

#include "common/Banner.h"
#include "support/Tr.h"
#include "theme/Theme.h"

#include <QActionGroup>
#include <QApplication>
#include <QMenu>

#include <QSettings>

namespace faultline {

namespace {

Theme chosenTheme()
{
    return Theme(std::clamp(QSettings().value("window/theme").toInt(), 0, int(Theme::Dark)));
}

void addLanguages(QMenu* menu, Banner* banner)
{
    auto* group = new QActionGroup(menu);
    // Each in its own language, with the word that it was translated by a model.
    const std::pair<QString, QString> languages[] = {{"", Tr::tr("As the &System")},
                                                     {"en", "English"},
                                                     {"de", "Deutsch (von einem Modell übersetzt)"},
                                                     {"zh_CN", "简体中文（由模型翻译）"}};
    for (const auto& [code, name] : languages) {
        QAction* action = group->addAction(menu->addAction(name, banner, [banner, code = code] {
            QSettings().setValue("window/language", code);
            banner->tell(Banner::Notice,
                         Tr::tr("The language changes when Faultline starts again. Your investigation is saved."),
                         Tr::tr("Restart"), [banner] {
                             banner->window()->close();
                             QApplication::exit(restartStatus);
                         });
        }));
        action->setObjectName("language-" + code);
        action->setCheckable(true);
        action->setChecked(code == chosenLanguage());
    }
}

} // namespace

QString chosenLanguage()
{
    return QSettings().value("window/language").toString();
}

void applyChosenTheme()
{
    applyTheme(chosenTheme());
}

void addAppearanceActions(QMenu* menu, Banner* banner)
{
    auto* themes = new QActionGroup(menu);
    const QString names[] = {Tr::tr("S&ystem Colours"), Tr::tr("&Light"), Tr::tr("&Dark")};
    for (const Theme theme : {Theme::System, Theme::Light, Theme::Dark}) {
        QAction* action = themes->addAction(menu->addAction(names[int(theme)], menu, [theme] {
            QSettings().setValue("window/theme", int(theme));
            applyTheme(theme);
            applyStyleSheet();
        }));
        action->setObjectName(QString("theme%1").arg(int(theme)));
        action->setCheckable(true);
        action->setChecked(theme == chosenTheme());
    }
    menu->addSeparator();
    QAction* present = menu->addAction(Tr::tr("&Presentation Mode"), Qt::Key_F11, menu, &setPresenting);
    present->setObjectName("presentation");
    present->setCheckable(true);
    addLanguages(menu->addMenu(Tr::tr("Lan&guage")), banner);
}

} // namespace faultline
