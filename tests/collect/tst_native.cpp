#include "harness/Projects.h"

using namespace faultline;

namespace {

/// An older one cannot skip a subtest, and reports the end of none before that of its test.
bool hasGo120(const Sandbox& box)
{
    return box.shell("go help testflag | grep -q -e -skip");
}

} // namespace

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

    void agreesWithCTestOnTheUsersOwnBuild()
    {
        NEEDS_PROGRAM("clang");
        const Sandbox box;
        copyProject(box, "tests/collect/projects/ctest");
        QVERIFY(!box.shell(
            "cd p && cmake -G Ninja -B out/clang -DCMAKE_C_COMPILER=clang -DCMAKE_BUILD_TYPE=Release && cmake --build "
            "out/clang && cd out/clang && ctest --output-junit ../../../own.xml"));
        const Evidence ours = collectIn(box);
        QCOMPARE(disagreements(box.import({"own.xml"}), ours), QStringList());
        QCOMPARE(outcomesOf(ours).filter("failed"), QStringList({"optimised: failed", "order: failed"}));
        QCOMPARE(linesOf(ours, "order"), QStringList({"order.c:10", "order.c:5"}));
    }

    void tellsACaseThatFailsOnlyAfterAnotherAndAFailureAtExit()
    {
        const Sandbox box;
        box.write("p/CMakeLists.txt",
                  "cmake_minimum_required(VERSION 3.16)\nproject(P CXX)\nenable_testing()\n"
                  "add_executable(all_cases a.cpp)\ntarget_link_libraries(all_cases gtest_main gtest)\n"
                  "add_test(NAME first COMMAND all_cases --gtest_filter=A.*)\n"
                  "add_test(NAME second COMMAND all_cases --gtest_filter=B.*)\n");
        box.write("p/a.cpp", "#include <gtest/gtest.h>\nint seen;\nTEST(A, Spoils) { seen = 1; }\n"
                             "TEST(A, Suffers) { EXPECT_EQ(seen, 0); }\n"
                             "TEST(B, Leaks) { atexit([] { _exit(1); }); }\nTEST(B, Fine) {}\n");
        const Evidence evidence = collectIn(box);
        QCOMPARE(outcomesOf(evidence),
                 QStringList({"Fine: passed", "Leaks: passed", "Spoils: passed", "Suffers: failed", "second: failed"}));
        VERIFY_CONTAINS(warningsOf(evidence), "A.Suffers: passes alone");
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
        QStringList expected{"TestFailsOnce: failed", "TestLater: skipped", "TestTotal/level_(gold): failed",
                             "TestTotal/level_(none): passed", "TestZero: passed"};
        if (hasGo120(box))
            expected.insert(4, "TestTotal/level_(silver): passed");
        QCOMPARE(outcomesOf(whole), expected);
        QVERIFY(warningsOf(whole).contains("TestFailsOnce: passes alone"));
        QCOMPARE(topLines(box), QStringList({"prices/prices.go:8", "prices/prices.go:9"}));
        QCOMPARE(snapshotOf(box.path("p")), before);
        collectIn(box, {"--shard", "1/2"}, "shards");
        QCOMPARE(spectrumOf(collectIn(box, {"--shard", "2/2"}, "shards")), spectrumOf(whole));

        box.replace("p/prices/prices.go", "return 0", "return none");
        VERIFY_CONTAINS(warningsOf(collectIn(box)), "undefined: none");
    }

    void blamesAnExitOnNoGoSubtestThatRanBesideIt()
    {
        NEEDS_PROGRAM("go");
        const Sandbox box;
        box.write("p/go.mod", "module p\n\ngo 1.19\n");
        box.write("p/p_test.go", R"(package p
import ("os"; "testing"; "time")
func row(exits bool) func(*testing.T) {
    return func(t *testing.T) {
        t.Parallel()
        time.Sleep(200 * time.Millisecond)
        if exits { os.Exit(3) }
        time.Sleep(200 * time.Millisecond)
    }
}
func TestFirst(t *testing.T) { t.Run("exits", row(true)); t.Run("waits", row(false)) }
func TestLast(t *testing.T) { t.Run("waits", row(false)); t.Run("exits", row(true)) }
)");
        const Evidence evidence = collectIn(box, {"--command", "go test -parallel 2", "--reruns", "0"});
        QCOMPARE(outcomesOf(evidence).filter("failed"),
                 QStringList({"TestFirst/exits: failed", "TestLast/exits: failed"}));
    }

    void agreesWithGoTest()
    {
        NEEDS_PROGRAM("go");
        const Sandbox box;
        copyProject(box, "tests/collect/projects/go-awkward");
        QVERIFY(!box.shell("cd p && go test -json ./... -level=gold >../own.json"));
        const Evidence ours = collectIn(box, {"--command", "go test ./... -level=gold"});
        QCOMPARE(disagreements(box.import({"own.json"}), ours), QStringList());
        QCOMPARE(outcomesOf(ours).filter("failed"), QStringList({"TestRows/b: failed", "TestVictim: failed"}));
        VERIFY_CONTAINS(warningsOf(ours), "TestVictim: passes alone");
        // Tests that ask to run side by side are still told apart.
        QCOMPARE(linesOf(ours, "TestLeft"), QStringList({"sides.go:5", "sides.go:6"}));
        QCOMPARE(linesOf(ours, "TestRight"), QStringList({"sides.go:10", "sides.go:9"}));
        QCOMPARE(linesOf(ours, "ExampleRight"), linesOf(ours, "TestRight"));

        box.write("p/y_test.go", "package sides\nimport \"testing\"\nfunc TestBoth(t *testing.T) {\n"
                                 "t.Run(\"hangs\", func(t *testing.T) { t.Parallel(); for { Right() } })\n"
                                 "t.Run(\"ends\", func(t *testing.T) { t.Parallel() })\n}\n"
                                 "func ExampleLeft() {\npanic(\"early\")\n// Output:\n}\n");
        const Evidence some =
            collectIn(box, {"--command", "go test -parallel 2 -run 'Both|Example'", "--test-timeout", "2"});
        QCOMPARE(outcomesOf(some).join(", "),
                 QString("ExampleLeft: failed, ExampleRight: passed, ") +
                     (hasGo120(box) ? "TestBoth/ends: passed, TestBoth/hangs: failed" : "TestBoth: failed"));
        VERIFY_CONTAINS(some.tests[0].failures[0].text, "panic: early");
        QFile::remove(box.path("p/y_test.go"));

        box.replace("p/sides.go", "return \"left\"", "for {\n\t}");
        box.write(
            "p/z_test.go",
            "package sides\nimport (\"os\"; \"testing\")\nfunc TestExits(t *testing.T) { Right(); os.Exit(3) }\n");
        const Evidence cut = collectIn(box, {"--command", "go test -level=gold", "--test-timeout", "3"});
        QCOMPARE(outcomesOf(cut).filter("failed"),
                 QStringList({"TestExits: failed", "TestLeft: failed", "TestRows/b: failed", "TestVictim: failed"}));
        QCOMPARE(cut.tests.size(), ours.tests.size() + 1);
        QVERIFY(linesOf(cut, "TestLeft").contains("sides.go:6") && linesOf(cut, "TestExits").contains("sides.go:11"));
    }
};

QTEST_GUILESS_MAIN(NativeTest)
#include "tst_native.moc"
