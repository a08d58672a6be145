#include "harness/Machines.h"
#include "harness/Projects.h"

#include <QJsonArray>

using namespace faultline;

namespace {

const QString pytest = "/usr/bin/python3 -m pytest -p no:cacheprovider";

const QString shop = "=== shop.py\n"
                     "def fee(amount):\n"
                     "    rate = 3\n"
                     "    share = amount * rate / 100\n"
                     "    return int(share)\n"
                     "\n\n"
                     "def label(name):\n"
                     "    return name.title()\n"
                     "=== test_shop.py\n"
                     "import shop\n"
                     "def test_fee(): assert shop.fee(190) == 5\n"
                     "def test_free(): assert shop.fee(0) == 0\n"
                     "def test_label(): assert shop.label('a') == 'A'\n";

/// A checkout in "p", whose commits are known by their subjects.
class History {
public:
    explicit History(const QString& files = shop)
    {
        writeProject(box, files);
        box.write("p/.gitignore", "__pycache__\n");
        git("init -q -b main");
        commit("Start");
    }

    void git(const QString& arguments) const
    {
        if (!box.shell("cd p && git -c user.name=T -c user.email=t@example.invalid " + arguments))
            qFatal("git %s has failed", qPrintable(arguments));
    }

    void commit(const QString& subject) const
    {
        git("add -A");
        git("commit -q --allow-empty -m '" + subject + "'");
    }

    void edit(const QString& subject, const QByteArray& before, const QByteArray& after,
              const QString& file = "shop.py") const
    {
        box.replace("p/" + file, before, after);
        commit(subject);
    }

    void addNotes(int count)
    {
        for (int each = 0; each < count; ++each) {
            box.write("p/notes.txt", QByteArray::number(++m_notes));
            commit("Note");
        }
    }

    QString hashOf(const QString& subject) const
    {
        git("log -1 --format=%H --grep='^" + subject + "$' >../hash");
        return readFile(box.path("hash")).trimmed();
    }

    CliRun locate(const QStringList& options, const QString& command = pytest) const
    {
        return cli(QStringList{"locate", "--run", "--project", box.path("p"), "--command", command, "--level", "line"} +
                   options);
    }

    QJsonValue find(const QString& option = "--bisect", const QString& command = pytest) const
    {
        const CliRun run = locate({option, "--format", "json"}, command);
        if (run.status != 0)
            qWarning("%s", qPrintable(run.err));
        return run.json();
    }

    const Sandbox box;

private:
    int m_notes = 0;
};

QStringList placesIn(const QJsonValue& lines)
{
    QStringList places;
    for (const QJsonValue line : lines.toArray())
        places << QString("%1:%2").arg(line["file"].toString()).arg(line["line"].toInt());
    return places;
}

QString notesIn(const QJsonValue& answer)
{
    return answer["pinpoint"]["notes"].toVariant().toStringList().join(' ');
}

} // namespace

class CauseTest : public QObject {
    Q_OBJECT

private Q_SLOTS:
    void init() { NEEDS_SANDBOX(); }

    void namesTheCommitAndTheLineAndTouchesNothing()
    {
        History history;
        history.addNotes(12);
        history.box.replace("p/shop.py", "name.title()", "name.upper()");
        history.box.replace("p/shop.py", "amount * rate / 100", "rate * amount / 100");
        history.edit("Tidy", "int(share)", "round(share)");
        history.addNotes(8);
        history.git("mv shop.py store.py");
        history.edit("Rename", "import shop", "import store as shop", "test_shop.py");
        history.edit("Explain", "def fee", "# Fees.\ndef fee", "store.py");
        QVERIFY(history.box.shell("cp -a p/.git before"));

        const QJsonValue answer = history.find("--pinpoint");
        QCOMPARE(answer["cause"]["kind"], "change");
        QCOMPARE(answer["cause"]["commit"], history.hashOf("Tidy"));
        QCOMPARE(placesIn(answer["cause"]["lines"]), QStringList{"store.py:5"});
        QCOMPARE(placesIn(answer["suspects"]).first(), "store.py:5");
        QCOMPARE(answer["fixes"][0]["origin"], "revert");
        QCOMPARE(answer["fixes"][0]["mends"], 1);
        QCOMPARE(answer["pinpoint"]["mutants"].toArray().size(), 0);
        QVERIFY(history.box.shell("diff -r before p/.git && cd p && git diff --quiet"));

        history.box.write("fix.patch", history.locate({"--fix", "--format", "patch"}).out.toUtf8());
        history.git("apply ../fix.patch");
        QVERIFY(history.box.shell("cd p && " + pytest));
        VERIFY_CONTAINS(readFile(history.box.path("p/store.py")), "rate * amount");
    }

