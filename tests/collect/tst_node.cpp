#include "collect/RunPlan.h"
#include "collect/Runner.h"
#include "harness/Machines.h"
#include "harness/Projects.h"
#include "support/Text.h"

#include <QJsonArray>
#include <QJsonDocument>
#include <QRegularExpression>

using namespace faultline;

namespace {

const QString awkward = "tests/collect/projects/node-awkward";

/// Without what Faultline adds to tell namesakes apart, and what no report can hold.
QString comparable(const QString& name, const QString& outcome)
{
    static const QRegularExpression added(R"( \(\d+\)$| \[\w+\]$|[^a-z])");
    return withoutControlCodes(name).remove(added) + ": " + outcome;
}

/// Jest and Vitest write the same JSON.
QStringList outcomesIn(const QByteArray& report)
{
    QStringList outcomes;
    for (const QJsonValue file : QJsonDocument::fromJson(report)["testResults"].toArray()) {
        for (const QJsonValue test : file["assertionResults"].toArray())
            outcomes << comparable(test["fullName"].toString(), test["status"].toString().replace("todo", "skipped"));
    }
    outcomes.sort();
    return outcomes;
}

QStringList outcomesIn(const Evidence& evidence)
{
    QStringList outcomes;
    for (const TestCase& test : evidence.tests)
        outcomes << comparable(test.name, test.fails() ? "failed" : test.passes() ? "passed" : "skipped");
    outcomes.sort();
    return outcomes;
}

CliRun locate(const Sandbox& box, const QStringList& reports)
{
    QStringList arguments = {"locate", "--project", box.path("p"), "--format", "json"};
    for (const QString& report : reports)
        arguments << box.path(report);
    return cli(arguments);
}

} // namespace

class NodeTest : public QObject {
    Q_OBJECT

    /// The packages are installed once, and so is Istanbul. Each test has a fresh "p" below them.
    std::optional<Sandbox> m_box;

    bool startWith(const QString& project)
    {
        const Sandbox& box = *m_box;
        if (!QFileInfo::exists(box.path("node_modules"))) {
            copyProject(box, "tests/collect/projects/node");
            if (!installNodePackages(box) || !box.shell("mv p/node_modules ."))
                return false;
        }
        const bool isClear = box.shell("rm -rf p out");
        copyProject(box, project);
        return isClear;
    }

    static void addRunners()
    {
        QTest::addColumn<QString>("runner");
        QTest::newRow("jest") << "jest";
        QTest::newRow("vitest") << "vitest";
    }

private Q_SLOTS:
    void initTestCase()
    {
        m_box.emplace();
        copyProject(*m_box, "tests/collect/projects/node");
        VERIFY_CONTAINS(warningsOf(collectIn(*m_box)), "To cure it: npm install");
    }

    void findsTheCommand_data()
    {
        QTest::addColumn<QString>("scripts");
        QTest::addColumn<QString>("command");
        QTest::newRow("through other scripts")
            << "'test': 'npm run lint && npm run unit', 'lint': 'eslint', 'unit': 'TZ=UTC jest --watch -i'"
            << "TZ=UTC node_modules/.bin/jest -i";
        QTest::newRow("through a package manager") << "'test': 'tsc && pnpm vitest run src'"
                                                   << "node_modules/.bin/vitest run src";
        QTest::newRow("behind another program") << "'test': 'dotenv -- jest'"
                                                << "npm test";
        QTest::newRow("twice") << "'test': 'jest --env node && jest --env jsdom'"
                               << "npm test";
        QTest::newRow("as a library") << "'test': 'react-scripts test'"
                                      << "npm test";
        const auto row = [](const char* name, const QString& scripts, const QString& command) {
            QTest::newRow(name) << scripts << command;
        };
        row("only named", "'test': 'ava jest-like.js'", "");
        row("Mocha behind nyc", "'test': 'cross-env TZ=UTC nyc --reporter lcov mocha -r tsx --watch test'",
            "TZ=UTC node_modules/.bin/mocha -r tsx test");
        row("nyc that loads a module", "'test': 'nyc --require ts-node/register mocha'",
            "node_modules/.bin/nyc --require ts-node/register mocha");
        row("a script behind c8", "'test': 'c8 --100 npm run unit -- --exit', 'unit': 'mocha'",
            "node_modules/.bin/mocha --exit");
        row("in a sequence", "'test': 'run-s lint unit', 'lint': 'eslint', 'unit': 'node --import tsx --test a/*.ts'",
            "node --import tsx --test a/*.ts");
        row("with Node's coverage", "'test': 'node --experimental-test-coverage --test'", "node --test");
        row("of a build", "'pretest': 'rollup -c', 'test': 'node --test dist'", "npm test");
        row("of a build, with a linter", "'test': 'rollup -c && eslint . && mocha dist'",
            "npx -c 'rollup -c && mocha dist'");
        row("named to a linter", "'test': 'standard --env mocha && mocha'", "node_modules/.bin/mocha");
        row("in another folder", "'test': 'cd test && mocha'", "npm test");
        row("after checking types", "'test': 'tsc && mocha'", "node_modules/.bin/mocha");
    }

