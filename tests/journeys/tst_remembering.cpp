#include "harness/Driver.h"
#include "harness/Machines.h"

#include <QApplication>
#include <QCompleter>
#include <QLineEdit>
#include <QTest>
#include <QTreeView>

using namespace faultline;

class RememberingTest : public QObject {
    Q_OBJECT

private Q_SLOTS:
    void aSuspectThatIsRuledOutBecomesAnEntryThatCanBeSwitchedOff()
    {
        const Sandbox box;
        Driver app;
        QVERIFY(app.import(box.copyExample()));
        app.click("notThis");
        QTRY_COMPARE(app.textOf("rememberOfferText"), "You have ruled out fine_for.");
        app.click("rememberOfferAction");
        QTRY_COMPARE(app.textOf("ruleLowerReach"), "fines.fine_for: 1 method in 1 file.");
        QCOMPARE(app.textOf("ruleTest"), "tests.test_desk");
        app.type("ruleFactor", "1000");
        app.click("saveAndApprove");
        QTRY_VERIFY(app.textOf("entryDetails").contains("Approved, and in force."));

        app.press(Qt::Key_2, Qt::ControlModifier);
        app.window.session().triage.history().undo();
        QVERIFY(app.settle());
        QVERIFY(!app.find("rememberOffer")->isVisible());
        const qsizetype row = app.rowsOf("suspectList").indexOf("fine_for");
        QVERIFY(row > 0);
        QCOMPARE(app.rowsOf("suspectList", ItemList::TagRole)[row], "memory");
        app.click("stage1");
        VERIFY_CONTAINS(app.textOf("failureDetails"), "fines.fine_for looked suspect when");

        app.pick("engineChoice", 8);
        QVERIFY(app.settle());
        QCOMPARE(app.rowsOf("suspectList").first(), "fine_for");
        QVERIFY(!app.textOf("failureDetails").contains("looked suspect"));
        app.pick("engineChoice", 0);
        QVERIFY(app.settle());
        QCOMPARE(app.rowsOf("suspectList").indexOf("fine_for"), row);
    }

    void theEditorCompletesNamesAndNoticesATypo()
    {
        const Sandbox box;
        Driver app;
        QVERIFY(app.import(box.copyExample()));
        app.showMemory();
        app.click("newEntry");
        app.find("ruleRaise")->setFocus();
        app.type("ruleRaise", "Membr");
        QTRY_COMPARE(app.textOf("ruleRaiseUnmatched"), "Membr matches no code. Did you mean Member?");
        app.type("ruleRaise", "Member, take_b");
        QAbstractItemView* names = app.find<QLineEdit>("ruleRaise")->completer()->popup();
        QTest::keyClick(names, Qt::Key_Down);
        QTest::keyClick(names, Qt::Key_Return);
        QCOMPARE(app.textOf("ruleRaise"), "Member, Desk.take_back");
        QTRY_COMPARE(app.textOf("ruleRaiseReach"), "Member: 3 methods in 1 file.\nDesk.take_back: 1 method in 1 file.");
    }

    void theReviewSaysWhatItUnderstoodAndShowsALikeBugsFix()
    {
        const Sandbox box;
        Driver app;
        QVERIFY(app.import(box.copyExampleWithMemory()));
        app.click("stage1");
        VERIFY_CONTAINS(app.textOf("failureDetails"), "+ cents //= 2");
        app.type("reviewText", "Desk is not the problem. Try daily_rate or nonsense.");
        QCOMPARE(app.textOf("reviewNames"), "Your words raise daily_rate. Your words lower Desk.");
    }

    void condensationEditsASummaryInPlaceAndOffersADroppedClass()
    {
        const Sandbox box;
        Driver app;
        QVERIFY(app.import(box.copyExample()));
        app.click("stage2");
        auto* tree = app.find<QTreeView>("condensationTree");
        const QModelIndex fines = tree->model()->index(0, 0);
        QTRY_VERIFY(fines.data(Qt::EditRole).toString().contains("What a late return costs."));
        QCOMPARE(fines.siblingAtColumn(1).data().toString(), "kept");
        tree->setCurrentIndex(fines);
        QTest::keyClick(tree, Qt::Key_F2);
        auto* editor = tree->findChild<QLineEdit*>();
        QVERIFY(editor);
        QTest::keyClicks(editor, "All the money sums.");
        QTest::keyClick(editor, Qt::Key_Return);
        QTRY_VERIFY(cli({"summarize", "--project", box.path("lending")}).out.contains("All the money sums."));

        QTest::keyClick(tree, Qt::Key_Space);
        QCOMPARE(app.textOf("rememberOfferText"), "You have dropped fines.");
        app.click("rememberOfferAction");
        QTRY_COMPARE(app.textOf("ruleLower"), "fines");
    }

    void historyAndAProvenCauseFillTheMemory()
    {
        NEEDS_SANDBOX();
        const Sandbox box;
        QVERIFY(commitShopAndItsFix(box, "Fix <b>"));
        box.replace("p/shop.py", "* 3", "* 5");
        const QString pytest = "/usr/bin/python3 -B -m pytest -p no:cacheprovider";
        QCOMPARE(
            cli({"collect", "--project", box.path("p"), "--out", box.path("p/reports"), "--command", pytest}).status,
            0);
        Driver app;
        QVERIFY(app.import(box.path("p")));
        app.click("stage4");
        QTRY_VERIFY(app.find("startPinpoint")->isEnabled());
        app.click("startPinpoint");
        QVERIFY(app.settle());
        app.trigger("rememberCause");
        QTRY_COMPARE(app.textOf("ruleRaise"), "shop.fee");
        app.click("discardEntry");

        box.replace("p/shop.py", "* 5", "* 3");
        app.click("findPastBugs");
        QTRY_COMPARE(app.textOf("historyCommand"), pytest);
        app.click("startHistory");
        QTRY_VERIFY_WITH_TIMEOUT(app.textOf("memoryWorkStatus").contains("Recorded 1 solved bug."), 60'000);
        QTRY_COMPARE(app.rowsOf("solvedList"), QStringList({"test_fee", "Fix <b>3"}));
        app.clickRow("solvedList", 0);
        app.click("acceptProven");
        QTRY_COMPARE(app.window.session().memory.solved().size(), 2);
        QVERIFY(app.window.session().memory.proven().isEmpty());
    }
};

JOURNEY_MAIN(RememberingTest)
#include "tst_remembering.moc"
