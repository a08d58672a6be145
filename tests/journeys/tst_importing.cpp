#include "harness/Driver.h"

#include <QPlainTextEdit>
#include <QTest>
#include <QTreeWidget>

using namespace faultline;

class ImportingTest : public QObject {
    Q_OBJECT

private Q_SLOTS:
    void opensTheExampleAtItsBug()
    {
        const Sandbox box;
        Driver app;
        app.click("open-lending");
        QVERIFY(app.settle());
        QCOMPARE(app.textOf("summary"), "2 failed · 13 passed · per-test coverage");
        QCOMPARE(app.rowsOf("suspectList").first(), "fine_for");
        QCOMPARE(app.textOf("sourcePath"), "lending/fines.py");
        QCOMPARE(app.textOf("bannerText"), "");
    }

    void findsTheReportsOfADroppedFolder()
    {
        const Sandbox box;
        Driver app;
        app.drop({box.copyExample()});
        QTRY_COMPARE(app.rowsOf("reportList"), QStringList({"reports/junit.xml", "reports/tests.coverage"}));
        app.click("confirmImport");
        QVERIFY(app.settle());
        QCOMPARE(app.rowsOf("failureList").size(), 2);
    }

    void leavesOutAnEarlierRunAndSaysWhy()
    {
        const Sandbox box;
        box.write("p/old/junit.xml", junit({"C#one!boom", "C#two!boom"}));
        QVERIFY(box.shell("touch -d '30 days ago' p/old/junit.xml"));
        box.write("p/junit.xml",
                  junit({"C#one", "C#two!boom"})
                      .replace("<failure>",
                               "<properties><property name='faultline.reruns' value='0/2'/></properties><failure>"));
        Driver app;
        app.drop({box.path("p")});
        QTRY_COMPARE(app.rowsOf("reportList"), QStringList({"junit.xml", "old/junit.xml"}));
        QCOMPARE(app.find<QTreeWidget>("reportList")->topLevelItem(1)->text(2), "a newer report has the same tests");
        app.click("confirmImport");
        QVERIFY(app.settle());
        QCOMPARE(app.rowsOf("failureList"), QStringList{"two"});
        VERIFY_CONTAINS(app.rowsOf("failureList", ItemList::TagRole).first(), "passes alone");
    }

    void aBadFileLeavesTheOpenInvestigation()
    {
        const Sandbox box;
        Driver app;
        QVERIFY(app.import(box.copyExample()));
        const QStringList suspects = app.rowsOf("suspectList");
        app.drop({box.write("<b>cut.xml", junit({"C#one"}).chopped(20))});
        app.click("confirmImport");
        QVERIFY(app.settle());
        VERIFY_CONTAINS(app.textOf("bannerText"), "<b>cut.xml: it is cut off");
        QCOMPARE(app.rowsOf("suspectList"), suspects);
        QCOMPARE(app.textOf("sourcePath"), "lending/fines.py");
    }

    void cancellingLeavesItToo()
    {
        const Sandbox box;
        Driver app;
        QVERIFY(app.import(box.copyExample()));
        box.write("green/junit.xml", junit({"C#one"}));
        app.window.session().imports.import({box.path("green")});
        app.click("cancelWork");
        QThreadPool::globalInstance()->waitForDone();
        QCoreApplication::processEvents();
        VERIFY_CONTAINS(app.textOf("summary"), "2 failed");

        QVERIFY(app.import(box.path("green")));
        VERIFY_CONTAINS(app.textOf("bannerText"), "No test failed");
        QCOMPARE(app.rowsOf("suspectList"), QStringList());
    }

    void tellsWhatDidNotFitAndKeepsMarkupAsText()
    {
        const Sandbox box;
        box.write("p/junit.xml", junit({"C#<i>one</i>!<h1>boom</h1>"}));
        box.write("p/a.info", lcov("<i>one</i>", "gone.c", {3}));
        Driver app;
        QVERIFY(app.import(box.path("p")));
        VERIFY_CONTAINS(app.textOf("bannerText"), "not in the project's folder");
        QTRY_VERIFY(app.textOf("sourceMessage").contains("gone.c"));
        app.clickRow("failureList", 0);
        VERIFY_CONTAINS(app.textOf("failureDetails"), "<h1>boom</h1>");
        app.click("summary");
        QCOMPARE(app.find<QTreeWidget>("evidenceTree")->topLevelItem(1)->child(0)->text(0), "gone.c");
    }
};

JOURNEY_MAIN(ImportingTest)
#include "tst_importing.moc"
