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
            VERIFY_CONTAINS(app.textOf("pinpointCost"), "with execution features and up to 80 mutants");
            for (const auto& [choice, said] : {std::pair("allowNetwork", "but changed code can use the network"),
                                               {"noSandbox", "With no sandbox"}}) {
                QTest::keyClick(app.find(choice), Qt::Key_Space);
                VERIFY_CONTAINS(app.textOf("pinpointCost"), said);
                QTest::keyClick(app.find(choice), Qt::Key_Space);
            }
            VERIFY_CONTAINS(app.textOf("pinpointCost"), "has no network");
            app.click("startPinpoint");
            app.click("cancelWork");
            VERIFY_CONTAINS(app.textOf("stage4"), "Not run yet");
            app.click("startPinpoint");
            QVERIFY(app.settle());
            VERIFY_CONTAINS(app.textOf("stage4"), "A possible fix");
            QCOMPARE(app.place(), "lending/fines.py:21");
            VERIFY_CONTAINS(app.sourceView()->notesAt(21), "makes every failing test pass");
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
        QCOMPARE(app.sourceView()->notesAt(21), "");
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
            VERIFY_CONTAINS(app.textOf("answerText"), "Undoing the change at shop.py:3 mends 1 failing test.");
            QCOMPARE(app.place(), "shop.py:3");
        }
        Driver app;
        QTRY_COMPARE(app.rowsOf("recentList").size(), 1);
        app.clickRow("recentList", 0);
        QVERIFY(app.settle());
        app.click("applyFix");
        QTRY_VERIFY_WITH_TIMEOUT(app.textOf("bannerText").contains("now pass"), 60'000);
        VERIFY_CONTAINS(readFile(box.path("p/shop.py")), "int(share)");
        app.trigger("recordCause");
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

    void opensALongStatementAtItsProvenLine()
    {
        NEEDS_SANDBOX();
        const Sandbox box;
        QByteArray table = "FEES = {\n";
        for (int zone = 2; zone <= 80; ++zone)
            table += "    " + QByteArray::number(zone) + ": 5,\n";
        box.write("p/shop.py", table + "}\ndef fee(zone):\n    return FEES[zone]\n");
        box.write("p/test_shop.py", "import shop\ndef test_far(): assert shop.fee(70) == 5\n"
                                    "def test_near(): assert shop.fee(2) == 5\n");
        QVERIFY(box.commit("p"));
        box.replace("p/shop.py", "70: 5", "70: 50");
        QVERIFY(box.commit("p"));
        cli({"collect", "--project", box.path("p"), "--command", "/usr/bin/python3 -m pytest", "--out",
             box.path("out")});
        Driver app;
        app.window.session().imports.import({box.path("p"), {box.path("out")}});
        QTRY_COMPARE(app.rowsOf("failureList").size(), 1);
        QVERIFY(app.settle());
        app.press(Qt::Key_F6);
        QTRY_VERIFY(app.find("startPinpoint")->isEnabled());
        app.click("startPinpoint");
        QVERIFY(app.settle());
        QCOMPARE(app.place(), "shop.py:70");

        app.click("stage3");
        app.clickRow("suspectList", 1);
        QCOMPARE(app.place(), "shop.py:83");
        app.clickRow("suspectList", 0);
        QCOMPARE(app.place(), "shop.py:70");
        app.clickRow("suspectList", 1);
        app.click("showAnswer");
        QCOMPARE(app.place(), "shop.py:70");
    }

    void goesFromTheExampleToGreenInFourClicks()
    {
        NEEDS_SANDBOX();
        const Sandbox box;
        Driver app;
        app.click("open-bills");
        QTRY_COMPARE(app.rowsOf("failureList").size(), 2);
        QVERIFY(app.settle());
        app.click("stage4");
        QTRY_VERIFY(app.find("startPinpoint")->isEnabled());
        app.click("startPinpoint");
        QVERIFY(app.settle());
        VERIFY_CONTAINS(app.textOf("answerText"), "“Tidy the rounding”. Undoing the change at shares.py:11 mends 2");
        const auto* view = app.sourceView();
        VERIFY_CONTAINS(view->notesAt(10), "exact = 1003.75 ↑ Passing test: exact = ");
        QCOMPARE(app.rowsOf("recordedCalls").first(), "even_share");
        app.click("applyFix");
        QTRY_COMPARE_WITH_TIMEOUT(app.textOf("summary"), "2 mended · 5 passed before", 60'000);
        QCOMPARE(app.rowsOf("failureList", ItemList::DetailRole), QStringList(2, "Passes now"));
        QTRY_VERIFY(view->text().contains("return int(exact)"));

        app.click("bannerAction");
        app.click("recordSolved");
        QTRY_COMPARE(app.textOf("bannerText"), "Recorded as solved, with the fault in even_share.");
        const QString mended = app.window.session().document.projectFolder();
        app.window.session().imports.openExample("bills");
        QTRY_VERIFY(app.window.session().document.projectFolder() != mended);
        QTRY_VERIFY(view->text().contains("return round(exact)"));
        VERIFY_CONTAINS(readFile(mended + "/bills/shares.py"), "return int(exact)");
    }

    void triesATypedEditAndFollowsTheDisk()
    {
        NEEDS_SANDBOX();
        const Sandbox box;
        const QByteArray broken = "def fee(amount):\r\n    return amount + 2\r\n";
        box.write("p/shop.py", broken);
        box.write("p/test_shop.py", "import shop\ndef test_fee(): assert shop.fee(5) == 6\n"
                                    "def test_some(): assert shop.fee(9) > 9\n");
        QVERIFY(box.commit("p"));
        const QStringList collect = {
            "collect", "--project", box.path("p"), "--command", "/usr/bin/python3 -m pytest", "--out", box.path("out")};
        cli(collect);
        Driver app;
        app.window.session().imports.import({box.path("p"), {box.path("out")}});
        QTRY_COMPARE(app.place(), "shop.py:2");
        QVERIFY(app.settle());
        const auto* view = app.sourceView();
        app.click("editSource");
        const auto retype = [&](int erased, const QString& text) {
            QTest::keyClick(app.find("sourceEditor"), Qt::Key_End);
            for (int count = 0; count < erased; ++count)
                QTest::keyClick(app.find("sourceEditor"), Qt::Key_Backspace);
            QTest::keyClicks(app.find("sourceEditor"), text);
            app.click("tryEdit");
            return app.settle();
        };
        QVERIFY(retype(0, " +("));
        VERIFY_CONTAINS(app.textOf("editResult"), "syntax error near line 2");
        QVERIFY(retype(6, "* 0 + 6"));
        QCOMPARE(app.textOf("editResult"), "Your edit mends 1 failing test. It breaks test_shop.test_some.");
        QVERIFY(!app.find("applyFix")->isVisible());
        QVERIFY(retype(7, "+ 1"));
        VERIFY_CONTAINS(app.textOf("answerText"), "Your edit mends 1 failing test.");
        QCOMPARE(readFile(box.path("p/shop.py")), broken);
        app.click("applyFix");
        QTRY_VERIFY_WITH_TIMEOUT(app.textOf("bannerText").contains("now passes"), 60'000);
        QCOMPARE(readFile(box.path("p/shop.py")), QByteArray(broken).replace('2', '1'));
        box.write("p/shop.py", broken);
        QTRY_VERIFY(app.textOf("summary").startsWith("1 failed"));
        QTRY_VERIFY(app.find("applyFix")->isVisible() && !app.find("banner")->isVisible());
        app.click("applyFix");
        QTRY_VERIFY_WITH_TIMEOUT(app.textOf("summary").startsWith("1 mended"), 60'000);
        app.click("undoFix");
        QTRY_VERIFY(app.textOf("summary").startsWith("1 failed"));

        box.write("p/shop.py", "# Fees.\r\n" + broken);
        QTRY_VERIFY(view->text().startsWith("# Fees."));
        QCOMPARE(view->stateOf(3), LineMark::Suspect);
        QCOMPARE(view->currentLine(), 3);
        app.press(Qt::Key_F7, Qt::ShiftModifier);
        QTRY_VERIFY(app.textOf("lineHistory").contains("Line 3 was last changed in"));
        box.replace("p/shop.py", "+ 2", "+ 1");
        QTRY_VERIFY(app.textOf("lineHistory").contains("is not committed"));
        VERIFY_CONTAINS(app.textOf("lineHistory"), "return amount + 2");

        cli(collect);
        app.window.session().imports.import({box.path("p"), {box.path("out")}});
        QTRY_COMPARE(app.textOf("bannerText"), "All tests pass, with the one that failed before.");
        app.click("bannerAction");
        app.click("recordSolved");
        QTRY_VERIFY(app.textOf("bannerText").startsWith("Recorded as solved, with the fault in"));
        VERIFY_CONTAINS(app.textOf("bannerText"), "fee");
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
        app.pick("modelMethod", 2);
        QTRY_VERIFY(app.textOf("reasons").contains("The model's path"));
        VERIFY_CONTAINS(app.textOf("reasons"), "↩ fine_for@14, 20% sure: going back");
        app.click("stage4");
        QTRY_VERIFY(app.textOf("pinpointCost").contains("47 requests"));
    }
};

JOURNEY_MAIN(PinpointingTest)
#include "tst_pinpointing.moc"
