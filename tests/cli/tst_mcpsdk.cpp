#include "collect/RememberedPlans.h"
#include "harness/McpClient.h"
#include "harness/Projects.h"
#include "memory/Entries.h"
#include "platform/Process.h"

#include <optional>

using namespace faultline;

/// The official SDK's client against the real server.
class McpSdkTest : public QObject {
    Q_OBJECT

    const QString m_sources = FAULTLINE_SOURCE_DIR "/tests/cli/sdk";
    std::optional<Sandbox> m_sdk;

private Q_SLOTS:
    void initTestCase()
    {
        NEEDS_SANDBOX();
        m_sdk.emplace();
        const QStringList install = {m_sdk->path("sdk/bin/pip"), "install", "--only-binary=:all:", "--requirement",
                                     m_sources + "/requirements.txt"};
        NEEDS_TOOL("mcp", m_sdk->shell("/usr/bin/python3 -m venv sdk") && runProcess({install}, Task()).succeeded());
    }

    void usesEveryTool_data()
    {
        QTest::addColumn<QString>("mode");
        QTest::addColumn<QString>("revision");
        QTest::newRow("initialize") << "legacy"
                                    << "2025-11-25";
        QTest::newRow("discover") << "auto"
                                  << "2026-07-28";
    }

    void usesEveryTool()
    {
        QFETCH(QString, mode);
        const Sandbox box;
        writeProject(box, QString(R"(=== conftest.py
import os, time
if os.path.exists("%1/hold"):
    with open("%1/pid", "w") as note:
        note.write(str(os.getpid()))
    os.rename("%1/pid", "%1/held.pid")
    time.sleep(600)
)")
                              .arg(box.path()));
        QVERIFY(commitBrokenShop(box));
        // Only the cancellation can end the run that waits.
        rememberPlan({.projectFolder = box.path("p"),
                      .runner = "pytest",
                      .command = "/usr/bin/python3 -m pytest",
                      .secondsPerTest = 0});
        const ProcessResult session = runProcess(
            {.command = {m_sdk->path("sdk/bin/python"), m_sources + "/session.py", FAULTLINE_CLI, box.path("p"), mode},
             .outputFile = box.path("told")},
            Task());
        QVERIFY2(session.succeeded(), qPrintable(session.output));

        const QJsonValue told = QJsonDocument::fromJson(readFile(box.path("told"))).object();
        QTEST(told["revision"].toString(), "revision");
        QCOMPARE(told["tools"],
                 QJsonValue(QJsonArray{"run_tests", "locate", "pinpoint", "inspect_line", "memory", "propose_entry"}));
        QCOMPARE(told["run_tests"]["tests"]["failed"], 1);
        QCOMPARE(told["locate"]["suspects"][0]["name"], "fee");
        QCOMPARE(told["pinpoint"]["cause"]["kind"], "change");
        VERIFY_CONTAINS(told["pinpoint"]["fixes"][0]["diff"].toString(), "+    return int(share)");
        VERIFY_CONTAINS(told["inspect_line"]["values"]["calls"][0]["lines"][2].toString(), "returns 6");
        QCOMPARE(Entries::read(box.path("p")).named(told["propose_entry"]["id"].toString()).origin.by,
                 "assistant: SDK");
        QCOMPARE(told["memory"]["awaitingReview"], 1);
        QCOMPARE(told["refused"], true);
        QVERIFY(told["progress"].toArray().contains("Pinpoint the cause"));
        QVERIFY(!isRunning(box.path("held.pid")));
    }
};

QTEST_GUILESS_MAIN(McpSdkTest)
#include "tst_mcpsdk.moc"
