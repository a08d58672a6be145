#include "harness/Driver.h"
#include "source/SourceView.h"

#include <QAction>
#include <QApplication>
#include <QClipboard>
#include <QInputDialog>
#include <QTest>

using namespace faultline;

class EvidenceTest : public QObject {
    Q_OBJECT

private Q_SLOTS:
    void explainsTheTopSuspectAndLinksToItsEvidence()
    {
        const Sandbox box;
        Driver app;
        QVERIFY(app.import(box.copyExample()));
        VERIFY_CONTAINS(app.textOf("confidence"), "The first method holds the bug");
        VERIFY_CONTAINS(app.textOf("basis"), "per-test coverage");
        VERIFY_CONTAINS(app.textOf("reasons"), "Strongly for it: which tests ran it");
        app.pick("levelChoice", int(Level::Line));
        VERIFY_CONTAINS(app.textOf("confidence"), "The first line holds the bug");
        app.pick("levelChoice", int(Level::Method));
        app.clickLink("reasons", "test_children_owe_half");
        QTRY_COMPARE(app.textOf("sourcePath"), "tests/test_desk.py");
    }

    void ranksFromAPastedTrace()
    {
        const Sandbox box;
        Driver app;
        QVERIFY(app.import(box.copyExample()));
        QApplication::clipboard()->setText(
            "Traceback (most recent call last):\n  File \"lending/desk.py\", line 45, in renew\nKeyError: 'b1'");
        app.press(Qt::Key_V, Qt::ControlModifier | Qt::ShiftModifier);
        app.click("confirmImport");
        QVERIFY(app.settle());
        QCOMPARE(app.rowsOf("suspectList").first(), "Desk.renew");
        VERIFY_CONTAINS(app.textOf("basis"), "stack trace or log alone. For a sharper answer");
    }

    void marksRaisesAndFiltersChanges()
    {
        const Sandbox box;
        const QString project = box.copyExample();
        QVERIFY(box.commit("lending"));
        box.write("lending/lending/opening.py",
                  readFile(project + "/lending/opening.py").replace("count = 0", "count = 00"));
        QVERIFY(box.commit("lending"));
        box.write("lending/lending/members.py", readFile(project + "/lending/members.py").replace("< 16", "<= 15"));
        {
            Driver app;
            QVERIFY(app.import(project));
            QTest::keyClick(app.find("onlyChanged"), Qt::Key_Space);
            QCOMPARE(app.rowsOf("suspectList"), QStringList{"Member.is_child"});
            app.clickRow("suspectList", 0);
            VERIFY_CONTAINS(app.textOf("reasons"), "not committed");
            const SourceView* view = app.sourceView();
            QVERIFY(view->showsChange(15) && !view->showsChange(14));

            app.find<QAction>("chooseBase")->trigger();
            QWidget* field = app.window.findChild<QInputDialog*>()->findChild<QLineEdit*>();
            QTest::keyClicks(field, "HEAD~1");
            QTest::keyClick(field, Qt::Key_Return);
            QVERIFY(app.settle());
            QCOMPARE(app.rowsOf("suspectList").size(), 2);
        }
        // What had changed is part of the investigation, whatever git says later.
        QVERIFY(box.shell("rm -rf lending/.git"));
        Driver app;
        QTRY_COMPARE(app.rowsOf("recentList").size(), 1);
        app.clickRow("recentList", 0);
        QVERIFY(app.settle());
        VERIFY_CONTAINS(app.textOf("reasons"), "changed since HEAD~1");
    }
};

JOURNEY_MAIN(EvidenceTest)
#include "tst_evidence.moc"
