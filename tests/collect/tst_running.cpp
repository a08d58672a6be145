#include "harness/Projects.h"

#include "collect/OwnProcess.h"

#include <QProcess>
#include <QRandomGenerator>
#include <QThread>
#include <QXmlStreamReader>

using namespace faultline;

namespace {

/// It ignores SIGTERM, and has a child with no environment and an orphan in a session of its own.
const QString stubborn =
    "trap '' TERM; env -i sleep 100 & echo $! >child; (setsid sleep 100 & echo $! >orphan); touch ready; wait";

struct ScriptedSuite : IsolatedSuite {
    Attempt measure(const IsolatedTest& unit, int) override
    {
        measured << unit.test.name;
        QThread::msleep(unit.test.name == "slow" ? 2100 : 0);
        return {};
    }

    Outcome runAlone(const IsolatedTest&) override { return Outcome::Passed; }

    QStringList measured;
};

} // namespace

class RunningTest : public QObject {
    Q_OBJECT

private Q_SLOTS:
    void detectsBuildsWithoutRunningThem_data()
    {
        QTest::addColumn<QStringList>("files");
        QTest::addColumn<QString>("command");
        const auto row = [](const char* command, const QStringList& files) {
            QTest::newRow(command) << files << command;
        };
        row("python3 -m unittest discover -s tests", {"tests/test_a.py=import unittest"});
        row("env/bin/python -m unittest discover",
            {"test_a.py=import unittest", "tox.ini=pytest", "env/pyvenv.cfg=", "env/bin/python="});
        row("python3 manage.py test", {"manage.py=", "shop/tests.py=import unittest"});
        row("'my env/bin/python' -m pytest",
            {"a_test.py=def test_a(): pass", "my env/pyvenv.cfg=", "my env/bin/python="});
        row("sh ./mvnw test", {"pom.xml=", "mvnw=", "A.java=", "B.java=", "tools/test_release.py="});
        row("gradle test", {"settings.gradle.kts="});
        row("go test ./a/... ./b/...", {"go.work=use (\n\t./a\n\t./b\n)"});
        row("go test ./... ./a/... './b c/...'",
            {"go.work=go 1.21\r\nuse . // top\r\nuse (\n\t// ./old\n\ta// bare\n\t\"b c\"\n)\nreplace x => ./y\n"});
        row("PYTHONPATH=src python3 -m pytest", {"src/shop/__init__.py=", "tests/test_a.py=def test_a(): pass"});
        row("TZ=UTC node_modules/.bin/jest -c unit.js",
            {"package.json={\"scripts\": {\"test\": \"cross-env TZ=UTC jest --coverage -c unit.js\"}}"});
        row("node_modules/.bin/vitest run", {"package.json={\"scripts\": {\"test\": \"tsc && vitest\"}}"});
        row("cmake -DA_BUILD_TESTS=ON -DA_FAST=ON",
            {"CMakeLists.txt=option(A_BUILD_TESTS \"\" OFF)\noption(A_FAST \"x\")\noption(A_DOCS \"x\" ON)",
             "out/CMakeCache.txt=A_FAST:BOOL=ON\nA_DOCS:BOOL=ON"});
    }

    void detectsBuildsWithoutRunningThem()
    {
        QFETCH(QStringList, files);
        QFETCH(QString, command);
        const Sandbox box;
        qunsetenv("VIRTUAL_ENV");
        for (const QString& file : std::as_const(files))
            box.write("p/" + file.section('=', 0, 0), file.section('=', 1).toUtf8());
        QCOMPARE(detectPlans(box.path("p"), Task()).value(0).command, command);
    }

    void theRunnerFollowsFromTheCommand()
    {
        const QList<QStringList> rows = {
            {"python -m pytest", "unittest", "pytest"},
            {"TZ=UTC uv run pytest -k unittest", "maven", "pytest"},
            {"env/bin/python -W error -m unittest discover -s pytest", "pytest", "unittest"},
            {"go test ./pytest", "pytest", "go"},
            {"./mvnw verify", "gradle", "maven"},
            {"xvfb-run -a gradle test", "maven", "gradle"},
            {"ctest --test-dir build", "", "cmake"},
            {"./run-tests.sh", "gradle", "gradle"},
            {"./run-tests.sh", "go", "custom"},
            {"make test", "maven", "custom"},
            {"cargo test", "pytest", "cargo"},
            {"dotnet test", "pytest", "custom"},
            {"pip install . && pytest", "pytest", "custom"},
            {"pytest {test}", "pytest", "custom"}};
        for (const QStringList& row : rows)
            QCOMPARE(row[0] + ": " + runnerOfCommand(row[0], row[1]), row[0] + ": " + row[2]);
    }

