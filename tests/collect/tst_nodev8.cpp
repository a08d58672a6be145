// Mocha and `node --test`, the two runners that V8's own coverage serves.
#include "harness/Projects.h"

#include <QJsonArray>
#include <QJsonDocument>
#include <QRegularExpression>

using namespace faultline;

namespace {

/// The letters of a test's titles, however they are joined and numbered.
QString comparable(QString titles, const QString& outcome)
{
    static const QRegularExpression added(R"( \(\d+\)$|[^a-z])");
    return titles.remove(added) + ": " + outcome;
}

QStringList comparableOutcomes(const Evidence& evidence, bool isLog)
{
    QStringList outcomes;
    for (const TestCase& test : evidence.cases()) {
        // Node names a file that is a test by its path, which is absolute in some versions.
        const QString titles = (isLog ? test.fullName() : test.name).section("test/", -1);
        outcomes << comparable(titles, test.fails() ? "failed" : test.passes() ? "passed" : "skipped");
    }
    outcomes.sort();
    return outcomes;
}

QStringList outcomesInMochaReport(const QByteArray& report)
{
    static const QRegularExpression hook(R"("before all" hook for )");
    QStringList outcomes;
    for (const auto& [list, outcome] :
         {std::pair{"passes", "passed"}, {"failures", "failed"}, {"pending", "skipped"}}) {
        for (const QJsonValue test : QJsonDocument::fromJson(report)[list].toArray())
            outcomes << comparable(test["fullTitle"].toString().remove(hook), outcome);
    }
    outcomes.sort();
    return outcomes;
}

QString failureOf(const Evidence& evidence, const QString& name)
{
    const auto test = std::ranges::find(evidence.tests, name, &TestCase::name);
    return test == evidence.tests.end() ? QString() : test->failures.value(0).text;
}

QStringList linesIn(const QString& file, const QList<int>& numbers)
{
    QStringList lines;
    for (const int number : numbers)
        lines << file + ':' + QString::number(number);
    lines.sort();
    return lines;
}

} // namespace

class NodeV8Test : public QObject {
    Q_OBJECT

    /// The packages are installed once. Each test has a fresh "p" below them.
    std::optional<Sandbox> m_box;

    static void addRunners()
    {
        QTest::addColumn<QString>("command");
        QTest::newRow("mocha") << "../node_modules/.bin/mocha mocha";
        QTest::newRow("node") << "node --test test/*.test.*js";
    }

    static bool isMocha() { return QByteArray(QTest::currentDataTag()).startsWith("mocha"); }

    /// Replaces the project's tests. Each text is a file's, and may use `it`, `describe`, the hooks and the shop.
    void writeTests(const QList<QByteArray>& texts) const
    {
        QVERIFY(m_box->shell("rm p/mocha/* p/test/*"));
        const QByteArray imports = isMocha() ? "" : "const {it, describe, before, after} = require('node:test');";
        for (char name = 'a'; const QByteArray& text : texts) {
            m_box->write(QString(isMocha() ? "p/mocha/%1.test.cjs" : "p/test/%1.test.cjs").arg(name++),
                         imports + "const assert = require('assert'), shop = require('../src/shop.cjs');\n" + text);
        }
    }

    Evidence collectOnce(const QString& command, const QStringList& options = {}, const QString& out = "out") const
    {
        const QString runner = isMocha() ? "mocha" : "node";
        return collectIn(*m_box, QStringList{"--runner", runner, "--command", command, "--reruns", "0"} + options, out);
    }

private Q_SLOTS:
    void initTestCase()
    {
        NEEDS_PROGRAM("npm");
        m_box.emplace();
        copyProject(*m_box, "tests/collect/projects/node-v8");
        QVERIFY(installNodePackages(*m_box) && m_box->shell("mv p/node_modules ."));
    }

    void init()
    {
        QVERIFY(m_box->shell("rm -rf p out shards rerun"));
        copyProject(*m_box, "tests/collect/projects/node-v8");
    }

    void givesTheOutcomesOfTheProjectsOwnCommand_data() { addRunners(); }