    void undoesAsMuchOfACommitAsTheOtherTestsNeed()
    {
        const QString gap = "\n\n\n# More.\n\n\n\n";
        const History history("=== shop.py\ndef cents(n):\n    return n * 100" + gap +
                              "def euros(n):\n    return n // 100" + gap +
                              "def label():\n    return 'old'\n=== test_shop.py\nimport shop\n"
                              "def test_cents(): assert shop.cents(1) == 100\n"
                              "def test_both(): assert shop.euros(shop.cents(3)) == 3\n"
                              "def test_label(): assert shop.label() == 'old'\n");
        history.box.replace("p/shop.py", "* 100", "* 10");
        history.box.replace("p/shop.py", "// 100", "// 10");
        history.box.replace("p/test_shop.py", "'old'", "'new'");
        history.edit("Rework", "'old'", "'new'");
        const QString diff = history.find()["fixes"][0]["diff"].toString();
        VERIFY_CONTAINS(diff, "+    return n * 100");
        VERIFY_CONTAINS(diff, "+    return n // 100");
        QVERIFY(!diff.contains("'old'"));
    }

    void offersNoMutantThatBreaksATestOnImport()
    {
        const History history(
            "=== shop.py\ndef fee(n):\n    return n + 2\nBASE = fee(0)\n=== test_shop.py\nimport shop\n"
            "def test_fee(): assert shop.fee(5) == 6\ndef test_base(): assert shop.BASE == 2\n");
        const QJsonValue answer = history.find("--fix");
        QVERIFY(std::ranges::any_of(answer["pinpoint"]["mutants"].toArray(),
                                    [](const QJsonValue& mutant) { return mutant["fixed"] == 1; }));
        QCOMPARE(answer["fixes"].toArray().size(), 0);
    }

    void keepsTheOrderOfAToolThatShufflesAndASeedFromImport()
    {
        // Like a shuffle, the order depends on which files were collected.
        const History history(
            "=== conftest.py\ndef pytest_collection_modifyitems(items):\n    items.sort(key=lambda item: item.name, "
            "reverse=len(items) < 4)\n"
            "=== test_a.py\nimport random\ndef test_first(): random.random()\n=== test_b.py\ndef test_b(): pass\n"
            "=== test_c.py\ndef test_c(): pass\n=== test_d.py\nimport random\nrandom.seed(1)\n"
            "def test_last(): assert round(random.random(), 4) == 0.1344\n");
        const QJsonValue cause = history.find("--polluter")["cause"];
        QCOMPARE(cause["test"], "test_d.test_last");
        QCOMPARE(cause["tests"].toVariant().toStringList(), QStringList{"test_a.test_first"});
    }

    void blamesUncommittedWorkInAnyLineEnds()
    {
        const History history;
        history.box.write("p/shop.py",
                          readFile(history.box.path("p/shop.py")).replace("\n", "\r\n").replace("= 3", "= 4"));
        const QJsonValue answer = history.find();
        QVERIFY(answer["cause"]["commit"].isNull());
        QCOMPARE(placesIn(answer["cause"]["lines"]), QStringList{"shop.py:2"});
        VERIFY_CONTAINS(answer["fixes"][0]["diff"].toString(), "+    rate = 3\r\n");
    }

    void findsACulpritInDataPastCommitsThatDoNotLoad()
    {
        History history(shop + "=== rate.txt\n3\n");
        history.edit("Read", "rate = 3", "rate = int(open('rate.txt').read())");
        history.addNotes(2);
        history.edit("Raise", "3", "4", "rate.txt");
        history.edit("Break", "def label", "def (label");
        history.addNotes(3);
        history.edit("Mend", "def (label", "def label");
        const QJsonValue answer = history.find();
        QCOMPARE(answer["cause"]["commit"], history.hashOf("Raise"));
        QCOMPARE(placesIn(answer["suspects"]).first(), "rate.txt:1");
    }

    void blamesTheLatestBreakOfTheSameLines()
    {
        History history;
        history.edit("Old", "rate = 3\n    share = amount * rate / 100\n    return int(share)",
                     "r = amount * 3\n    r = r // 100\n    r = int(r)\n    return r * 2");
        history.addNotes(2);
        history.edit("Mend", "r * 2", "r * 1");
        history.edit("New", "r * 1", "r * 3");
        QCOMPARE(history.find()["cause"]["commit"], history.hashOf("New"));
    }

