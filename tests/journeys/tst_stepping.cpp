#include "harness/Driver.h"

#include <QPlainTextEdit>
#include <QTest>

using namespace faultline;

class SteppingTest : public QObject {
    Q_OBJECT

private Q_SLOTS:
    void stepsOneStageAtATime()
    {
        const Sandbox box;
        Driver app;
        QVERIFY(app.import(box.copyExample()));
        QVERIFY(!app.find("runOneStage")->isVisible() && !app.find("runAllStages")->isVisible());
        for (const int done : {1, 2, 3}) {
            if (done == 1)
                app.press(Qt::Key_F10);
            else
                app.click(done == 2 ? "runOneStage" : "runAllStages");
            QVERIFY(app.settle());
            for (const int stage : {1, 2, 3})
                QCOMPARE(app.textOf(QString("stage%1").arg(stage)).contains("Waiting"), stage > done);
        }
    }

    void editsBothStagesRestartsAndReopens()
    {
        const Sandbox box;
        QStringList edited;
        QString place;
        {
            Driver app;
            QVERIFY(app.import(box.copyExample()));
            const QStringList original = app.rowsOf("suspectList");
            app.click("stage1");
            QTest::keyClick(app.find("reviewText"), Qt::Key_End, Qt::ControlModifier);
            QTest::keyClicks(app.find("reviewText"), " I doubt is_open.");
            VERIFY_CONTAINS(app.textOf("stage2"), "Waiting");
            VERIFY_CONTAINS(app.textOf("staleNotice"), "Out of date");
            QCOMPARE(app.rowsOf("suspectList"), original);
            app.press(Qt::Key_F5);
            QVERIFY(app.settle());
            QVERIFY(app.rowsOf("suspectList").indexOf("OpeningDays.is_open") < original.indexOf("OpeningDays.is_open"));

            app.click("stage2");
            app.clickRow("condensationTree", int(app.rowsOf("condensationTree").indexOf("fines")));
            QTest::keyClick(app.find("condensationTree"), Qt::Key_Space);
            VERIFY_CONTAINS(app.textOf("stage3"), "Waiting");
            app.click("runAllStages");
            QVERIFY(app.settle());
            edited = app.rowsOf("suspectList");
            QVERIFY(edited.indexOf("fine_for") > 5);
            app.clickRow("suspectList", 2);
            place = app.place();
        }
        box.write("lending/lending/fines.py", "# rewritten\n");

        Driver app;
        QTRY_COMPARE(app.rowsOf("recentList"), QStringList{"lending · test_children_owe_half"});
        app.clickRow("recentList", 0);
        QVERIFY(app.settle());
        QCOMPARE(app.rowsOf("suspectList"), edited);
        QTRY_COMPARE(app.place(), place);
        VERIFY_CONTAINS(app.textOf("bannerText"), "has changed since this investigation was saved: lending/fines.py");
        app.click("stage1");
        VERIFY_CONTAINS(app.textOf("reviewText"), "I doubt is_open.");
        app.click("revertReview");
        app.click("stage2");
        app.click("revertCondensation");
        app.click("runAllStages");
        QVERIFY(app.settle());
        QCOMPARE(app.rowsOf("suspectList").first(), "fine_for");
    }
};

JOURNEY_MAIN(SteppingTest)
#include "tst_stepping.moc"