    void givesTheOutcomesOfTheProjectsOwnCommand()
    {
        QFETCH(QString, command);
        const Sandbox& box = *m_box;
        const QByteArray before = snapshotOf(box.path("p"));
        // The scripts go through c8 and nyc, with thresholds that are not met.
        const Evidence ours = collectOnce(QString("npm run test:") + QTest::currentDataTag());
        QCOMPARE(snapshotOf(box.path("p")), before);
        QCOMPARE(ours.runFailures, 0);

        QVERIFY(!box.shell("cd p && " + command + (isMocha() ? " --reporter json" : "") + " > ../own.log"));
        QStringList own = isMocha() ? outcomesInMochaReport(readFile(box.path("own.log")))
                                    : comparableOutcomes(box.import({"own.log"}), true);
        // Mocha says nothing of a test that a broken hook keeps from running.
        if (isMocha())
            own << "abrokentillcloses: skipped";
        own.sort();
        QCOMPARE(own.size(), isMocha() ? 16 : 14);
        QCOMPARE(comparableOutcomes(ours, false), own);

        // Lines 7 and 8 are of the suite's `before`. Nothing is of loading the module, or of `after`.
        QCOMPARE(linesOf(ours, "a shop › gives nothing"), linesIn("src/shop.cjs", {7, 8, 15, 18, 19}));
        QCOMPARE(linesOf(ours, "a shop › for gold › takes off 10% (2)"),
                 linesIn("src/shop.cjs", {7, 8, 15, 18, 20, 21}));
        QCOMPARE(linesOf(ours, "a broken till › opens"), linesIn("src/shop.cjs", {15, 18, 20, 21}));
        QCOMPARE(linesOf(ours, "waiting › gives the value"), linesIn("src/wait.mjs", {1, 2, 3, 6}));
        VERIFY_CONTAINS(failureOf(ours, "a broken till › opens"), "reading 'property'");
        VERIFY_CONTAINS(failureOf(ours, "a shop › for gold › takes off 10%"),
                        "Expected: { off: 10 }\nReceived: { off: 5 }");
        if (isMocha()) {
            QVERIFY(outcomesOf(ours).contains("with retries › passes the second time: flaky"));
        } else {
            QCOMPARE(linesOf(ours, "steps › first"), linesIn("src/shop.cjs", {7, 8}));
            QCOMPARE(linesOf(ours, "steps › second"), linesIn("src/shop.cjs", {7, 8, 11, 12}));
            QVERIFY(linesOf(ours, "test/script.test.cjs").contains("src/shop.cjs:23"));
        }
    }

    void sharesTheTestsOut_data()
    {
        addRunners();
        QTest::newRow("mocha in parallel") << "../node_modules/.bin/mocha --parallel --jobs 2 --bail --exit mocha";
        QTest::newRow("node as a script") << "node test/shop.test.cjs";
    }

    void sharesTheTestsOut()
    {
        QFETCH(QString, command);
        const Evidence whole = collectOnce(command);
        QCOMPARE(linesOf(whole, "a shop › gives nothing"), linesIn("src/shop.cjs", {7, 8, 15, 18, 19}));
        QVERIFY(collectOnce(command, {"--shard", "1/2"}, "shards").tests.size() < whole.tests.size());
        QCOMPARE(spectrumOf(collectOnce(command, {"--shard", "2/2"}, "shards")), spectrumOf(whole));
        QCOMPARE(outcomesOf(collectOnce(command, {"--rerun", m_box->path("out")}, "rerun")),
                 outcomesOf(whole).filter(": failed"));
    }

    void rerunsTheFailuresOfALog_data() { addRunners(); }

