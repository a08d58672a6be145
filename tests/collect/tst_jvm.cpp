#include "harness/Machines.h"
#include "harness/Projects.h"

using namespace faultline;

class JvmTest : public QObject {
    Q_OBJECT

private Q_SLOTS:
    void collectsFromModulesWithJUnit4_data()
    {
        QTest::addColumn<QString>("program");
        QTest::addColumn<QString>("ownCommand");
        QTest::newRow("Maven") << "mvn"
                               << "mvn -q test -Dmaven.test.failure.ignore";
        QTest::newRow("Gradle") << "gradle"
                                << "gradle -q --no-daemon --continue test";
    }

    void collectsFromModulesWithJUnit4()
    {
        QFETCH(QString, program);
        QFETCH(QString, ownCommand);
        NEEDS_PROGRAM(program);
        const Sandbox box;
        copyProject(box, "tests/collect/projects/jvm");
        const Evidence evidence = collectIn(box, {"--command", program + " test", "--reruns", "1"});
        box.shell("rm marker && cp -r p own && cd own && rm -rf */target */build && " + ownCommand);
        QCOMPARE(disagreements(box.import({"own"}), evidence), QStringList());
        QCOMPARE(outcomesOf(evidence),
                 QStringList({"failsOnce: failed", "gold: failed", "keepsTheProjectsArguments: passed",
                              "later: skipped", "plain: passed", "seesNoInstrumentation: passed", "silver: passed"}));
        // JaCoCo itself has none of lines 7 to 9, as the method never returns.
        const QString prices = "prices/src/main/java/shop/Prices.java:";
        QCOMPARE(linesOf(evidence, "gold").filter(prices),
                 QStringList({prices + "3", prices + "4", prices + "7", prices + "8", prices + "9"}));
        QCOMPARE(topLines(box), QStringList({prices + "8", prices + "9"}));
    }

    void measuresTestNg()
    {
        NEEDS_PROGRAM("mvn");
        const Sandbox box;
        writeProject(box, javaBuildFiles().replace(
                              "<groupId>junit</groupId><artifactId>junit</artifactId><version>4.13.2",
                              "<groupId>org.testng</groupId><artifactId>testng</artifactId><version>7.5.1") +
                              R"(=== src/main/java/p/Shop.java
package p;
class Shop {
    static void open() {}
    static void sweep() {}
    static int fee(int n) {
        if (n > 1)
            return 0;
        return n;
    }
}
=== src/test/java/p/ShopTest.java
package p;
import org.testng.*;
import org.testng.annotations.*;
public class ShopTest {
    public static class Again implements IRetryAnalyzer { public boolean retry(ITestResult result) { return true; } }
    int tries;
    boolean isReady;
    @BeforeClass public void opens() { Shop.open(); }
    @AfterMethod public void sweeps() { Shop.sweep(); }
    @DataProvider public Object[][] sizes() { return new Object[][] {{1}, {2}}; }
    @Test public void first() { isReady = true; }
    @Test(dataProvider = "sizes", dependsOnMethods = "first")
    public void charges(int n) { Assert.assertTrue(isReady); Assert.assertEquals(Shop.fee(n), n); }
    @Test(dependsOnMethods = "charges") public void later() {}
    @Test(retryAnalyzer = Again.class) public void unsteady() { Assert.assertTrue(++tries > 1); }
}
)");
        const Evidence evidence = collectIn(box, {"--command", "mvn test", "--reruns", "1"});
        QCOMPARE(outcomesOf(evidence), QStringList({"charges[1]: passed", "charges[2]: failed", "first: passed",
                                                    "later: skipped", "unsteady: flaky"}));
        const QString shop = "src/main/java/p/Shop.java:";
        QCOMPARE(linesOf(evidence, "charges[2]").filter(shop), QStringList({shop + "3", shop + "6", shop + "7"}));
        QCOMPARE(linesOf(evidence, "first").filter(shop), QStringList(shop + "3"));
        // Run by itself, it still has the test that it depends on.
        QCOMPARE(std::pair(evidence.tests[1].reruns.runs, evidence.tests[1].reruns.failed), std::pair(1, 1));
    }

    void shardsOfJUnit5EqualOneRun()
    {
        NEEDS_PROGRAM("mvn");
        const Sandbox box;
        copyProject(box, "resources/examples/parcels");
        const Evidence whole = collectIn(box, {"--reruns", "1"});
        QCOMPARE(whole.summary(), "2 failed · 11 passed · per-test coverage");
        QCOMPARE(topLines(box), QStringList("src/main/java/parcels/Tariff.java:42"));
        QVERIFY(collectIn(box, {"--shard", "1/2", "--reruns", "0"}, "shards").tests.size() < whole.tests.size());
        QCOMPARE(spectrumOf(collectIn(box, {"--shard", "2/2", "--reruns", "0"}, "shards")), spectrumOf(whole));

        box.replace("p/src/main/java/parcels/Tariff.java", "1000 - 1", "1000 + 1");
        VERIFY_CONTAINS(cli({"collect", "--project", box.path("p"), "--rerun", box.path("out"), "--reruns", "0"}).out,
                        "Both tests that failed now pass.");

        box.replace("p/src/main/java/parcels/Tariff.java", "return 2500;", "while (parcel != null) {}");
        const Evidence hung = collectIn(box, {"--test-timeout", "5", "--reruns", "0"});
        QCOMPARE(outcomesOf(hung).filter("failed"), QStringList("chargesExtraForSkis: failed"));
        QCOMPARE(hung.tests.size(), whole.tests.size());
        QCOMPARE(topLines(box), QStringList("src/main/java/parcels/Tariff.java:33"));

        box.replace("p/src/main/java/parcels/Tariff.java", "return 0;", "return nothing;");
        VERIFY_CONTAINS(warningsOf(collectIn(box)), "Tariff.java:[35,16] cannot find symbol");
    }
};

QTEST_GUILESS_MAIN(JvmTest)
#include "tst_jvm.moc"
