#include "harness/Driver.h"
#include "heatmap/Treemap.h"
#include "source/SourceView.h"
#include "theme/Colours.h"

#include <QAction>
#include <QApplication>
#include <QClipboard>
#include <QTest>

using namespace faultline;

class TriageTest : public QObject {
    Q_OBJECT

private Q_SLOTS:
    void walksSuspectsAndRetraces()
    {
        const Sandbox box;
        Driver app;
        QVERIFY(app.import(box.copyExample()));
        const QString first = app.place();
        const QStringList places = app.rowsOf("suspectList", ItemList::DetailRole);
        app.press(Qt::Key_F8);
        QCOMPARE(app.place(), "lending/" + places[1]);
        VERIFY_CONTAINS(app.textOf("reasons"), app.rowsOf("suspectList")[1]);
        app.clickRow("suspectList", 3);
        QCOMPARE(app.place(), "lending/" + places[3]);
        app.press(Qt::Key_Return);
        QCOMPARE(app.window.focusWidget()->objectName(), "sourceEditor");
        app.press(Qt::Key_Left, Qt::AltModifier);
        app.press(Qt::Key_Left, Qt::AltModifier);
        QCOMPARE(app.place(), first);
        app.press(Qt::Key_Right, Qt::AltModifier);
        QCOMPARE(app.place(), "lending/" + places[1]);
    }

    void filtersAndChangesLevelAndFormula()
    {
        const Sandbox box;
        Driver app;
        QVERIFY(app.import(box.copyExample()));
        app.pick("engineChoice", 3);
        QVERIFY(app.settle());
        VERIFY_CONTAINS(app.textOf("stage2"), "Skipped");
        QCOMPARE(app.rowsOf("suspectList", ItemList::ScoreRole).first(), "4.000");
        app.pick("levelChoice", int(Level::Line));
        QCOMPARE(app.rowsOf("suspectList", ItemList::RankRole).mid(0, 2), QStringList({"=1", "=1"}));
        QCOMPARE(app.place(), "lending/fines.py:21");
        app.press(Qt::Key_F, Qt::ControlModifier);
        QTest::keyClicks(app.window.focusWidget(), "DAILY fines");
        QCOMPARE(app.rowsOf("suspectList").first(), "return 100 if item.kind is Kind.FILM else 20");
        app.press(Qt::Key_Down);
        QCOMPARE(app.place(), "lending/fines.py:11");
        QTest::keyClick(app.find("suspectList"), Qt::Key_C, Qt::ControlModifier);
        VERIFY_CONTAINS(QApplication::clipboard()->text(), "fines.py:11");
    }

    void goesFromALineToItsTestsAndTheirFrames()
    {
        const Sandbox box;
        Driver app;
        QVERIFY(app.import(box.copyExample()));
        app.press(Qt::Key_Return);
        app.press(Qt::Key_Home, Qt::ControlModifier);
        app.press(Qt::Key_Down);
        QTRY_COMPARE(app.textOf("lineRuns"), "No data");
        QCOMPARE(app.window.findChild<SourceView*>()->stateOf(2), LineMark::NoData);
        for (int line = 2; line < 21; ++line)
            app.press(Qt::Key_Down);
        QTRY_COMPARE(app.textOf("lineRuns"), "Run by both failing tests and 1 of 13 passing");
        QCOMPARE(app.rowsOf("lineTests", Qt::AccessibleDescriptionRole), QStringList({"failed", "failed", "passed"}));
        app.clickRow("lineTests", 2);
        QTRY_COMPARE(app.textOf("sourcePath"), "tests/test_desk.py");
        VERIFY_CONTAINS(app.textOf("failureDetails"), "test_never_more_than_the_price");

        app.clickRow("failureList", 0);
        QTRY_COMPARE(app.place(), "tests/test_desk.py:63");
        VERIFY_CONTAINS(app.textOf("failureDetails"), "1000");
        app.clickLink("failureDetails", "borrow_and_return");
        QCOMPARE(app.place(), "tests/test_desk.py:10");
    }

    void zoomsTheHeatmapDownToALine()
    {
        const Sandbox box;
        Driver app;
        QVERIFY(app.import(box.copyExample()));
        app.press(Qt::Key_3, Qt::ControlModifier);
        auto* map = app.find<Treemap>("treemap");
        QTRY_VERIFY(!map->areaOf("fine_for").isNull());
        const auto colourOf = [&](const QString& name) {
            return map->grab().toImage().pixelColor(map->areaOf(name).bottomRight().toPoint() - QPoint(8, 8));
        };
        QCOMPARE(colourOf("fine_for"), colours::heat(1));
        app.pick("colouringChoice", Treemap::ByCoverage);
        QCOMPARE(colourOf("fine_for"), colours::coverage(1));
        app.find<QAction>("theme2")->trigger();
        QVERIFY(colours::isDark());
        QTRY_COMPARE(colourOf("fine_for"), colours::coverage(1));

        map->setFocus();
        app.press(Qt::Key_Right);
        app.press(Qt::Key_Return);
        QCOMPARE(map->trail().back()->name, "desk.py");
        app.press(Qt::Key_Backspace);
        QTest::mouseClick(map, Qt::LeftButton, {}, map->areaOf("daily_rate").center().toPoint());
        QCOMPARE(app.place(), "lending/fines.py:11");
    }
};

JOURNEY_MAIN(TriageTest)
#include "tst_triage.moc"