    void movesARenamedFileBackAndLeavesAnIgnoredOneAlone()
    {
        const History history(
            "=== rate.txt\n3\n=== test_rate.py\ndef test_rate(): assert open('rate.txt').read()[0] == '3'\n");
        history.git("mv rate.txt rates.txt");
        history.commit("Rename");
        VERIFY_CONTAINS(history.find()["fixes"][0]["diff"].toString(), "--- /dev/null\n+++ b/rate.txt");

        history.box.write("p/.gitignore", "rate.txt\n");
        history.commit("Ignore");
        history.box.write("p/rate.txt", "4 is private\n");
        const CliRun run = history.locate({"--bisect"});
        VERIFY_CONTAINS(run.out, "never passed");
        QVERIFY(!run.out.contains("private") && !run.out.contains("Proven"));
    }

    void goesIntoAMergedBranch()
    {
        History history;
        history.git("checkout -q -b side");
        history.edit("Label", "title()", "upper()");
        history.edit("Round", "int(share)", "round(share)");
        history.edit("Label again", "upper()", "capitalize()");
        history.git("checkout -q main");
        history.addNotes(2);
        history.git("merge -q --no-edit side");
        history.addNotes(1);
        QCOMPARE(history.find()["cause"]["commit"], history.hashOf("Round"));
    }

    void blamesTheLaterOfTwoChangesThatOnlyFailTogether()
    {
        History history;
        history.edit("First", "rate = 3", "rate = 3.1");
        history.addNotes(2);
        history.edit("Second", "/ 100", "/ 97");
        history.addNotes(2);
        QCOMPARE(history.find()["cause"]["commit"], history.hashOf("Second"));
    }

    void followsANewOrStricterTestBack()
    {
        History history(QString(shop).replace("fee(190) == 5", "fee(100) == 3"));
        history.edit("Round", "int(share)", "round(share)");
        history.addNotes(2);
        history.edit("Stricter", "fee(100) == 3", "fee(190) == 5", "test_shop.py");
        QCOMPARE(history.find()["cause"]["commit"], history.hashOf("Round"));
        history.edit("New", "def test_fee()", "def test_cents()", "test_shop.py");
        QCOMPARE(history.find()["cause"]["commit"], history.hashOf("Round"));
    }

    void offersNoFixThatChangesATestOrBreaksOne()
    {
        const History history;
        history.edit("Expect", "== 5", "== 7", "test_shop.py");
        QJsonValue answer = history.find();
        QCOMPARE(answer["cause"]["commit"], history.hashOf("Expect"));
        QCOMPARE(answer["fixes"].toArray().size(), 0);

        history.git("revert --no-edit HEAD");
        history.box.replace("p/test_shop.py", "fee(0) == 0", "fee(90) == 3");
        history.edit("Round", "int(share)", "round(share)");
        answer = history.find();
        VERIFY_CONTAINS(answer["cause"]["summary"].toString(), "But that breaks test_shop.test_free");
        QCOMPARE(answer["fixes"].toArray().size(), 0);
        QCOMPARE(history.locate({"--bisect", "--format", "patch"}).status, 1);
    }

    void saysThatItNeverPassedAndThatTheCloneIsShallow()
    {
        History history;
        history.edit("Round", "int(share)", "round(share)");
        history.addNotes(5);
        QVERIFY(history.box.shell("mv p whole && git clone -q --depth 4 file://$PWD/whole p"));
        const QJsonValue answer = history.find();
        QVERIFY(answer["cause"].isNull());
        VERIFY_CONTAINS(notesIn(answer), "never passed");
        VERIFY_CONTAINS(notesIn(answer), "git fetch --unshallow");
    }

    void findsTheTestsThatSpoilAnother()
    {
        QString tests = "=== shop.py\nRATES = {'a': 1}\ndef set_rate(name, rate):\n    RATES[name] = rate\n"
                        "def total():\n    return sum(RATES.values())\n=== test_shop.py\nimport shop\n";
        for (int each = 0; each < 20; ++each) {
            const QString body = each == 3 || each == 14 ? QString("shop.set_rate('r%1', 1)").arg(each) : "pass";
            tests += QString("def test_%1(): %2\n").arg(each).arg(body);
        }
        const History history(tests + "def test_2_total(): assert shop.total() < 3\n");
        const QJsonValue answer = history.find("--polluter");
        QCOMPARE(answer["cause"]["kind"], "order");
        QCOMPARE(answer["cause"]["tests"].toVariant().toStringList(),
                 QStringList({"test_shop.test_14", "test_shop.test_3"}));
        VERIFY_CONTAINS(answer["cause"]["summary"].toString(), "`RATES`");
        QCOMPARE(placesIn(answer["suspects"]).first(), "shop.py:3");
    }

