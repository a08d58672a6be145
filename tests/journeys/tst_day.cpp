#include "harness/Driver.h"
#include "source/SourceView.h"

#include <QDialog>
#include <QSettings>
#include <QTest>

using namespace faultline;

class DayTest : public QObject {
    Q_OBJECT

private Q_SLOTS:
    void ranksGroupsApartMergesAndSetsAside()
    {
        const Sandbox box;
        Driver app;
        QVERIFY(app.import(box.copyMarks()));
        QCOMPARE(app.rowsOf("failureList", ItemList::TagRole), QStringList({"group 1", "group 2"}));
        app.pick("groupChoice", 2);
        QVERIFY(app.settle());
        QCOMPARE(app.rowsOf("failureList"), QStringList{"test_just_a_b"});
        QCOMPARE(app.rowsOf("suspectList").first(), "letter");
        QCOMPARE(app.place(), "marks.py:17");

        app.pick("groupChoice", 0);
        QVERIFY(app.settle());
        QTest::keyClick(app.find("failureList"), Qt::Key_A, Qt::ControlModifier);
        QVERIFY(!app.find<QAction>("setAside")->isEnabled());
        app.trigger("gatherTests");
        QVERIFY(app.settle());
        QCOMPARE(app.rowsOf("failureList", ItemList::TagRole), QStringList(2));

        app.clickRow("failureList", 1);
        app.trigger("setAside");
        QVERIFY(app.settle());
        QCOMPARE(app.rowsOf("failureList", ItemList::TagRole).last(), "aside");
        QCOMPARE(app.rowsOf("suspectList").indexOf("letter"), 2);
        app.press(Qt::Key_Z, Qt::ControlModifier);
        app.press(Qt::Key_Z, Qt::ControlModifier);
        QVERIFY(app.settle());
        QCOMPARE(app.rowsOf("failureList", ItemList::TagRole), QStringList({"group 1", "group 2"}));
    }

    void rulesOutUndoesAndKeepsNotes()
    {
        const Sandbox box;
        QStringList ruledOut;
        {
            Driver app;
            QVERIFY(app.import(box.copyExample()));
            const QStringList original = app.rowsOf("suspectList");
            app.press(Qt::Key_D, Qt::ControlModifier);
            QVERIFY(app.settle());
            QCOMPARE(app.rowsOf("suspectList").first(), original[1]);
            QCOMPARE(app.rowsOf("suspectList", ItemList::TagRole).count("ruled out"), 1);
            app.press(Qt::Key_Z, Qt::ControlModifier);
            QVERIFY(app.settle());
            QCOMPARE(app.rowsOf("suspectList"), original);

            app.clickRow("suspectList", 0);
            app.trigger("not-file");
            QVERIFY(app.settle());
            QVERIFY(!app.place().startsWith("lending/fines.py"));
            ruledOut = app.rowsOf("suspectList");
            app.press(Qt::Key_M, Qt::ControlModifier);
            app.type("lineNote", "<b>odd</b>");
            app.type("notes", "Not the fines.");
        }
        Driver app;
        QTRY_COMPARE(app.rowsOf("recentList").size(), 1);
        app.clickRow("recentList", 0);
        QVERIFY(app.settle());
        QCOMPARE(app.rowsOf("suspectList"), ruledOut);
        QCOMPARE(app.textOf("notes"), "Not the fines.");
        QCOMPARE(app.textOf("lineNote"), "<b>odd</b>");
    }

    void showsATestsLinesAndItsNearestPassingTest()
    {
        const Sandbox box;
        Driver app;
        QVERIFY(app.import(box.copyMarks()));
        app.clickRow("failureList", 1);
        QTRY_COMPARE(app.rowsOf("testMethods"), QStringList({"letter", "report"}));
        VERIFY_CONTAINS(app.textOf("failureDetails"), "Di: B");
        app.clickRow("testMethods", 0);
        const auto* source = app.sourceView();
        QCOMPARE(source->stateOf(13), LineMark::ChosenTest);
        QCOMPARE(source->stateOf(9), LineMark::NotRun);
        QTest::keyClick(app.find("compareTests"), Qt::Key_Space);
        QTRY_COMPARE(app.rowsOf("testMethods"), QStringList{"letter"});
        VERIFY_CONTAINS(app.textOf("testTitle"), "test_top_marks");
        QCOMPARE(source->stateOf(13), LineMark::Cleared);
        QCOMPARE(source->stateOf(15), LineMark::ChosenTest);
    }

