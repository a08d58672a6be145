#include "harness/Driver.h"
#include "harness/Machines.h"
#include "harness/MockModel.h"
#include "llm/Profiles.h"
#include "workflows/Consent.h"

#include <QApplication>
#include <QClipboard>
#include <QJsonDocument>
#include <QTcpServer>
#include <QTest>

using namespace faultline;

namespace {

/// After the built-in engine and the seven formulas.
constexpr int firstModel = 8;

void addProfile(Driver& app, int preset)
{
    app.press(Qt::Key_7, Qt::ControlModifier);
    app.find<QAction>(QString("preset%1").arg(preset))->trigger();
}

} // namespace

class ModelTest : public QObject {
    Q_OBJECT

private Q_SLOTS:
    void setsUpAModelAndRunsEditsAndReopens()
    {
        const Sandbox box;
        MockModel mock;
        mock.answerWith(favouring("open_days_between", 29));
        {
            Driver app;
            QVERIFY(app.import(box.copyExample()));
            addProfile(app, 4);
            app.type("profileEndpoint", mock.url());
            app.click("listModels");
            QTRY_COMPARE(app.textOf("profileModel"), "mock");
            app.click("testConnection");
            QTRY_VERIFY(app.textOf("connectionStatus").startsWith("It works"));
            app.type("promptPrice", "2");
            app.type("profileWeight", "0.9");
            app.click("useModel");
            QVERIFY(app.settle());
            QCOMPARE(app.rowsOf("suspectList").mid(0, 2), QStringList({"OpeningDays.open_days_between", "fine_for"}));
            QCOMPARE(app.place().section(':', 0, 0), "lending/fines.py");
            VERIFY_CONTAINS(app.textOf("stage3"), "1,100 tokens");
            VERIFY_CONTAINS(app.textOf("stage3"), "$0.0020");
            app.clickRow("suspectList", 0);
            VERIFY_CONTAINS(app.textOf("reasons"), "It is <b>off</b> by one.");
            VERIFY_CONTAINS(app.textOf("reasons"), "the model ranks it 1");
            app.click("showTranscript");
            QVERIFY(app.textOf("promptText").endsWith(mock.prompts("confirmation").first()));
            VERIFY_CONTAINS(app.textOf("replyText"), "The count is wrong.");
            app.click("closeTranscript");
            app.click("askAgain");
            QVERIFY(app.settle());
            QCOMPARE(mock.prompts("confirmation").size(), 2);

            app.click("stage1");
            VERIFY_CONTAINS(app.textOf("reviewText"), "The model (mock): It checks a sum.");
            app.type("reviewText", "Look at the calendar.");
            app.click("runOneStage");
            QVERIFY(app.settle());
            VERIFY_CONTAINS(app.textOf("stage3"), "Waiting");
            app.click("runAllStages");
            QVERIFY(app.settle());
            VERIFY_CONTAINS(mock.prompts("confirmation").last(), "Look at the calendar.");
        }
        const qsizetype sent = mock.posts().size();
        Driver app;
        QTRY_COMPARE(app.rowsOf("recentList").size(), 1);
        app.clickRow("recentList", 0);
        QVERIFY(app.settle());
        QCOMPARE(app.rowsOf("suspectList").first(), "OpeningDays.open_days_between");
        QCOMPARE(mock.posts().size(), sent);

        app.click("askModel");
        app.click("runAllStages");
        QVERIFY(app.settle());
        QCOMPARE(app.rowsOf("suspectList").first(), "fine_for");
        VERIFY_CONTAINS(app.textOf("stage3"), "Built-in");
    }

    void streamsBesideTheBuiltInRankingCancelsAndWarns()
    {
        const Sandbox box;
        MockModel mock;
        saveProfile(mock.profile());
        mock.queue(
            {{200, mock.saying("{\"purpose\": \"Half a thought").pieces.first(4), {}, MockModel::Response::Stalled},
             mock.failing(401, "no")});
        Driver app;
        QVERIFY(app.import(box.copyExample()));
        app.pick("engineChoice", firstModel);
        QTRY_COMPARE(app.textOf("modelActivity"), "purpose: Half a thought");
        QCOMPARE(app.rowsOf("suspectList").first(), "fine_for");
        app.click("cancelWork");
        VERIFY_CONTAINS(app.textOf("stage1"), "Waiting");
        app.click("runAllStages");
        QVERIFY(app.settle());
        VERIFY_CONTAINS(app.textOf("bannerText"), "Set a valid key");
        VERIFY_CONTAINS(app.textOf("stage3"), "with a warning");
        app.press(Qt::Key_F5);
        QVERIFY(app.settle());
        QCOMPARE(app.textOf("bannerText"), "");
    }

