#include "cli/mcp/CallQueue.h"
#include "cli/mcp/Messages.h"
#include "cli/mcp/ShortAnswer.h"
#include "collect/RememberedPlans.h"
#include "harness/McpClient.h"
#include "harness/Projects.h"

#include <QFileInfo>

using namespace faultline;

namespace {

/// Its one test notes its own process and that of a child in a session of its own, and never ends.
void writeEndlessProject(const Sandbox& box)
{
    writeProject(box, QString(R"(=== test_wait.py
import os, subprocess, sys, time
def test_wait():
    assert sys.__stdin__.read() == ""
    os.write(1, b"noise\n")
    child = subprocess.Popen(["sleep", "600"], start_new_session=True)
    open("%1/test.pid", "w").write(str(os.getpid()))
    open("%1/child.pid", "w").write(str(child.pid))
    time.sleep(600)
)")
                          .arg(box.path()));
    rememberPlan({.projectFolder = box.path("p"),
                  .runner = "pytest",
                  .command = "/usr/bin/python3 -m pytest -s",
                  .secondsPerTest = 0});
}

bool hasStartedChild(const Sandbox& box)
{
    return QTest::qWaitFor([&] { return QFileInfo(box.path("child.pid")).size() > 0; }, 120'000) &&
           isRunning(box.path("child.pid")) && isRunning(box.path("test.pid"));
}

} // namespace

/// The protocol. tst_mcptools has what the tools do.
class McpTest : public QObject {
    Q_OBJECT

private Q_SLOTS:
    void negotiatesTheRevision()
    {
        const Sandbox box;
        McpClient client(box);
        const QJsonValue found = client.responseTo(client.start("server/discover")).value("result");
        QCOMPARE(found["resultType"], "complete");
        QCOMPARE(found["supportedVersions"], QJsonValue(QJsonArray{"2026-07-28", "2025-11-25", "2025-06-18"}));
        QCOMPARE(found["_meta"]["io.modelcontextprotocol/serverInfo"]["name"], "faultline");
        const QJsonValue listed = client.responseTo(client.start("tools/list")).value("result");
        QVERIFY(listed["ttlMs"].toInt() > 0 && listed["cacheScope"] == "public");

        const auto ask = [&](const QString& method, const QJsonObject& params) {
            client.send({{"id", "a"}, {"method", method}, {"params", params}});
            return QJsonValue(client.next());
        };
        const auto revision = [](const QString& name) {
            return QJsonObject{{"_meta", QJsonObject{{"io.modelcontextprotocol/protocolVersion", name}}}};
        };
        QCOMPARE(ask("tools/list", {})["error"]["code"], -32602);
        QCOMPARE(ask("tools/list", revision("2026-07-28"))["error"]["code"], -32602);
        const QJsonValue refused = ask("tools/list", revision("2099-01-01"))["error"];
        QCOMPARE(refused["code"], -32022);
        QCOMPARE(refused["data"]["requested"], "2099-01-01");
        QCOMPARE(refused["data"]["supported"], found["supportedVersions"]);

        QCOMPARE(ask("ping", {})["result"], QJsonValue(QJsonObject()));
        QCOMPARE(ask("initialize", {{"protocolVersion", "2025-06-18"}})["result"]["protocolVersion"], "2025-06-18");
        QCOMPARE(ask("initialize", {{"protocolVersion", "2099-01-01"}})["result"]["protocolVersion"], "2025-11-25");
        QCOMPARE(ask("tools/list", {})["result"], QJsonValue(QJsonObject{{"tools", listed["tools"]}}));
        QCOMPARE(ask("resources/list", {})["error"]["code"], -32601);
        QCOMPARE(ask("tools/call", {{"name", "approve"}})["error"]["code"], -32602);
        QCOMPARE(ask("tools/call", {{"name", "locate"}, {"arguments", 3}})["error"]["code"], -32602);
    }

