#include "harness/Projects.h"

using namespace faultline;

class NodeTest : public QObject {
    Q_OBJECT

private Q_SLOTS:
    void mapsEachTestsLinesBackToTypeScript()
    {
        NEEDS_PROGRAM("npm");
        const Sandbox box;
        copyProject(box, "tests/collect/projects/node");
        VERIFY_CONTAINS(warningsOf(collectIn(box)), "To cure it: npm install");
        QVERIFY(installNodePackages(box));
        const QByteArray before = snapshotOf(box.path("p"));
        for (const QString runner : {"jest", "vitest"}) {
            const Evidence whole = collectIn(box, {"--runner", runner});
            QCOMPARE(outcomesOf(whole),
                     QStringList({"a till › does more later: skipped", "a till › takes off 10% for gold: failed",
                                  "a till › takes off 5% for silver: passed", "fails once: flaky",
                                  "keeps the project's set-up: passed"}));
            QCOMPARE(linesOf(whole, "a till › takes off 5% for silver"),
                     QStringList({"src/prices.ts:12", "src/prices.ts:15", "src/prices.ts:18", "src/till.ts:10",
                                  "src/till.ts:7"}));
            QCOMPARE(topLines(box), QStringList("src/prices.ts:16"));
            collectIn(box, {"--runner", runner, "--shard", "1/2"}, runner);
            QCOMPARE(spectrumOf(collectIn(box, {"--runner", runner, "--shard", "2/2"}, runner)), spectrumOf(whole));
            QCOMPARE(outcomesOf(collectIn(box, {"--runner", runner, "--rerun", box.path("out")}, "rerun")),
                     QStringList("a till › takes off 10% for gold: failed"));
        }
        QCOMPARE(snapshotOf(box.path("p")), before);
    }
};

QTEST_GUILESS_MAIN(NodeTest)
#include "tst_node.moc"
