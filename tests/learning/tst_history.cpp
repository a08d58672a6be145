#include "harness/Machines.h"
#include "harness/Projects.h"

#include <QJsonArray>

using namespace faultline;

namespace {

const QString pytest = "/usr/bin/python3 -m pytest -p no:cacheprovider";

/// A project in "p" whose history is written one change to the code, and one new test, at a time.
class Shop {
public:
    Shop()
    {
        writeProject(box, "=== shop.py\n"
                          "def fee(amount):\n    return amount * 2\n\n\n"
                          "def label(name):\n    text = name.lower()\n    return text\n\n\n"
                          "def tax(amount):\n    return amount // 5\n"
                          "=== test_shop.py\nimport shop\ndef test_free(): assert shop.fee(0) == 0\n"
                          "=== .gitignore\n__pycache__\n");
        box.commit("p");
    }

    void change(const QString& message, const QByteArray& before, const QByteArray& after, const QByteArray& check)
    {
        box.replace("p/shop.py", before, after);
        box.write("p/test_shop.py", readFile(box.path("p/test_shop.py")) + "def test_" + QByteArray::number(++m_tests) +
                                        "(): assert " + check + '\n');
        box.commit("p", message);
    }

    void fixFee() { change("Fix the fee\n\nIt is three.\n\nSigned-off-by: T", "* 2", "* 3", "shop.fee(1) == 3"); }
    void fixLabel() { change("fix: labels were lower case", "lower()", "title()", "shop.label('a') == 'A'"); }

    CliRun run(const QStringList& arguments) const
    {
        return cli(arguments + QStringList{"--project", box.path("p"), "--format", "json"});
    }

    CliRun search(const QString& count, const QStringList& options = {}) const
    {
        return run(QStringList{"confirm", "--history", count, "--command", pytest} + options);
    }

    const Sandbox box;

private:
    int m_tests = 0;
};

} // namespace

class HistoryTest : public QObject {
    Q_OBJECT

private Q_SLOTS:
    void init() { NEEDS_SANDBOX(); }

    void keepsOnlyFixesThatTestsNoticeAndTouchesNothing()
    {
        Shop shop;
        shop.fixFee();
        shop.change("Add a flat tax", "// 5", "// 4", "shop.tax(20) == 5");
        shop.change("Fix the look of tax", "amount // 4", "int(amount / 4)", "shop.tax(8) == 2");
        shop.change("Fix #7", "def tax(", "def rate():\n    return 4\n\n\ndef tax(", "shop.rate() == 4");
        shop.change("Fix #8", "def tax(amount)", "def tax(amount, net=True)", "shop.tax(4, net=True) == 1");
        shop.fixLabel();
        // It fails with or without any fix.
        shop.box.write("p/test_other.py", "def test_broken(): assert False\n");
        const QByteArray before = snapshotOf(shop.box.path("p"));

        const CliRun run = shop.search("20");
        QCOMPARE(run.column("recorded", "title"), QStringList({"fix: labels were lower case", "Fix the fee"}));
        QCOMPARE(run.json()["leftOut"].toObject()["noFix"], 2);
        QCOMPARE(run.json()["leftOut"].toObject()["noTestFails"], 1);
        QCOMPARE(snapshotOf(shop.box.path("p")), before);
        const QJsonObject bug = shop.run({"memory", "show", run.column("recorded", "id").last()}).json();
        QCOMPARE(bug["faults"], QJsonArray{"fee"});
        QCOMPARE(bug["tests"], QJsonArray{"test_shop.test_1"});
        QCOMPARE(bug["message"], "Fix the fee\n\nIt is three.");
        VERIFY_CONTAINS(bug["fix"].toString(), "-    return amount * 2\n+    return amount * 3");
    }

    void blamesNeitherTheNeighboursOfANewHelperNorWhatTheTestsDidNotRun_data()
    {
        QTest::addColumn<QStringList>("options");
        QTest::newRow("in the machine's sandbox") << QStringList();
        QTest::newRow("in a copy at another path") << QStringList("--no-sandbox");
    }

    void blamesNeitherTheNeighboursOfANewHelperNorWhatTheTestsDidNotRun()
    {
        QFETCH(QStringList, options);
        Shop shop;
        shop.box.replace("p/shop.py", "def label(", "def _rate():\n    return 3\n\n\ndef label(");
        shop.box.replace("p/shop.py", "amount // 5", "int(amount / 5)");
        shop.change("Fix the fee", "* 2", "* _rate()", "shop.fee(1) == 3");
        QCOMPARE(shop.search("1", options).json()["recorded"].toArray()[0].toObject()["faults"].toArray(),
                 QJsonArray{"fee"});
    }

    void blamesARewrittenConstantButNoImport()
    {
        Shop shop;
        shop.box.replace("p/shop.py", "def fee(", "import os\n\n\ndef fee(");
        shop.box.commit("p");
        shop.box.replace("p/shop.py", "import os", "import sys");
        shop.change("Fix the fee", "amount * 2", "amount * 3", "shop.fee(1) == 3");
        shop.box.write("p/shop.py", readFile(shop.box.path("p/shop.py")) + "\n\nSHARE = 4\n");
        shop.box.commit("p");
        shop.box.replace("p/shop.py", "SHARE = 4", "SHARE = 2");
        shop.change("Fix the tax", "// 5", "// SHARE", "shop.tax(4) == 2");
        const QJsonArray bugs = shop.search("2").json()["recorded"].toArray();
        QCOMPARE(bugs[0]["faults"], QJsonArray({"tax", "shop.SHARE"}));
        QCOMPARE(bugs[1]["faults"], QJsonArray{"fee"});
    }