    void refusesABadMessageAndGoesOn_data()
    {
        QTest::addColumn<QByteArray>("line");
        QTest::addColumn<int>("code");
        QTest::addColumn<bool>("hasId");
        QTest::addColumn<QString>("said");
        const auto nested = [](int depth) {
            return QByteArray(R"({"jsonrpc":"2.0","id":7,"method":"ping","params":{"a":)" + QByteArray(depth, '[') +
                              QByteArray(depth, ']') + "}}");
        };
        QTest::newRow("cut off") << QByteArray(R"({"jsonrpc":"2.0",)") << -32700 << false << "no JSON";
        QTest::newRow("not UTF-8") << QByteArray("{\"a\":\"\xff\"}") << -32700 << false << "no JSON";
        QTest::newRow("batch") << QByteArray(R"([{"jsonrpc":"2.0","id":7,"method":"ping"}])") << -32600 << false
                               << "batches";
        QTest::newRow("version") << QByteArray(R"({"id":7,"method":"ping"})") << -32600 << true << "jsonrpc";
        QTest::newRow("null id") << QByteArray(R"({"jsonrpc":"2.0","id":null,"method":"ping"})") << -32600 << false
                                 << "id must";
        QTest::newRow("fraction") << QByteArray(R"({"jsonrpc":"2.0","id":1.5,"method":"ping"})") << -32600 << false
                                  << "id must";
        QTest::newRow("params") << QByteArray(R"({"jsonrpc":"2.0","id":7,"method":"ping","params":[]})") << -32602
                                << true << "params";
        QTest::newRow("deep") << nested(mcp::maxMessageDepth - 1) << -32600 << true << "64 levels";
        QTest::newRow("too deep to parse") << nested(100'000) << -32600 << false << "64 levels";
        QTest::newRow("long") << QByteArray(mcp::maxMessageBytes + 1, 'x') << -32600 << false << "4 MB";
    }

    void refusesABadMessageAndGoesOn()
    {
        QFETCH(QByteArray, line);
        QFETCH(QString, said);
        const Sandbox box;
        McpClient client(box);
        client.write(line + '\n');
        const QJsonValue refusal = client.next();
        QTEST(refusal["error"]["code"].toInt(), "code");
        QTEST(!refusal["id"].isUndefined(), "hasId");
        VERIFY_CONTAINS(refusal["error"]["message"].toString(), said);
        QVERIFY(client.responseTo(client.start("ping")).contains("result"));
    }

    void answersOnlyRequests()
    {
        const Sandbox box;
        McpClient client(box);
        client.write("\r\n"
                     R"({"jsonrpc":"2.0","id":1,"result":{}})"
                     "\n"
                     R"({"jsonrpc":"2.0","method":"tools/call","params":{"name":"locate"}})"
                     "\n");
        client.cancel(99);
        client.write(R"({"jsonrpc":"2.0","id":90071992547)");
        client.write("40993,\"method\":\"ping\"}\r\n");
        QCOMPARE(client.next().value("id").toInteger(), 9007199254740993);
    }

    void answersWhatWasPipedIn()
    {
        const Sandbox box;
        McpClient client(box, {"--project", box.copyExample()});
        client.write(R"({"jsonrpc":"2.0","id":1,"method":"initialize","params":{"protocolVersion":"2025-11-25"}})"
                     "\n"
                     R"({"jsonrpc":"2.0","id":2,"method":"tools/call","params":{"name":"locate"}})");
        client.process.closeWriteChannel();
        QCOMPARE(client.responseTo(2).value("result")["structuredContent"]["suspects"][0]["name"], "fine_for");
        QVERIFY(client.next().isEmpty());
        QVERIFY(!client.heard.contains("notifications/progress"));
        QCOMPARE(client.process.exitCode(), 0);
        QCOMPARE(runCliProcess(box, {"mcp", "--project", "nowhere"}).status, 1);
        QCOMPARE(runCliProcess(box, {"mcp", "lending"}).status, 2);
    }

    void answersWhileTestsRunAndCancelsThem()
    {
        const Sandbox box;
        writeEndlessProject(box);
        McpClient client(box);
        const int running = client.startCall("run_tests");
        QVERIFY(hasStartedChild(box));
        // Reports go on while the test says nothing, each with a higher number than the last.
        for (int before = 0, repeats = 0; repeats == 0;) {
            const QJsonValue progress = client.next().value("params");
            QCOMPARE(progress["progressToken"], running);
            QVERIFY(progress["progress"].toInt() > std::exchange(before, progress["progress"].toInt()));
            repeats = int(client.heard.count('"' + progress["message"].toString().toUtf8() + '"')) - 1;
        }
        QVERIFY(client.responseTo(client.start("ping")).contains("result"));
        client.send({{"id", running}, {"method", "initialize"}, {"params", QJsonObject{{"protocolVersion", ""}}}});
        client.responseTo(running);
        client.send({{"id", running}, {"method", "tools/call"}, {"params", QJsonObject{{"name", "memory"}}}});
        QCOMPARE(client.responseTo(running).value("error")["code"], -32600);

        QList<int> waiting;
        while (size_t(waiting.size()) < mcp::CallQueue::mostCalls - 1)
            waiting << client.startCall("propose_entry", {{"text", "Never written."}});
        VERIFY_CONTAINS(client.errorOf("memory"), "waiting already");
        for (const int id : waiting << running)
            client.cancel(id);
        client.responseTo(client.start("ping"));

        client.heard.clear();
        QCOMPARE(client.call("memory")["awaitingReview"], 0);
        QVERIFY(!isRunning(box.path("test.pid")) && !isRunning(box.path("child.pid")));
        QCOMPARE(client.heard.count("\"id\":"), 1);
        QVERIFY(!client.heard.contains("\"progressToken\":1}"));
    }

    void endsTheTestsWhenItEnds_data()
    {
        QTest::addColumn<bool>("isSignalled");
        QTest::newRow("end of input") << false;
        QTest::newRow("signal") << true;
    }

    void endsTheTestsWhenItEnds()
    {
        QFETCH(bool, isSignalled);
        const Sandbox box;
        writeEndlessProject(box);
        McpClient client(box);
        client.startCall("run_tests");
        QVERIFY(hasStartedChild(box));
        if (isSignalled)
            client.process.terminate();
        else
            client.process.closeWriteChannel();
        QVERIFY(client.process.waitForFinished(120'000));
        QCOMPARE(client.process.exitStatus(), isSignalled ? QProcess::CrashExit : QProcess::NormalExit);
        QVERIFY(!isRunning(box.path("test.pid")) && !isRunning(box.path("child.pid")));
    }

    void shortensAnyAnswer()
    {
        const QJsonObject small = {{"suspects", QJsonArray{QJsonObject{{"contributions", 1}}}}};
        QCOMPARE(mcp::shortAnswer(small), small);

        const QString faces = QString("a") + QString("😀").repeated(20'000);
        QJsonArray names;
        for (int count = 0; count < 100; ++count)
            names << faces;
        const QJsonValue answer = mcp::shortAnswer({{"cause", QJsonObject{{"tests", names}, {"runs", 7}}}});
        QVERIFY(mcp::compactJson(answer.toObject()).size() <= mcp::maxAnswerBytes);
        QCOMPARE(answer["cause"]["runs"], 7);
        const QString first = answer["cause"]["tests"][0].toString();
        QVERIFY(first.isValidUtf16() && first.endsWith(u'…'));
        QCOMPARE(answer["omitted"]["cause.tests"].toString(),
                 QString("the first %1 of 100 items").arg(answer["cause"]["tests"].toArray().size()));
        VERIFY_CONTAINS(answer["omitted"]["cause.tests[]"].toString(), "of up to 40001 characters");
    }
};

QTEST_GUILESS_MAIN(McpTest)
#include "tst_mcp.moc"
