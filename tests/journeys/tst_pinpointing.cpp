#include "harness/Driver.h"
#include "harness/Machines.h"
#include "harness/MockModel.h"
#include "source/SourceView.h"

#include <QApplication>
#include <QClipboard>
#include <QTest>

using namespace faultline;

class PinpointingTest : public QObject {
    Q_OBJECT

private Q_SLOTS:
    void findsTheLineCopiesTheFixAndReopens()
    {
        NEEDS_SANDBOX();
        const Sandbox box;
        {
            Driver app;
            QVERIFY(app.import(box.copyExample()));
            app.press(Qt::Key_F6);
            QTRY_VERIFY(app.find("startPinpoint")->isEnabled());
            app.click("pinpointChoices");
            app.type("pinpointCommand", "/usr/bin/python3 -m pytest");
            app.type("mutants", "80");
            VERIFY_CONTAINS(app.textOf("pinpointCost"), "with up to 80 mutants");
            for (const auto& [choice, said] : {std::pair("allowNetwork", "but changed code can use the network"),
                                               {"noSandbox", "With no sandbox"}}) {
                QTest::keyClick(app.find(choice), Qt::Key_Space);
                VERIFY_CONTAINS(app.textOf("pinpointCost"), said);
                QTest::keyClick(app.find(choice), Qt::Key_Space);
            }
            VERIFY_CONTAINS(app.textOf("pinpointCost"), "has no network");
            app.pick("engineChoice", 1);
            QVERIFY(app.settle());
            app.click("stage4");
            VERIFY_CONTAINS(app.textOf("pinpointCost"), "with execution features and");
            app.pick("engineChoice", 0);
            QVERIFY(app.settle());
            app.click("stage4");
            app.click("startPinpoint");
            app.click("cancelWork");
            VERIFY_CONTAINS(app.textOf("stage4"), "Find the cause");
            app.click("startPinpoint");
            QVERIFY(app.settle());
            VERIFY_CONTAINS(app.textOf("stage4"), "a possible fix");
            QCOMPARE(app.place(), "lending/fines.py:21");
            VERIFY_CONTAINS(app.window.findChild<SourceView*>()->notesAt(21), "makes every failing test pass");
            app.click("copyRepair");
            VERIFY_CONTAINS(QApplication::clipboard()->text(), "+        later_days = days_late - FIRST_WEEK_DAYS");
        }
        Driver app;
        QTRY_COMPARE(app.rowsOf("recentList").size(), 1);
        app.clickRow("recentList", 0);
        QVERIFY(app.settle());
        app.click("stage4");
        VERIFY_CONTAINS(app.textOf("findings"), "Changes that make the tests pass");
        app.click("forgetClues");
        QVERIFY(app.settle());
        QCOMPARE(app.window.findChild<SourceView*>()->notesAt(21), "");
    }

    void provesTheCauseAppliesTheFixAndTakesItBack()
    {
        NEEDS_SANDBOX();
        const Sandbox box;
        box.write("p/shop.py", "def fee(amount):\n    share = amount * 3 / 100\n    return int(share)\n");
        box.write("p/test_shop.py", "import shop\ndef test_fee(): assert shop.fee(190) == 5\n"
                                    "def test_free(): assert shop.fee(0) == 0\n");
        QVERIFY(box.commit("p"));
        box.replace("p/shop.py", "int(", "round(");
        QVERIFY(box.commit("p"));
        const QByteArray broken = readFile(box.path("p/shop.py"));
        cli({"collect", "--project", box.path("p"), "--command", "/usr/bin/python3 -m pytest", "--out",
             box.path("out")});
        {
            Driver app;
            app.window.session().imports.import({box.path("p"), {box.path("out")}});
            QTRY_COMPARE(app.rowsOf("suspectList").value(0), "fee");
            app.press(Qt::Key_F6);
            QTRY_VERIFY(app.find("startPinpoint")->isEnabled());
            app.click("startPinpoint");
            QVERIFY(app.settle());
            VERIFY_CONTAINS(app.textOf("causeText"), "Undoing the change at shop.py:3 mends 1 failing test.");
            QCOMPARE(app.place(), "shop.py:3");
        }
        Driver app;
        QTRY_COMPARE(app.rowsOf("recentList").size(), 1);
        app.clickRow("recentList", 0);
        QVERIFY(app.settle());
        app.click("applyFix");
        QTRY_VERIFY_WITH_TIMEOUT(app.textOf("bannerText").contains("now pass"), 60'000);
        VERIFY_CONTAINS(readFile(box.path("p/shop.py")), "int(share)");
        app.click("rememberCause");
        app.click("recordSolved");
        QTRY_COMPARE(app.textOf("bannerText"), "Recorded as solved, with the fault in fee.");
        app.click("undoFix");
        QTRY_VERIFY(app.find("applyFix")->isVisible());
        QCOMPARE(readFile(box.path("p/shop.py")), broken);

        box.write("p/shop.py", broken + "# Mine.\n");
        app.click("applyFix");
        QTRY_VERIFY(app.textOf("bannerText").contains("shop.py has changed"));
        QCOMPARE(readFile(box.path("p/shop.py")), broken + "# Mine.\n");
    }

    void showsWhereTheModelTurnedBack()
    {
        const Sandbox box;
        MockModel mock;
        mock.answerWith([](const QString& prompt) {
            return agreeableReply(prompt).replace("90", prompt.contains("## fine_for") ? "20" : "90");
        });
        Driver app;
        QVERIFY(app.import(box.copyExample()));
        app.window.session().modelAccess.save(mock.profile());
        app.window.session().stages.useModel("mock");
        QTRY_VERIFY(app.window.session().document.investigation()->isDone(Stage::Confirmation));
        app.pick("modelMethod", 1);
        QTRY_VERIFY(app.textOf("reasons").contains("The model's path"));
        VERIFY_CONTAINS(app.textOf("reasons"), "↩ fine_for@14, 20% sure: going back");
        app.click("stage4");
        QTRY_VERIFY(app.textOf("pinpointCost").contains("44 requests"));
    }
};

JOURNEY_MAIN(PinpointingTest)
#include "tst_pinpointing.moc"