    void rerunsTheFailuresOfALog()
    {
        QFETCH(QString, command);
        const Sandbox& box = *m_box;
        writeTests({"describe('a shop', () => { describe('for gold', () => {\n"
                    "  it('takes off 10%', () => assert.equal(shop.discount(100, 'gold'), 10));\n"
                    "  it('is fine', () => {});\n}); });\n"
                    "describe('a till', () => {\n  before(() => assert.equal(shop.discount(10, 'gold'), 1));\n"
                    "  it('opens', () => {});\n});\n"});
        QVERIFY(!box.shell("cd p && " + command + " > ../own.log"));
        const auto rerun = [&] {
            return cli({"collect", "--project", box.path("p"), "--command", command, "--rerun", box.path("own.log"),
                        "--out", box.path("rerun"), "--reruns", "0", "--format", "json"});
        };
        QCOMPARE(rerun().json().value("cured"), false);
        QCOMPARE(box.import({"rerun"}).totals().failed, 2);
        box.replace("p/src/shop.cjs", "/ 20", "/ 10");
        QCOMPARE(rerun().json().value("cured"), true);
    }

    void mapsEachTestsLinesBackToTypeScript_data()
    {
        QTest::addColumn<QString>("command");
        QTest::newRow("mocha with ts-node")
            << "../node_modules/.bin/mocha -r ts-node/register/transpile-only till.test.ts";
        QTest::newRow("node with tsx") << "../node_modules/.bin/tsx --test till.test.ts";
    }

    void mapsEachTestsLinesBackToTypeScript()
    {
        QFETCH(QString, command);
        const Sandbox& box = *m_box;
        for (const QString file : {"src/prices.ts", "src/till.ts"})
            box.write("p/" + file, readFile(FAULTLINE_SOURCE_DIR "/tests/collect/projects/node/" + file));
        box.write("p/tsconfig.json", R"({"compilerOptions": {"target": "es2019", "module": "commonjs"}})");
        box.write("p/till.test.ts", QByteArray(isMocha() ? "" : "import { it } from 'node:test';") +
                                        "import { equal } from 'node:assert';\nimport { Till } from './src/till';\n"
                                        "it('silver', () => equal(new Till('silver').total(100), 95));\n"
                                        "it('gold', () => equal(new Till('gold').total(100), 90));\n");
        const Evidence ours = collectOnce(command);
        QCOMPARE(linesOf(ours, "silver"),
                 linesIn("src/prices.ts", {11, 12, 15, 18}) + linesIn("src/till.ts", {6, 7, 10}));
        VERIFY_CONTAINS(failureOf(ours, "gold"), "src/prices.ts:16:");
        QCOMPARE(topLines(box), QStringList("src/prices.ts:16"));
    }

    void goesOnAfterATestThatCrashesOrHangs_data() { addRunners(); }

    void goesOnAfterATestThatCrashesOrHangs()
    {
        QFETCH(QString, command);
        const QByteArray pause = "await new Promise((done) => setTimeout(done, 1));";
        writeTests(
            {"it('first', () => {});\nit('exits', async () => {" + pause +
                 "shop.open(); process.exit(0); });\nit('spins', () => { for (;;) shop.close(); });\nit('last', () => "
                 "shop.close());\n",
             "it('elsewhere', () => {});\n"});
        const Evidence ours = collectOnce(command, {"--test-timeout", "3"});
        QCOMPARE(outcomesOf(ours),
                 QStringList({"elsewhere: passed", "exits: failed", "first: passed", "last: passed", "spins: failed"}));
        VERIFY_CONTAINS(failureOf(ours, "exits"), "a.test.cjs:3:");
        QCOMPARE(linesOf(ours, "exits"), linesIn("src/shop.cjs", {7, 8}));
        VERIFY_CONTAINS(failureOf(ours, "spins"), "a.test.cjs:4:");
        QCOMPARE(linesOf(ours, "spins"), linesIn("src/shop.cjs", {11, 12}));
        QCOMPARE(linesOf(ours, "last"), linesIn("src/shop.cjs", {11, 12}));
    }

    void isRedWhereNoTestFails_data()
    {
        QTest::addColumn<QByteArray>("code");
        const QByteArray thrown = "throw new Error('out of order');";
        for (const char* runner : {"mocha", "node"}) {
            QTest::addRow("%s, a file that does not load", runner) << thrown;
            QTest::addRow("%s, a suite's last hook", runner)
                << "describe('b', () => { after(() => {" + thrown + "}); it('b', () => {}); });";
            QTest::addRow("%s, a file's last hook", runner) << "after(() => {" + thrown + "}); it('b', () => {});";
            QTest::addRow("%s, a late error", runner) << "it('b', () => void setTimeout(() => {" + thrown + "}, 300));";
        }
    }