    void everyRunnersAdviceServesAnyCommand()
    {
        const QList<QStringList> rows = {
            {"ModuleNotFoundError: No module named 'yaml.loader'", "python3 -m pip install yaml"},
            {"pytest: error: unrecognized arguments: --cov=shop", "pip install pytest-cov"},
            {"Could NOT find GTest (missing: GTEST_LIBRARY)", "sudo apt install libgtest-dev"},
            {"error: invalid target release: 25", "jdk-25"},
            {"a.go:3:8: missing go.sum entry for module", "go mod tidy"},
            {"Error: Cannot find module 'left-pad'", "The package left-pad is not installed."}};
        for (const QStringList& row : rows)
            VERIFY_CONTAINS(diagnose({"make", "test"}, row[0]), row[1]);
        for (const QString line :
             {"a.c:1:2: error: x", "A.java:1: error: x", "[ERROR] A.java:[1,2] x", "e: a.kt: x", "a.go:1:2: x",
              "a.ts(1,2): error TS2304: x", "error[E0425]: x", "CMake Error at a", "* What went wrong:"})
            QCOMPARE(diagnose({"make"}, "noise\n" + line).section('\n', 0, 0), line);
        VERIFY_CONTAINS(missingProgram("../node_modules/.bin/jest"), "npm install");
        VERIFY_CONTAINS(missingProgram("javac"), "default-jdk");
        VERIFY_CONTAINS(missingProgram("gopls"), "Install it");
    }

    void leavesBuildFoldersOutOfEitherListing()
    {
        const Sandbox box;
        for (const QString path : {"CMakeCache.txt", "a.c", "out/CMakeCache.txt", "out/made/b.c", "outer/c.c"})
            box.write("p/" + path, "");
        for (const bool needsCoverage : {false, true}) {
            const Run run({.projectFolder = box.path("p"), .needsCoverage = needsCoverage}, box.path("out"), {},
                          Task());
            QCOMPARE(run.files().matching("c$"), QStringList({"a.c", "outer/c.c"}));
        }
    }

    void logsProgramsAndReportsButNoVariable()
    {
        const Sandbox box;
        box.write("p/own.xml", junit({"C#one"}));
        QProcess collect;
        collect.start("env",
                      {"QT_LOGGING_RULES=faultline.*=true", "QT_FORCE_STDERR_LOGGING=1", FAULTLINE_CLI, "collect",
                       "--project", box.path("p"), "--out", box.path("out"), "--command", "cp own.xml {out}; exit 2"});
        QVERIFY(collect.waitForFinished());
        const QString log = collect.readAllStandardError();
        for (const char* part : {"started in", "ended, status 2", "own.xml as JUnit XML"})
            VERIFY_CONTAINS(log, part);
        QVERIFY(!log.contains("FAULTLINE_OUT="));
    }

    void readsTheOutputOfACommandThatLeavesNoReport()
    {
        const Sandbox box;
        box.write("p/test_a.py", "def test_good(): pass\ndef test_bad(): assert 1 == 2\n");
        const QStringList command = {"--command", "true && /usr/bin/python3 -B -m pytest -p no:cacheprovider"};
        QCOMPARE(collectIn(box, command).summary(), "1 failed · 1 passed · no coverage");
        const QStringList rerun = {"collect", "--project", box.path("p"), "--rerun", box.path("out")};
        VERIFY_CONTAINS(cli(rerun).out, "Still failing: test_bad.");
        box.replace("p/test_a.py", "1 == 2", "True");
        VERIFY_CONTAINS(cli(rerun).out, "The test that failed now passes.");
        VERIFY_CONTAINS(warningsOf(collectIn(box, {"--command", "echo hello"})), "no test results");
    }