    void asksBeforeCodeLeavesTheMachine()
    {
        const Sandbox box;
        saveProfile({.id = "remote", .name = "Remote", .endpoint = "https://models.invalid/v1", .model = "m"});
        Driver app;
        QVERIFY(app.import(box.copyExample()));
        app.pick("engineChoice", firstModel);
        QVERIFY(app.settle());
        VERIFY_CONTAINS(app.textOf("consentWhere"), "https://models.invalid");
        VERIFY_CONTAINS(app.textOf("consentSample"), "def test_children_owe_half");
        app.click("refuseConsent");
        QVERIFY(!app.window.session().status.isBusy());
        QCOMPARE(consentOf(savedProfiles().first(), box.path("lending")), Consent::Refused);
        QCOMPARE(app.rowsOf("suspectList").first(), "fine_for");
    }

    void goesThroughAChatAssistant()
    {
        const Sandbox box;
        Driver app;
        QVERIFY(app.import(box.copyExample()));
        addProfile(app, 5);
        app.click("useModel");
        QVERIFY(app.settle());
        VERIFY_CONTAINS(app.textOf("stage3"), "Waiting for your reply");
        VERIFY_CONTAINS(app.textOf("stage1"), "Built-in");
        app.click("copyPrompt");
        app.click("pasteReply");
        VERIFY_CONTAINS(app.textOf("bannerText"), "holds no reply");
        QApplication::clipboard()->setText(R"({"request": "abcdef", "suspects": []})");
        app.click("pasteReply");
        VERIFY_CONTAINS(app.textOf("bannerText"), "another prompt");
        app.click("copyPrompt");
        QApplication::clipboard()->setText(favouring("open_days_between", 29)(QApplication::clipboard()->text()));
        app.click("pasteReply");
        QVERIFY(app.settle());
        QVERIFY(!app.find("copyPrompt")->isVisible());
        QCOMPARE(app.rowsOf("suspectList").first(), "OpeningDays.open_days_between");
        VERIFY_CONTAINS(app.textOf("stage1"), "With the model");
    }