    void staysWhereTheUserWentBeforeTheTestWasFound()
    {
        const Sandbox box;
        Driver app;
        QVERIFY(app.import(box.copyMarks()));
        app.clickRow("failureList", 1);
        app.window.session().document.selection().goTo({"marks.py", 8});
        QTRY_VERIFY(!app.rowsOf("testMethods").isEmpty());
        QTest::qWait(200);
        QCOMPARE(app.place(), "marks.py:8");
    }

    void goesToSymbolsCallsAndText()
    {
        const Sandbox box;
        Driver app;
        QVERIFY(app.import(box.copyMarks()));
        app.press(Qt::Key_P, Qt::ControlModifier);
        app.type("pickerText", "LETT");
        QTRY_COMPARE(app.rowsOf("pickerList"), QStringList{"letter"});
        QTest::keyClick(app.find("pickerText"), Qt::Key_Return);
        QCOMPARE(app.place(), "marks.py:12");

        app.press(Qt::Key_F7);
        QTRY_VERIFY(app.rowsOf("callers").contains("report"));
        app.clickRow("callers", int(app.rowsOf("callers").indexOf("report")));
        QCOMPARE(app.place(), "marks.py:23");
        QTRY_COMPARE(app.rowsOf("callees"), QStringList({"letter", "average"}));
        app.press(Qt::Key_Left, Qt::AltModifier);
        QCOMPARE(app.place(), "marks.py:12");

        app.press(Qt::Key_F3);
        app.type("findText", "TOTAL");
        QCOMPARE(app.place(), "marks.py:8");
        app.click("findNext");
        QCOMPARE(app.place(), "marks.py:9");
        app.type("findText", "absent");
        QCOMPARE(app.textOf("findStatus"), "Not found");

        QTRY_VERIFY(!app.window.findChild<QDialog*>());
        app.press(Qt::Key_P, Qt::ControlModifier | Qt::ShiftModifier);
        app.type("pickerText", "insig");
        QTest::keyClick(app.find("pickerText"), Qt::Key_Return);
        QVERIFY(app.find("chartList")->isVisible());
    }

    void opensTheEditorAtTheLine()
    {
        const Sandbox box;
        const QString script = box.write("editor.sh", "printf '%s|' \"$@\" > \"$0.part\"; mv \"$0.part\" \"$0.out\"");
        QSettings().setValue("editor1/command", "sh " + script + " +%l %f");
        Driver app;
        QVERIFY(app.import(box.copyExample("my $(project)")));
        app.press(Qt::Key_E, Qt::ControlModifier);
        QTRY_VERIFY(QFileInfo::exists(script + ".out"));
        QCOMPARE(readFile(script + ".out"),
                 ('+' + app.place().section(':', 1) + '|' + box.path("my $(project)/lending/fines.py|")).toUtf8());
        QSettings().setValue("editor1/command", box.path("absent"));
        app.press(Qt::Key_E, Qt::ControlModifier);
        VERIFY_CONTAINS(app.textOf("bannerText"), "could not be started");
    }

    void noticesNewReportsAndTellsWhatChanged()
    {
        const Sandbox box;
        box.write("p/shop.py", "def total():\n    return 1\n");
        box.write("p/junit.xml", junit({"T#old!no", "T#fresh"}));
        Driver app;
        QVERIFY(app.import(box.path("p")));
        // Lets the watcher take its first look.
        QTest::qWait(1500);
        box.write("p/junit.xml", junit({"T#old", "T#fresh!broken"}));
        QTRY_COMPARE_WITH_TIMEOUT(app.textOf("bannerText"), "There are new reports on disk.", 20000);
        app.click("bannerAction");
        QTRY_COMPARE(app.textOf("bannerText"), "Since the last run: 1 newly failing, 1 mended, 0 still failing.");
        QCOMPARE(app.rowsOf("failureList"), QStringList{"fresh"});
        app.click("bannerAction");
        VERIFY_CONTAINS(app.textOf("runChanges"), "Mended\nT.old");
    }
};

JOURNEY_MAIN(DayTest)
#include "tst_day.moc"
