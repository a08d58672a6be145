#include "Appearance.h"
#include "harness/Driver.h"
#include "support/Application.h"
#include "theme/Colours.h"

#include <QAccessible>
#include <QTest>

#include <cmath>

using namespace faultline;

namespace {

constexpr int pageCount = 7;

/// Relative luminance, which people with any kind of colour blindness can still order.
double luminanceOf(const QColor& colour)
{
    return 0.2126 * std::pow(colour.redF(), 2.2) + 0.7152 * std::pow(colour.greenF(), 2.2) +
           0.0722 * std::pow(colour.blueF(), 2.2);
}

} // namespace

class AccessTest : public QObject {
    Q_OBJECT

private Q_SLOTS:
    void tabReachesNamedControlsAndComesRound()
    {
        const Sandbox box;
        Driver app;
        QVERIFY(app.import(box.copyExampleWithMemory()));
        QStringList unnamed;
        for (int page = 0; page < pageCount; ++page) {
            app.press(Qt::Key(Qt::Key_1 + page), Qt::ControlModifier);
            QTest::qWait(200);
            QList<QWidget*> visited;
            while (!visited.contains(app.window.focusWidget())) {
                visited << app.window.focusWidget();
                if (QAccessible::queryAccessibleInterface(visited.last())->text(QAccessible::Name).isEmpty())
                    unnamed << QString("%1: %2 %3")
                                   .arg(page)
                                   .arg(visited.last()->metaObject()->className(), visited.last()->objectName());
                // Text keeps the focus while Tab goes through its links.
                for (int link = 0; link < 50 && app.window.focusWidget() == visited.last(); ++link)
                    app.press(Qt::Key_Tab);
            }
            QVERIFY2(visited.size() > 1 && app.window.focusWidget() != visited.last(),
                     qPrintable("Tab is trapped in " + visited.last()->objectName()));
            if (page == 1) {
                const auto placeOf = [&](const char* name) {
                    return (visited.indexOf(app.find(name)) - visited.indexOf(app.find("failureList")) +
                            visited.size()) %
                           visited.size();
                };
                QVERIFY(placeOf("suspectList") < placeOf("detailTabs"));
                QVERIFY(placeOf("detailTabs") < placeOf("notThis"));
            }
        }
        QCOMPARE(unnamed.join(", "), "");
    }

    void heatIsOrderedByBrightnessAlone()
    {
        const Sandbox box;
        const Driver app;
        for (const char* theme : {"theme2", "theme1"}) {
            app.trigger(theme);
            for (int step = 0; step < 10; ++step) {
                const double rise =
                    luminanceOf(colours::heat((step + 1) / 10.0)) - luminanceOf(colours::heat(step / 10.0));
                QVERIFY((colours::isDark() ? rise : -rise) > 0.005);
            }
        }
    }

    void everyLanguageFitsASmallScreen_data()
    {
        QTest::addColumn<QString>("code");
        QTest::addColumn<QString>("word");
        QTest::newRow("German") << "de"
                                << "Verdächtig";
        QTest::newRow("Chinese") << "zh_CN"
                                 << "可疑";
        QTest::newRow("English") << "en"
                                 << "Suspect";
    }

    void everyLanguageFitsASmallScreen()
    {
        QFETCH(const QString, code);
        QFETCH(const QString, word);
        const Sandbox box;
        Driver().trigger("language-" + code);
        installLanguage(chosenLanguage());
        Driver app;
        QVERIFY(app.import(box.copyExampleWithMemory()));
        VERIFY_CONTAINS(app.find("suspectList")->accessibleName(), word);
        for (int page = 0; page < pageCount; ++page) {
            app.press(Qt::Key(Qt::Key_1 + page), Qt::ControlModifier);
            QTest::qWait(100);
            QCOMPARE(app.window.size(), QSize(1280, 800));
        }
        app.press(Qt::Key_F11);
        QTest::qWait(100);
        const QSize presented = app.window.size();
        app.press(Qt::Key_F11);
        QCOMPARE(presented, QSize(1280, 800));
    }
};

JOURNEY_MAIN(AccessTest)
#include "tst_access.moc"