    void blamesNoChangeForAFlake()
    {
        History history(QString(shop).replace("def test_fee(): assert",
                                              "import os\ndef test_fee(): assert os.urandom(1)[0] % 2 and"));
        history.edit("Tidy", "amount * rate", "rate * amount");
        history.addNotes(3);
        history.box.write("junit.xml", junit({"test_shop#test_fee!AssertionError", "test_shop#test_free"}));
        const QStringList arguments = {"locate",     history.box.path("junit.xml"),
                                       "--project",  history.box.path("p"),
                                       "--command",  pytest,
                                       "--polluter", "--bisect",
                                       "--format",   "json"};
        // By chance, one search in some hundreds takes it for steady.
        QStringList kinds;
        while (kinds.size() < 3 && !kinds.contains("flaky"))
            kinds << cli(arguments).json().value("cause")["kind"].toString();
        QCOMPARE(kinds.last(), "flaky");
    }

    void worksWithMochaAndNode_data()
    {
        QTest::addColumn<QString>("imports");
        QTest::addColumn<QString>("command");
        QTest::newRow("mocha") << ""
                               << "node_modules/.bin/mocha";
        QTest::newRow("node") << "import {it} from 'node:test';"
                              << "node --test";
    }

    void worksWithMochaAndNode()
    {
        NEEDS_PROGRAM("npm");
        QFETCH(QString, imports);
        QFETCH(QString, command);
        History history("=== shop.mjs\nexport const rates = {usual: 3};\nexport function fee(n) {\n"
                        "  return Math.floor(n * rates.usual / 100);\n}\n=== test/shop.mjs\n" +
                        imports +
                        "import assert from 'node:assert';\nimport {fee, rates} from '../shop.mjs';\n"
                        "it('is free', () => assert.equal(fee(0), 0));\n"
                        "it('has a rate', () => assert.ok(rates.usual));\n"
                        "it('charges', () => assert.equal(fee(190), 5));\n");
        history.box.write("p/.gitignore", "node_modules\n");
        QVERIFY(installNodeRunner(history.box, QTest::currentDataTag()));
        history.addNotes(2);
        history.edit("Round", "floor", "round", "shop.mjs");
        history.addNotes(1);
        // The failure comes from a log, which names no file.
        QVERIFY(!history.box.shell("cd p && " + command + " > ../own.log 2>&1"));
        const QJsonValue changed = cli({"locate", history.box.path("own.log"), "--project", history.box.path("p"),
                                        "--command", command, "--bisect", "--format", "json"})
                                       .json();
        QCOMPARE(changed["cause"]["commit"], history.hashOf("Round"));
        QCOMPARE(changed["fixes"][0]["mends"], 1);

        history.edit("Mend", "round", "floor", "shop.mjs");
        history.edit("Spoil", "ok(rates.usual)", "ok(++rates.usual)", "test/shop.mjs");
        QCOMPARE(history.find("--polluter", command)["cause"]["tests"].toVariant().toStringList(),
                 QStringList("test/shop.mjs.has a rate"));
    }

    void worksWithGo()
    {
        NEEDS_PROGRAM("go");
        History history("=== go.mod\nmodule shop\n\ngo 1.19\n=== shop.go\npackage shop\n\nfunc Fee(n int) int "
                        "{\n\treturn n * 3 / 100\n}\n"
                        "=== shop_test.go\npackage shop\n\nimport \"testing\"\n\nfunc TestFee(t *testing.T) {\n"
                        "\tif Fee(190) != 5 {\n\t\tt.Fail()\n\t}\n}\n");
        history.addNotes(2);
        history.edit("Round", "n * 3 / 100", "(n*3 + 50) / 100", "shop.go");
        history.addNotes(2);
        const QJsonValue answer = history.find("--bisect", "go test ./...");
        QCOMPARE(answer["cause"]["commit"], history.hashOf("Round"));
        QCOMPARE(answer["fixes"][0]["mends"], 1);
    }
};

QTEST_GUILESS_MAIN(CauseTest)
#include "tst_cause.moc"