    void writesWellFormedReportsWhateverATestHolds()
    {
        const QStringList pieces = {QChar(0xd83d),
                                    QChar(0xdc00),
                                    QChar(0),
                                    QChar(0xfffe),
                                    QChar(0xffff),
                                    "\x1b[31m",
                                    "\x1b",
                                    "\x01",
                                    "\n",
                                    "\r",
                                    " ",
                                    "]]>",
                                    "<a",
                                    "&",
                                    "\"",
                                    "'",
                                    "\nend_of_record\nSF:b\n",
                                    "😀",
                                    "é",
                                    "x",
                                    QChar(0x85),
                                    QChar(0x2028),
                                    QChar(0xfeff)};
        QRandomGenerator random(16);
        const auto text = [&] {
            QString made;
            for (int count = random.bounded(6); count > 0; --count)
                made += pieces[random.bounded(pieces.size())];
            return made;
        };
        const Sandbox box;
        box.write("p/a.c", "a\n");
        for (int round = 0; round < 30; ++round) {
            Run run({.projectFolder = box.path("p")}, box.path("out"), {}, Task());
            RunResults& results = run.results();
            const LineSet line = LineSet::fromIds({results.lines().addLine(results.lines().addFile("a.c"), 1, true)});
            for (int number = 0; number < 20; ++number) {
                const TestCase test{text(),
                                    text() + QString(" %1 ").arg(number) + text(),
                                    Outcome::Failed,
                                    {{text(), text(), text()}},
                                    {text(), 1}};
                results.record(test);
                results.credit(results.tests().back().fullName(), line);
            }
            results.addRunFailure(text(), text());
            results.warn("warning", text());
            run.finish();
            // Unlike our readers, this forgives nothing.
            QXmlStreamReader xml(readFile(box.path("out/junit.xml")));
            while (!xml.atEnd())
                xml.readNext();
            QVERIFY2(!xml.hasError(), qPrintable(xml.errorString()));
            const Evidence evidence = box.import({"out"});
            QCOMPARE(evidence.summary(), "20 failed · 0 passed · 1 error outside tests · per-test coverage");
            QCOMPARE(std::ranges::count(evidence.spectrum.rows, 1, &LineSet::size), 20);
        }
    }

    void refusesWhatItCannotRun()
    {
        const Sandbox box;
        box.write("p/server/go.mod", "module a");
        VERIFY_CONTAINS(warningsOf(collectIn(box)), "builds of their own: server.");
        VERIFY_CONTAINS(whyNoPlan(box.path("p"), Task()), "It knows pytest, unittest, Maven, ");
        VERIFY_CONTAINS(warningsOf(collectIn(box, {"--runner", "maven", "--command", "PATH=/nowhere mvn test"})),
                        "sudo apt install maven");
        VERIFY_CONTAINS(warningsOf(collectIn(box, {"--runner", "go", "--command", "go test $(touch x)"})),
                        "only a shell understands");
        for (const char* shard : {"0/2", "3/2", "1", "a/b"})
            QCOMPARE(cli({"collect", "--out", box.path("out"), "--shard", shard}).status, 2);
        QCOMPARE(cli({"collect"}).status, 2);
        QCOMPARE(cli({"locate", "--budget", "3"}).status, 2);
    }

    void runsTheUsersCommandWithNamesAsText_data()
    {
        QTest::addColumn<QStringList>("options");
        QTest::newRow("bare") << QStringList{"--command", "sh one.sh {test} {out}/lcov.info"};
        QTest::newRow("double quotes") << QStringList{"--command", "sh one.sh \"{test}\" \"{out}/a b\""};
        QTest::newRow("single quotes") << QStringList{"--command", "sh one.sh '{test}' left.info", "--report",
                                                      "left.info"};
    }

    void runsTheUsersCommandWithNamesAsText()
    {
        QFETCH(QStringList, options);
        const Sandbox box;
        box.write("p/a.rb", "one\ntwo\nthree\n");
        box.write("p/names", "good\r\n\r\nbad $(touch x); '<&>\r\nsilent\r\n");
        box.write("p/one.sh", "case $1 in good) n=1;; silent) exit;; *) n=2;; esac\n"
                              "echo \"SF:a.rb\nDA:$n,1\nDA:3,1\nend_of_record\" >\"$2\"\necho \"$1\"; test $n = 1\n");
        const Evidence evidence = collectIn(box, options + QStringList{"--list", "cat names"});
        QCOMPARE(outcomesOf(evidence), QStringList({"bad $(touch x); '<&>: failed", "good: passed", "silent: passed"}));
        QCOMPARE(evidence.tests[0].failures[0].text.trimmed(), evidence.tests[0].name);
        QCOMPARE(linesOf(evidence, "silent"), QStringList());
        QCOMPARE(topLines(box), QStringList("a.rb:2"));
        QVERIFY(!QFile::exists(box.path("p/x")));
    }