    void goesOnWhereItStoppedAndRecordsNoBugTwice()
    {
        Shop shop;
        shop.fixFee();
        QVERIFY(shop.box.shell("cd p && git checkout -q -b side"));
        shop.fixLabel();
        QVERIFY(shop.box.shell("cd p && git checkout -q - && git -c user.name=T -c user.email=t@example.invalid merge "
                               "-q --no-ff side -m 'Merge pull request #1' -m 'Fix labels'"));
        QCOMPARE(shop.search("1").column("recorded", "title"), QStringList{"Fix labels"});
        const CliRun more = shop.search("5");
        QCOMPARE(more.column("recorded", "title"), QStringList{"Fix the fee"});
        QCOMPARE(more.json()["known"], 1);
        QCOMPARE(more.json()["leftOut"].toObject()["sameBug"], 1);

        shop.run({"memory", "forget", more.column("recorded", "id").first()});
        const CliRun again = shop.search("5");
        QVERIFY(again.status == 0 && again.column("recorded", "id").isEmpty());
        QCOMPARE(shop.run({"memory", "solved"}).column("solved", "title"), QStringList{"Fix labels"});
    }

    void stopsWhenItsTimeIsUp()
    {
        Shop shop;
        shop.fixFee();
        shop.box.write("p/conftest.py", "import time\ntime.sleep(600)\n");
        const CliRun run = shop.search("5", {"--history-budget", "1"});
        QCOMPARE(run.json()["finished"], false);
        VERIFY_CONTAINS(run.err, "The time ran out");
        QVERIFY(QFile::remove(shop.box.path("p/conftest.py")));
        QCOMPARE(shop.search("5").column("recorded", "title"), QStringList{"Fix the fee"});
    }

    void getsPastAnOldTestFileThatNoLongerLoads()
    {
        Shop shop;
        shop.box.write("p/test_old.py", "import a_library_of_long_ago\n");
        shop.box.commit("p");
        shop.fixFee();
        QVERIFY(QFile::remove(shop.box.path("p/test_old.py")));
        shop.box.replace("p/shop.py", "amount * 3", "3 * amount");
        QCOMPARE(shop.search("1").column("recorded", "title"), QStringList{"Fix the fee"});
    }

    void saysWhyItCannotStart()
    {
        Shop shop;
        shop.fixFee();
        shop.box.write("p/conftest.py", "import not_installed\n");
        const CliRun broken = shop.search("5");
        QCOMPARE(broken.status, 1);
        VERIFY_CONTAINS(broken.err, "not_installed");
        QCOMPARE(shop.search("5", {"--method", "fee"}).status, 2);
        QVERIFY(shop.box.shell("rm -rf p/.git"));
        VERIFY_CONTAINS(shop.search("5").err, "no git repository");
    }

    void aBugThatComesBackShowsItsFixAndAllCanBeMeasured()
    {
        Shop shop;
        shop.fixFee();
        shop.fixLabel();
        shop.search("5");
        const QJsonObject scores = shop.run({"evaluate"}).json();
        QCOMPARE(scores["trials"].toArray().size(), 2);
        QCOMPARE(scores["trials"].toArray()[0].toObject()["rank"], 1);
        QCOMPARE(shop.run({"evaluate", "--memory", "--by-date"}).json()["with"].toObject()["trials"].toArray().size(),
                 1);
        VERIFY_CONTAINS(cli({"train", shop.box.path("p"), "--out", shop.box.path("own.ranker")}).out, "2 bugs of p");

        shop.box.replace("p/shop.py", "* 3", "* 2");
        VERIFY_CONTAINS(shop.run({"locate", "--run"}).column("similar", "fix").value(0), "+    return amount * 3");
    }

    void offersWhatPinpointHasProven()
    {
        Shop shop;
        shop.fixFee();
        shop.box.replace("p/shop.py", "* 3", "* 4");
        QVERIFY(shop.run({"locate", "--run", "--bisect", "--command", pytest}).json()["cause"].isObject());
        QVERIFY(shop.run({"memory", "solved"}).column("solved", "id").isEmpty());
        shop.box.replace("p/shop.py", "* 4", "* 3");
        const QStringList offered = shop.search("1").column("proven", "id");
        QCOMPARE(offered.size(), 1);
        QCOMPARE(shop.run({"confirm", "--proven"}).column("recorded", "id"), offered);
        VERIFY_CONTAINS(shop.run({"memory", "show", offered.first()}).json()["fix"].toString(),
                        "-    return amount * 4");
        QCOMPARE(shop.run({"confirm", "--proven"}).status, 1);
    }
};

QTEST_GUILESS_MAIN(HistoryTest)
#include "tst_history.moc"