    void findsTheCommand()
    {
        QFETCH(QString, scripts);
        const QTemporaryDir folder;
        QFile package(folder.filePath("package.json"));
        QVERIFY(package.open(QIODevice::WriteOnly | QIODevice::Unbuffered));
        package.write(QString("{'scripts': {" + scripts + "}}").replace('\'', '"').toUtf8());
        QTEST(detectPlans(folder.path(), Task()).value(0).command, "command");
    }

    void findsTheToolFromTheFiles_data()
    {
        QTest::addColumn<QString>("files");
        QTest::addColumn<QStringList>("plans");
        const auto row = [](const char* name, const QString& files, const QStringList& plans) {
            QTest::newRow(name) << QString(files).replace('`', '"') << plans;
        };
        const QString test = "\nimport test from 'node:test';\n";
        row("no package", "=== test/a.js" + test, {"node: node --test"});
        row("a sample far down", "=== docs/sample/test/a.js" + test, {});
        row("another tool's files", "=== package.json\n{}\n=== test/a.js\nimport test from 'ava';\n", {});
        row("TypeScript", "=== package.json\n{`devDependencies`: {`tsx`: `4`}}\n=== src/a.test.ts" + test,
            {"node: node --import tsx --test src/a.test.ts"});
        row("run as a script", "=== package.json\n{`scripts`: {`test`: `node -C dev test.js`}}\n=== test.js" + test,
            {"node: node -C dev test.js"});
        row("no script", "=== package.json\n{`devDependencies`: {`mocha`: `11`}}\n",
            {"mocha: node_modules/.bin/mocha"});
        row("a script and a leftover",
            "=== package.json\n{`scripts`: {`test`: `mocha`}, `devDependencies`: {`jest`: `30`}}\n",
            {"mocha: node_modules/.bin/mocha"});
        row("nyc's settings",
            "=== package.json\n{`scripts`: {`test`: `nyc mocha`}}\n=== .nycrc\n{`require`: [`ts-node/register`]}\n",
            {"mocha: node_modules/.bin/nyc mocha"});
        const QString compiled = "=== package.json\n{`scripts`: {`test`: `tsc && mocha`}}\n=== src/a.ts\n";
        row("compiled first", compiled, {"mocha: npm test"});
        row("compiled while loading", compiled + "=== .mocharc.yml\nrequire: ts-node/register\n",
            {"mocha: node_modules/.bin/mocha"});
    }

    void findsTheToolFromTheFiles()
    {
        QFETCH(QString, files);
        QVERIFY(m_box->shell("rm -rf p"));
        writeProject(*m_box, files);
        QStringList plans;
        for (const RunPlan& plan : detectPlans(m_box->path("p"), Task()))
            plans << plan.runner + ": " + plan.command;
        QTEST(plans, "plans");
    }

    void letsTheRunnerFollowFromTheCommand()
    {
        for (const QString command :
             {"npx mocha", "nyc _mocha -R dot", "node --expose-gc node_modules/mocha/bin/mocha.js"})
            QCOMPARE(runnerOfCommand(command, "node"), "mocha");
        for (const QString command : {"node --test", "c8 node -r x --no-warnings --test a", "npx tsx --test", "borp"})
            QCOMPARE(runnerOfCommand(command, "mocha"), "node");
        QCOMPARE(runnerOfCommand("node test/index.js", "node"), "node");
        QCOMPARE(runnerOfCommand("node tool.js --test", "pytest"), "custom");
        for (const QString command : {"npx jest -i", "yarn jest", "node node_modules/jest/bin/jest.js"})
            QCOMPARE(runnerOfCommand(command, "vitest"), "jest");
        QCOMPARE(runnerOfCommand("pnpm vitest run", "jest"), "vitest");
        QCOMPARE(runnerOfCommand("pnpm test", "vitest"), "vitest");
        QCOMPARE(runnerOfCommand("npm test", "pytest"), "custom");
    }

