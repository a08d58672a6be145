#include "harness/Projects.h"

using namespace faultline;

class NativeTest : public QObject {
    Q_OBJECT

private Q_SLOTS:
    void keepsTheCoverageOfCrashesInEveryFramework()
    {
        const Sandbox box;
        const QByteArray before = snapshotOf(copyProject(box, "tests/collect/projects/cmake"));
        const Evidence whole = collectIn(box);
        QCOMPARE(outcomesOf(whole), QStringList({"Gold: failed", "Prices.Later: skipped", "Silver: passed",
                                                 "gold, [the best]: failed", "gold: failed", "plain.gold: failed",
                                                 "plain.none: passed", "silver: passed", "silver: passed"}));
        for (const char* test : {"Gold", "gold, [the best]", "gold", "plain.gold"})
            QCOMPARE(linesOf(whole, test), QStringList({"prices.c:3", "prices.c:5", "prices.c:6", "prices.c:7"}));
        QCOMPARE(topLines(box), QStringList({"prices.c:6", "prices.c:7"}));
        QCOMPARE(snapshotOf(box.path("p")), before);
        collectIn(box, {"--shard", "1/2"}, "shards");
        QCOMPARE(spectrumOf(collectIn(box, {"--shard", "2/2"}, "shards")), spectrumOf(whole));
    }

    void survivesAHangAndExplainsBrokenBuilds()
    {
        const Sandbox box;
        copyProject(box, "resources/examples/timetable");
        box.replace("p/src/line.cpp", "return nullptr;", "for (volatile int i = 0;; i = 1) {}");
        const Evidence hung = collectIn(box, {"--test-timeout", "2"});
        QCOMPARE(hung.summary(), "2 failed · 7 passed · per-test coverage");
        QCOMPARE(topLines(box), QStringList("src/line.cpp:25"));

        box.replace("p/src/line.cpp", "++place;", "++plaice;");
        VERIFY_CONTAINS(warningsOf(collectIn(box)), "line.cpp:12:11: error");
        box.replace("p/CMakeLists.txt", "GTest REQUIRED", "Nowhere REQUIRED");
        VERIFY_CONTAINS(warningsOf(collectIn(box)), "CMake cannot find Nowhere.");
    }

    void measuresGoSubtestsThatPanic()
    {
        NEEDS_PROGRAM("go");
        const Sandbox box;
        const QByteArray before = snapshotOf(copyProject(box, "tests/collect/projects/go"));
        const Evidence whole = collectIn(box);
        QCOMPARE(outcomesOf(whole), QStringList({"TestFailsOnce: flaky", "TestLater: skipped",
                                                 "TestTotal/level_(gold): failed", "TestTotal/level_(none): passed",
                                                 "TestTotal/level_(silver): passed", "TestZero: passed"}));
        QCOMPARE(topLines(box), QStringList({"prices/prices.go:8", "prices/prices.go:9"}));
        QCOMPARE(snapshotOf(box.path("p")), before);
        collectIn(box, {"--shard", "1/2"}, "shards");
        QCOMPARE(spectrumOf(collectIn(box, {"--shard", "2/2"}, "shards")), spectrumOf(whole));

        box.write("p/till_test.go", "package shop\nimport \"testing\"\nvar seen bool\nfunc TestA(t *testing.T) { seen "
                                    "= true }\nfunc TestB(t *testing.T) { if seen { t.Error(\"stale\") } }\n");
        const Evidence ordered = collectIn(box);
        QCOMPARE(outcomesOf(ordered), QStringList({"TestA: passed", "TestB: failed"}));
        VERIFY_CONTAINS(warningsOf(ordered), "pass alone");

        box.replace("p/prices/prices.go", "return 0", "return none");
        VERIFY_CONTAINS(warningsOf(collectIn(box)), "undefined: none");
    }
};

QTEST_GUILESS_MAIN(NativeTest)
#include "tst_native.moc"
