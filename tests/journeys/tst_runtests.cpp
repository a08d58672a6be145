#include "harness/Driver.h"
#include "harness/Projects.h"

#include <QComboBox>
#include <QDialog>

using namespace faultline;

namespace {

constexpr int patience = 60000;

} // namespace

class RuntestsTest : public QObject {
    Q_OBJECT

private Q_SLOTS:
    void runsRanksAndShowsTheFix()
    {
        const Sandbox box;
        copyProject(box, "resources/examples/lending");
        QVERIFY(box.shell("/usr/bin/python3 -m venv --without-pip --system-site-packages p/.venv"));
        Driver app;
        app.click("welcomeRun");
        app.type("runFolder", box.path("p"));
        QTRY_COMPARE(app.textOf("runCommand"), ".venv/bin/python -m pytest");
        app.click("confirmRun");
        QTRY_COMPARE_WITH_TIMEOUT(app.rowsOf("suspectList").value(0), "fine_for", patience);
        app.press(Qt::Key_L, Qt::ControlModifier);
        VERIFY_CONTAINS(app.textOf("runLog"), "2 failed, 13 passed");

        app.press(Qt::Key_R, Qt::ControlModifier | Qt::ShiftModifier);
        QTRY_VERIFY_WITH_TIMEOUT(app.textOf("bannerText").startsWith("Still failing: "), patience);
        box.write("p/tests/test_desk.py",
                  "def test_children_owe_half(): pass\ndef test_return_in_the_second_week(): pass\n");
        app.press(Qt::Key_R, Qt::ControlModifier | Qt::ShiftModifier);
        QTRY_COMPARE_WITH_TIMEOUT(app.textOf("bannerText"), "Both tests that failed now pass.", patience);
        QCOMPARE(app.rowsOf("suspectList").value(0), "fine_for");
    }

    void asksBeforeItDownloads()
    {
        const Sandbox box;
        box.write("p/test_a.py", "import unittest\n");
        QVERIFY(box.shell("/usr/bin/python3 -m venv --without-pip p/.venv"));
        Driver app;
        app.drop({box.path("p")});
        app.click("runInstead");
        QTRY_VERIFY(app.find("confirmRun")->isEnabled());
        app.click("confirmRun");
        QTRY_COMPARE_WITH_TIMEOUT(app.textOf("bannerAction"), "Download and Run", patience);
        QVERIFY(!app.textOf("runLog").contains("pip"));
    }

    void ranksWhileTestsRunAndKeepsThatOnCancel()
    {
        const Sandbox box;
        box.write("p/a.c", "int f() {\n  return 1;\n}\nint g() {\n  return 2;\n}\n");
        box.write("p/one.sh", "case $1 in a) n=5;; b) n=2;; *) echo $$ >../pid; exec sleep 100;; esac\n"
                              "echo \"SF:a.c\nDA:$n,1\nend_of_record\" >\"$2/lcov.info\"; test $n = 2\n");
        Driver app;
        app.press(Qt::Key_R, Qt::ControlModifier);
        app.type("runFolder", box.path("p"));
        QTRY_VERIFY(app.textOf("runMethod").contains("No tests that Faultline can run"));
        app.type("runCommand", "sh one.sh {test} {out}");
        app.type("listCommand", "printf 'a\\nb\\nc\\n'");
        app.click("confirmRun");
        QTRY_COMPARE_WITH_TIMEOUT(app.rowsOf("suspectList").value(0), "g", patience);
        VERIFY_CONTAINS(app.textOf("bannerText"), "still running");
        QTRY_COMPARE(app.textOf("runStatus"), "2 of 3 run · 1 failed");
        QTRY_VERIFY(QFileInfo(box.path("pid")).size() > 0);
        QCOMPARE(app.rowsOf("recentList").size(), 0);
        app.click("cancelRun");
        QTRY_VERIFY(!isRunning(box.path("pid")));
        QCOMPARE(app.textOf("runStatus"), "Cancelled");
        QTRY_COMPARE(app.rowsOf("recentList").size(), 1);

        app.press(Qt::Key_R, Qt::ControlModifier);
        QTRY_COMPARE(app.textOf("runCommand"), "sh one.sh {test} {out}");
        app.type("listCommand", "echo '<b>no</b>' >&2; false");
        app.click("confirmRun");
        QTRY_VERIFY_WITH_TIMEOUT(app.textOf("bannerText").contains("cannot be listed.\n<b>no</b>"), patience);
        QCOMPARE(app.rowsOf("suspectList").value(0), "g");
    }

    void mapsAFolderAndRemembersIt()
    {
        const Sandbox box;
        box.write("p/client/util.py", "def f():\n    pass\n");
        box.write("p/server/util.py", "def g():\n    pass\n");
        box.write("p/junit.xml", junit({"C#one!boom"}));
        box.write("p/a.info", lcov("one", "/app/util.py", {2}));
        Driver app;
        QVERIFY(app.import(box.path("p")));
        app.click("bannerAction");
        QCOMPARE(app.textOf("mapFrom"), "/app");
        app.pick("mapTo", 1);
        app.click("confirmMap");
        QTRY_COMPARE(app.rowsOf("suspectList").value(0), "g");
        QCOMPARE(cli({"locate", "--project", box.path("p"), "--format", "json"}).column("suspects", "file").value(0),
                 "server/util.py");
    }

    void opensTheJavaAndCppExamples()
    {
        const Sandbox box;
        Driver app;
        for (const auto& [example, fault] : {std::pair("parcels", "startedKilos"), {"timetable", "nextTrip"}}) {
            app.press(Qt::Key_1, Qt::ControlModifier);
            app.click(QString("open-") + example);
            QVERIFY(app.settle());
            QCOMPARE(app.textOf("bannerText"), "");
            QVERIFY(!app.rowsOf("suspectList").mid(0, 3).filter(fault).isEmpty());
        }
    }
};

JOURNEY_MAIN(RuntestsTest)
#include "tst_runtests.moc"