    void triesAndAppliesAChatAssistantsPatch()
    {
        NEEDS_SANDBOX();
        const Sandbox box;
        box.write("p/shop.py", "def fee(amount):\n    return amount + 2\n");
        box.write("p/test_shop.py",
                  "import shop\ndef test_fee(): assert shop.fee(5) == len('abcdef') and shop.fee(0) == 0\n");
        cli({"collect", "--project", box.path("p"), "--command", "/usr/bin/python3 -m pytest", "--out",
             box.path("out")});
        Driver app;
        app.window.session().imports.import({box.path("p"), {box.path("out")}});
        QTRY_COMPARE(app.place(), "shop.py:2");
        addProfile(app, 5);
        app.click("useModel");
        const auto paste = [&](const QString& reply) {
            const bool isAsked = app.settle() && app.find("pasteReply")->isVisible();
            QApplication::clipboard()->setText(reply);
            app.click("pasteReply");
            return isAsked && app.settle();
        };
        QVERIFY(paste(R"({"suspects": [{"method": "fee", "lines": [2]}]})"));
        app.click("stage4");
        QTRY_VERIFY(app.find("startPinpoint")->isEnabled());
        app.click("startPinpoint");
        QVERIFY(
            paste(R"({"edits": [{"file": "shop.py", "first": 2, "last": 2, "text": "    return amount * 6 / 5"}]})"));
        VERIFY_CONTAINS(app.textOf("answerText"), "The model's patch mends 1 failing test.");
        app.click("applyFix");
        QTRY_VERIFY_WITH_TIMEOUT(app.textOf("bannerText").contains("now passes"), 60'000);
    }

    void editsAndWritesSummaries()
    {
        const Sandbox box;
        MockModel mock;
        saveProfile(mock.profile());
        Driver app;
        QVERIFY(app.import(box.copyExample()));
        app.pick("engineChoice", firstModel);
        QVERIFY(app.settle());
        app.showSummaries();
        QTRY_COMPARE(app.rowsOf("summaryList").value(1), "fines");
        app.clickRow("summaryList", 1);
        QCOMPARE(app.textOf("summaryBrief"), "What a late return costs.");
        app.type("summaryBrief", "Money, in cents.");
        app.clickRow("summaryList", 2);
        QTRY_COMPARE(app.rowsOf("summaryList", ItemList::DetailRole)[1], "edited · Money, in cents.");
        app.click("writeSummaries");
        QTRY_VERIFY(app.textOf("summaryStatus").startsWith("This will take"));
        QVERIFY(mock.prompts("class-summary").isEmpty());
        app.click("startSummaries");
        QTRY_COMPARE(app.textOf("summaryBrief"), "Model's brief.");
        app.press(Qt::Key_2, Qt::ControlModifier);
        app.press(Qt::Key_F5);
        QVERIFY(app.settle());
        VERIFY_CONTAINS(mock.prompts("confirmation").last(), "fines: Money, in cents.");
    }

    void startsAndStopsALocalServer()
    {
        const Sandbox box;
        box.write("server", "#!/bin/sh\necho \"$@\"\n"
                            "exec python3 -m http.server --bind 127.0.0.1 --directory \"$(dirname \"$0\")\" \"$6\"\n");
        QVERIFY(box.shell("chmod +x server; touch health"));
        QTcpServer busy;
        QVERIFY(busy.listen(QHostAddress::LocalHost));
        Driver app;
        addProfile(app, 0);
        app.type("profileEndpoint", QString("127.0.0.1:%1").arg(busy.serverPort()));
        app.click("toggleServer");
        VERIFY_CONTAINS(app.textOf("serverState"), "Choose a GGUF file");
        app.type("serverModel", "some/model:Q4");
        app.click("toggleServer");
        VERIFY_CONTAINS(app.textOf("serverState"), "is in use");
        busy.close();
        app.type("serverProgram", box.path("missing"));
        app.click("toggleServer");
        QTRY_VERIFY(app.textOf("serverState").contains("Install llama.cpp"));
        app.type("serverProgram", box.path("server"));
        app.click("toggleServer");
        QTRY_VERIFY_WITH_TIMEOUT(app.textOf("serverState").startsWith("Running"), 60000);
        QTRY_VERIFY(app.textOf("serverLog").contains("-hf some/model:Q4 --host 127.0.0.1"));
        app.click("toggleServer");
        QTRY_COMPARE(app.textOf("serverState"), "Not running.");
    }

    void runsOnARealLlamaServer()
    {
        const QString model = qEnvironmentVariable("FAULTLINE_TEST_MODEL");
        if (model.isEmpty())
            QSKIP("It needs llama.cpp and a model: run ./dev test-model");
        const Sandbox box;
        QTcpServer free;
        QVERIFY(free.listen(QHostAddress::LocalHost));
        Driver app;
        QVERIFY(app.import(box.copyExample()));
        addProfile(app, 0);
        app.type("profileEndpoint", QString("127.0.0.1:%1").arg(free.serverPort()));
        free.close();
        app.type("serverModel", model);
        app.type("profileContext", "4096");
        app.click("toggleServer");
        QTRY_VERIFY_WITH_TIMEOUT(app.textOf("serverState").startsWith("Running"), 120000);
        app.click("testConnection");
        QTRY_VERIFY_WITH_TIMEOUT(app.textOf("connectionStatus").contains("context of 4,096"), 120000);
        app.click("useModel");
        const Session& session = app.window.session();
        QTRY_VERIFY_WITH_TIMEOUT(session.document.investigation()->isDone(Stage::Confirmation), 1500000);
        for (const Stage stage : allStages) {
            for (const Exchange& exchange : session.model.transcriptOf(stage).exchanges) {
                // A small model may name nothing real, but the schema must hold and the prompt must fit.
                QVERIFY2(QJsonDocument::fromJson(exchange.reply.toUtf8()).isObject(), qPrintable(exchange.problem));
                QVERIFY(!exchange.usage.isEstimate && exchange.usage.promptTokens + exchange.usage.replyTokens <= 4096);
            }
        }
        QCOMPARE(session.model.transcriptOf(Stage::Review).exchanges.first().state, Exchange::Answered);
        QVERIFY(app.rowsOf("suspectList").indexOf("fine_for") <= 1);

        for (const QString technique : {"--engine=hierarchical", "--engine=agent", "--views", "--comparisons=4"}) {
            const QJsonValue json =
                cli({"locate", "--project", box.path("lending"), "--format=json", "--timeout=900", "--runs=2",
                     "--steps=3", "--endpoint", session.model.profile()->endpoint, technique})
                    .json();
            QVERIFY(json["model"]["replyTokens"].toInt() > 0);
            QVERIFY2(!json["warnings"].toVariant().toStringList().join(' ').contains("not the JSON"),
                     qPrintable(technique));
        }
    }
};

JOURNEY_MAIN(ModelTest)
#include "tst_model.moc"