    void noticesAFailedRunWithNoFailingTest()
    {
        const Sandbox box;
        box.write("p/own.xml", junit({"C#one"}));
        QCOMPARE(collectIn(box, {"--command", "cp own.xml {out}; exit 2"}).summary(),
                 "0 failed · 1 passed · 1 error outside tests · no coverage");
    }

    void measuresFailingTestsThenNeighboursWithinTheBudget()
    {
        const Sandbox box;
        box.write("p/a.c", "a\n");
        int offers = 0;
        Run run({.projectFolder = box.path("p"), .budgetSeconds = 2, .reruns = 0}, box.path("out"),
                {.onEarlyReports = [&](const QStringList&) { ++offers; }}, Task());
        ScriptedSuite suite;
        runInOwnProcesses(run, suite,
                          {{{"Alpha", "far"}, 1, {}, true},
                           {{"Cart", "addsTax"}, 0, {}, true},
                           {{"Cart", "removesBadItem", Outcome::Failed, {{}}}, 0, {}, true},
                           {{"Cart", "removesItem"}, 0, {}, true},
                           {{"Bill", "slow"}, 0, {}, true}});
        QCOMPARE(suite.measured, QStringList({"removesBadItem", "removesItem", "addsTax", "slow"}));
        QVERIFY(offers >= 1);
        const Evidence evidence = run.finish().evidence;
        QCOMPARE(evidence.totals().passed(), 4);
        VERIFY_CONTAINS(warningsOf(evidence), "budget ran out before these tests were measured. (Alpha.far)");
    }

    void compressesLargeCoverageAndFindsItAgain()
    {
        const Sandbox box;
        box.write("p/a.c", "a\n");
        Run run({.projectFolder = box.path("p")}, box.path("p/out"), {}, Task());
        std::vector<LineId> ids;
        for (int line = 1; line <= 2001; ++line)
            ids.push_back(run.results().lines().addLine(run.results().lines().addFile("a.c"), line, true));
        for (int test = 0; test < 1000; ++test) {
            run.results().record({"T", QString::number(test)});
            run.results().credit(QString("T.%1").arg(test), LineSet::fromIds(ids));
        }
        QCOMPARE(run.finish().reports.last(), box.path("p/out/coverage.info.gz"));
        QCOMPARE(importBug(box.path("p"), {}, Task())->evidence().coverageSummary(),
                 "2,001 of 2,001 lines ran · 1 file · 1,000 test names");
    }

    void aTimeOutEndsTheWholeTree()
    {
        const Sandbox box;
        const ProcessResult ended = runProcess({.command = {"sh", "-c", stubborn},
                                                .folder = box.path(),
                                                .isOverdue = [&] { return QFile::exists(box.path("ready")); }},
                                               Task());
        QVERIFY(ended.timedOut);
        QVERIFY(!isRunning(box.path("child")) && !isRunning(box.path("orphan")));
    }

    void interruptingTheCommandLineEndsItToo()
    {
        const Sandbox box;
        QProcess collect;
        collect.start(FAULTLINE_CLI, {"collect", "--project", box.path(), "--out", box.path("out"), "--command",
                                      stubborn + " # {out}"});
        QTRY_VERIFY_WITH_TIMEOUT(QFile::exists(box.path("ready")), 30000);
        QVERIFY(isRunning(box.path("child")) && isRunning(box.path("orphan")));
        collect.terminate();
        QVERIFY(collect.waitForFinished());
        QVERIFY(!isRunning(box.path("child")) && !isRunning(box.path("orphan")));
        QVERIFY(!QFile::exists(box.path("out/junit.xml")));
    }

    void keepsOnlyTheEndsOfAFlood()
    {
        const ProcessResult ended = runProcess(
            {.command = {"sh", "-c", "echo first; yes | head -c 30000000; echo last"}, .folder = "."}, Task());
        QVERIFY(ended.output.startsWith("first") && ended.output.endsWith("last\n") && ended.output.size() < 7'000'000);
    }
};

QTEST_GUILESS_MAIN(RunningTest)
#include "tst_running.moc"