    void tracesImportedReportsToTheSource()
    {
        const Sandbox& box = *m_box;
        QVERIFY(box.shell("rm -rf p"));
        copyProject(box, awkward);
        const QByteArray bundle = readFile(box.path("p/fees/dist/index.js"));
        box.write("trace.txt", "TypeError: no rate\n    at t (/ci/p/fees/dist/index.js:1:" +
                                   QByteArray::number(bundle.indexOf(".percent") + 2) + ")\n");
        const auto blamed = [&] {
            return locate(box, {"trace.txt"}).column("suspects", "file").value(0) + ' ' +
                   locate(box, {"trace.txt"}).column("suspects", "name").value(0);
        };
        QCOMPARE(blamed(), "fees/src/rates.ts rateOf");

        const QByteArray map = readFile(box.path("p/fees/dist/index.js.map"));
        QVERIFY(box.shell("rm p/fees/dist/index.js.map"));
        box.replace("p/fees/dist/index.js", "index.js.map", "data:application/json;base64," + map.toBase64());
        QCOMPARE(blamed(), "fees/src/rates.ts rateOf");

        // Lines 1 and 2 come from lines 4 and 8 of the source.
        box.write("p/fees/plain.js", "charge();\nrefund();\n");
        box.write("p/fees/plain.js.map", "{\"sources\": [\"src/index.ts\"], \"mappings\": \"AAGA;AAIA\"}");
        box.write("junit.xml", junit({"T#a!wrong"}));
        box.write("lcov.info", lcov("T.a", "fees/plain.js", {2}, {1}) + lcov("T.a", "fees/dist/index.js", {1}));
        const Evidence covered =
            importBug(box.path("p"), {box.path("junit.xml"), box.path("lcov.info")}, Task())->evidence();
        QCOMPARE(linesOf(covered, "a"), QStringList("fees/src/index.ts:8"));
        VERIFY_CONTAINS(warningsOf(covered), "a line holds several functions");

        box.write("p/dist/bare.js", "function a() {\n  throw Error();\n}\n");
        box.write("bare.txt", "Error: no\n    at a (dist/bare.js:2:9)\n");
        VERIFY_CONTAINS(locate(box, {"bare.txt"}).out, "cannot be traced to its source");

        box.replace("p/fees/src/rates.ts", "interface", "\n\ninterface");
        const Evidence stale = importBug(box.path("p"), {box.path("trace.txt")}, Task())->evidence();
        VERIFY_CONTAINS(warningsOf(stale), "compiled from an older version");
        VERIFY_CONTAINS(stale.tests[0].failures[0].text, "fees/dist/index.js:1:");
    }

    void blamesNoWrongFunctionInMinifiedCode_data()
    {
        QTest::addColumn<QByteArray>("map");
        QTest::newRow("no map") << QByteArray();
        QTest::newRow("no JSON") << QByteArray("{\"sources\": [");
        QTest::newRow("no such source") << QByteArray("{\"sources\": [\"a.js\"], \"mappings\": \"AEAA\"}");
        QTest::newRow("endless number") << QByteArray("{\"sources\": [\"a.js\"], \"mappings\": \"ggggggggggggggB\"}");
    }

    void blamesNoWrongFunctionInMinifiedCode()
    {
        QFETCH(QByteArray, map);
        const Sandbox& box = *m_box;
        QVERIFY(box.shell("rm -rf p"));
        box.write("p/a.js", "function other() {}\n");
        box.write("p/a.min.js", "function first(){throw Error()}function last(){return 1}\n");
        if (!map.isEmpty())
            box.write("p/a.min.js.map", map);
        box.write("named.txt", "Error: no\n    at first (a.min.js:1:24)\n");
        const CliRun named = locate(box, {"named.txt"});
        QCOMPARE(named.column("suspects", "name").value(0), "first");
        VERIFY_CONTAINS(named.out, "cannot be traced to its source");
        box.write("unnamed.txt", "Error: no\n    at a.min.js:1:24\n");
        QVERIFY(!locate(box, {"unnamed.txt"}).column("suspects", "name").contains("last"));
    }

    void mapsEachTestsLinesBackToTypeScript_data() { addRunners(); }