    void isRedWhereNoTestFails()
    {
        QFETCH(QByteArray, code);
        writeTests({"it('passes', () => {});", code});
        const Evidence ours = collectOnce(isMocha() ? "../node_modules/.bin/mocha mocha" : "node --test");
        QCOMPARE(ours.runFailures, 1);
        QCOMPARE(ours.failingTests().size(), 1);
        VERIFY_CONTAINS(ours.tests.back().failures[0].text, "out of order");
    }

    void creditsAFilesOwnSetUp_data()
    {
        addRunners();
        QTest::newRow("node as a script") << "node test/a.test.cjs";
    }

    void creditsAFilesOwnSetUp()
    {
        QFETCH(QString, command);
        writeTests({"before(async () => { await new Promise((done) => setTimeout(done, 5)); shop.open(); });\n"
                    "it('first', () => void shop.close());\nit('second', () => {});\n"});
        QCOMPARE(linesOf(collectOnce(command), "second"), linesIn("src/shop.cjs", {7, 8}));
    }

    void creditsNothingAfterAnEarlyExit()
    {
        m_box->write("p/src/early.cjs", "exports.price = (cents, level) => {\n"
                                        "  for (const step of [cents]) {\n"
                                        "    if (step) continue;\n"
                                        "    level = level || `${/[}'`]/.source}}`;\n"
                                        "    cents += 1;\n"
                                        "  }\n"
                                        "  const rate = level ? 2 : 1;\n"
                                        "  if (rate === 1) {\n"
                                        "    return cents;\n"
                                        "  } else {\n"
                                        "    cents *= rate;\n"
                                        "  }\n"
                                        "  cents -= level?.length;\n"
                                        "  return cents;\n"
                                        "};\n");
        writeTests({"const {price} = require('../src/early.cjs');\nit('is plain', () => assert.equal(price(5), 5));"});
        QCOMPARE(linesOf(collectOnce("node --test"), "is plain"), linesIn("src/early.cjs", {1, 2, 3, 7, 8, 9}));
    }

    void runsOnlyTheSubtestsThatAreAskedFor()
    {
        writeTests({"it('outer', async (t) => {\n  let steps = 0;\n"
                    "  await t.test('counts', () => void ++steps);\n"
                    "  await t.test('fails', () => assert.equal(shop.open(), 'shut'));\n"
                    "  assert.equal(steps, 1);\n});\n"
                    "it('fails itself', async (t) => { await t.test('inner', () => {}); assert.fail('own'); });\n"});
        QCOMPARE(outcomesOf(collectOnce("node --test")),
                 QStringList({"fails itself › inner: passed", "fails itself: failed", "outer › counts: passed",
                              "outer › fails: failed"}));
        m_box->replace("p/src/shop.cjs", "\"open\"", "\"shut\"");
        const Evidence again = collectOnce("node --test", {"--rerun", m_box->path("out")}, "rerun");
        QCOMPARE(outcomesOf(again), QStringList({"fails itself: failed", "outer › fails: passed"}));
    }

    void leavesNodesOwnReportsAndWatchingOut()
    {
        const Sandbox& box = *m_box;
        if (!box.shell("node -e 'process.exit(parseInt(process.versions.node) < 20 ? 1 : 0)'"))
            QSKIP("This Node has no LCOV reporter");
        writeTests({"it('opens', () => void shop.open());"});
        const QByteArray before = snapshotOf(box.path("p"));
        const Evidence ours = collectOnce("node --test --watch --experimental-test-coverage --test-reporter lcov "
                                          "--test-reporter-destination lcov.info");
        QCOMPARE(outcomesOf(ours), QStringList("opens: passed"));
        QCOMPARE(linesOf(ours, "opens"), linesIn("src/shop.cjs", {7, 8}));
        QCOMPARE(snapshotOf(box.path("p")), before);
    }
};

QTEST_GUILESS_MAIN(NodeV8Test)
#include "tst_nodev8.moc"
