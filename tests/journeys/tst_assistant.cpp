#include "harness/Driver.h"
#include "harness/McpClient.h"

#include <QApplication>
#include <QEvent>
#include <QTest>

using namespace faultline;

class AssistantTest : public QObject {
    Q_OBJECT

private Q_SLOTS:
    void opensWhatAnAssistantFound()
    {
        NEEDS_SANDBOX();
        const Sandbox box;
        QVERIFY(commitBrokenShop(box));
        Driver app;
        QVERIFY(app.settle());
        McpClient assistant(box);
        assistant.call("locate");
        QCOMPARE(assistant.call("pinpoint")["cause"]["kind"], "change");
        assistant.call("propose_entry", {{"text", "Fees round down."}, {"reason", "It broke <b>once</b>."}});

        // The user comes back to the window, which has been open all along.
        QEvent activation(QEvent::WindowActivate);
        QApplication::sendEvent(&app.window, &activation);
        QTRY_COMPARE(app.rowsOf("recentList"), QStringList{"p · test_fee"});
        VERIFY_CONTAINS(app.rowsOf("recentList", ItemList::DetailRole).first(), "from an assistant");
        app.clickRow("recentList", 0);
        QVERIFY(app.settle());
        VERIFY_CONTAINS(app.textOf("answerText"), "Undoing the change at shop.py:3 mends 1 failing test.");
        app.click("applyFix");
        QTRY_VERIFY_WITH_TIMEOUT(app.textOf("bannerText").contains("now pass"), 60'000);
        VERIFY_CONTAINS(readFile(box.path("p/shop.py")), "int(share)");

        app.showMemory();
        QTRY_COMPARE(app.rowsOf("entryList"), QStringList{"Fees round down."});
        app.clickRow("entryList", 0);
        VERIFY_CONTAINS(app.textOf("entryDetails"), "Written by a coding assistant (Pair). It broke <b>once</b>.");
        VERIFY_CONTAINS(app.textOf("entryDetails"), "no effect until it is approved");
    }
};

JOURNEY_MAIN(AssistantTest)
#include "tst_assistant.moc"