    void mapsEachTestsLinesBackToTypeScript()
    {
        NEEDS_PROGRAM("npm");
        QFETCH(QString, runner);
        const Sandbox& box = *m_box;
        QVERIFY(startWith("tests/collect/projects/node"));
        const Evidence whole = collectIn(box, {"--runner", runner, "--reruns", "0"});
        QCOMPARE(outcomesOf(whole),
                 QStringList({"a till › does more later: skipped", "a till › takes off 10% for gold: failed",
                              "a till › takes off 5% for silver: passed", "keeps the project's set-up: passed"}));
        QCOMPARE(linesOf(whole, "a till › takes off 5% for silver"),
                 QStringList(
                     {"src/prices.ts:12", "src/prices.ts:15", "src/prices.ts:18", "src/till.ts:10", "src/till.ts:7"}));
        QCOMPARE(topLines(box), QStringList("src/prices.ts:16"));
        collectIn(box, {"--runner", runner, "--reruns", "0", "--shard", "1/2"}, runner);
        QCOMPARE(spectrumOf(collectIn(box, {"--runner", runner, "--reruns", "0", "--shard", "2/2"}, runner)),
                 spectrumOf(whole));
        QCOMPARE(outcomesOf(collectIn(box, {"--runner", runner, "--reruns", "0", "--rerun", box.path("out")}, "rerun")),
                 QStringList("a till › takes off 10% for gold: failed"));
    }

    void givesTheOutcomesOfTheProjectsOwnCommand_data() { addRunners(); }

    void givesTheOutcomesOfTheProjectsOwnCommand()
    {
        NEEDS_PROGRAM("npm");
        QFETCH(QString, runner);
        const Sandbox& box = *m_box;
        QVERIFY(startWith(awkward));
        const QString command = "npm run test:" + runner;
        const QByteArray before = snapshotOf(box.path("p"));
        const Evidence ours = collectIn(box, {"--runner", runner, "--command", command, "--reruns", "1"});
        QCOMPARE(snapshotOf(box.path("p")), before);
        QVERIFY(!box.shell("cd p && " + command + (runner == "jest" ? " -- --json" : " -- --run --reporter=json") +
                           " --outputFile=../own.json > ../own.log 2>&1"));
        const QStringList own = outcomesIn(readFile(box.path("own.json")));
        QCOMPARE(own.size(), 21);
        QCOMPARE(outcomesIn(ours), own);
        QVERIFY(outcomesOf(ours).contains("with retries › passes the second time [page]: flaky"));
        QCOMPARE(linesOf(ours, "compiled code › charges for cash"),
                 QStringList({"fees/src/index.ts:4", "fees/src/rates.ts:8"}));
        QVERIFY(linesOf(ours, "side by side › one fails").contains("src/state.js:11"));
    }

    void isRedWhereNoTestFails_data()
    {
        QTest::addColumn<QString>("runner");
        QTest::addColumn<QByteArray>("code");
        QTest::addColumn<QString>("cause");
        QTest::newRow("an unhandled rejection")
            << "vitest" << QByteArray("Promise.reject(new Error('nobody waits'));") << "nobody waits";
        QTest::newRow("only the status") << "jest"
                                         << QByteArray(
                                                "(await import('node:vm')).runInThisContext('process.exitCode = 3');")
                                         << "npm run";
        QTest::newRow("an open handle") << "jest"
                                        << QByteArray("(await import('node:timers')).setInterval(() => {}, 1000);")
                                        << "no progress";
    }

    void isRedWhereNoTestFails()
    {
        NEEDS_PROGRAM("npm");
        QFETCH(QString, runner);
        QFETCH(QByteArray, code);
        QFETCH(QString, cause);
        const Sandbox& box = *m_box;
        QVERIFY(startWith(awkward));
        QVERIFY(box.shell("rm p/test/*"));
        box.write("p/test/one.test.js", "import {twice} from '../src/state.js';\ntest('passes', async () => {\n" +
                                            code + "\nexpect(twice(1)).toBe(2);\n});\n");
        const Evidence ours = collectIn(
            box, {"--runner", runner, "--command", "npm run test:" + runner, "--reruns", "1", "--test-timeout", "2"});
        QCOMPARE(ours.totals().passed(), 1);
        QCOMPARE(ours.runFailures, 1);
        VERIFY_CONTAINS(ours.tests.back().failures[0].text, cause);
        QCOMPARE(linesOf(ours, "passes"), QStringList("src/state.js:7"));
    }

    void readsAnyOtherScriptAsALog()
    {
        NEEDS_PROGRAM("npm");
        const Sandbox& box = *m_box;
        QVERIFY(startWith(awkward));
        QCOMPARE(outcomesOf(collectIn(box, {"--runner", "jest", "--command", "npm test"})),
                 QStringList({"adds: passed", "rounds: failed"}));
    }
};

QTEST_GUILESS_MAIN(NodeTest)
#include "tst_node.moc"
