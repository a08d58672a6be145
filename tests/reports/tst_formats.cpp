#include "harness/Projects.h"

#include <QStringEncoder>

using namespace faultline;

namespace {

QByteArray goEvent(const QByteArray& action, const QByteArray& test, const QByteArray& output = {})
{
    return "{\"Action\":\"" + action + "\",\"Package\":\"m/p\",\"Test\":\"" + test + "\",\"Output\":\"" + output +
           "\"}\n";
}

/// As it is, and as Windows PowerShell saves it.
QByteArrayList asSaved(QByteArray text)
{
    const QByteArray plain = text;
    return {plain, QStringEncoder(QStringEncoder::Utf16LE,
                                  QStringEncoder::Flag::WriteBom)(QString::fromUtf8(text.replace("\n", "\r\n")))};
}

} // namespace

class FormatsTest : public QObject {
    Q_OBJECT

private Q_SLOTS:
    void readsResults_data()
    {
        QTest::addColumn<QByteArray>("report");
        QTest::addColumn<QString>("outcomes");
        QTest::addColumn<QString>("failureText");
        const auto row = [](const char* name, const QByteArray& report, const char* outcomes, const char* text) {
            QTest::newRow(name) << report << outcomes << text;
        };
        row("TestNG",
            "<testng-results total='9'><suite><test><class name='a.T'><test-method status='PASS' is-config='true' "
            "name='up'/>"
            "<test-method status='FAIL' name='adds'><params><param><value> 1 "
            "</value></param><param><value>2</value></param></params>"
            "<exception class='E'><full-stacktrace>boom</full-stacktrace></exception></test-method>"
            "<test-method status='SKIP' name='later'/></class></test></suite></testng-results>",
            "adds[1, 2]: failed; later: skipped", "boom");
        row("TestNG set-up",
            "<testng-results><class name='a.T'><test-method status='FAIL' is-config='true' "
            "name='up'><exception><message>no db</message></exception></test-method></class></testng-results>",
            "up: failed", "no db");
        row("TRX",
            "<TestRun xmlns='urn:x'><Results><UnitTestResult testId='1' testName='All' outcome='Failed'><InnerResults>"
            "<UnitTestResult testId='1' testName='A.T.Row (1)' outcome='Passed'/><UnitTestResult testId='1' "
            "testName='A.T.Row (2)' outcome='Timeout'>"
            "<Output><ErrorInfo><Message>slow</Message></ErrorInfo></Output></UnitTestResult></InnerResults>"
            "<Output><ErrorInfo><Message>of the parent</Message></ErrorInfo></Output></UnitTestResult>"
            "<UnitTestResult testName='Later' outcome='NotExecuted'/></Results><TestDefinitions><UnitTest "
            "id='1'><TestMethod className='A.T, A, Version=1'/></UnitTest></TestDefinitions></TestRun>",
            "Later: skipped; Row (1): passed; Row (2): failed", "slow");
        row("NUnit with a suite at the top",
            "<test-suite result='Failed'><test-case name='A' result='Passed'/><test-case name='B' result='Failed'>"
            "<failure><message>was 6</message></failure></test-case></test-suite>",
            "A: passed; B: failed", "was 6");
        row("NUnit with no results",
            "<test-results><test-case name='T.A' executed='True'/><test-case name='T.C' executed='False'/>"
            "<test-case name='T.B' executed='True'><failure><message>was "
            "6</message></failure></test-case></test-results>",
            "A: passed; B: failed; C: skipped", "was 6");
        row("xUnit.net 2",
            "<assemblies><assembly name='a.dll' total='3'><errors/><collection><test name='A.T.Adds' type='A.T' "
            "result='Pass'/>"
            "<test name='A.T.Row(s: \\&quot;x\\&quot;)' type='A.T' result='Fail'><failure exception-type='E'>"
            "<message>was\\n6</message></failure></test>"
            "<test name='A.T.Later' type='A.T' "
            "result='Skip'><reason>slow</reason></test></collection></assembly></assemblies>",
            "Adds: passed; Later: skipped; Row(s: \"x\"): failed", "was\n6");
        row("xUnit.net 3 with a failed clean-up",
            "<assemblies schema-version='3'><assembly name='a.dll'><errors><error type='test-class-cleanup' name='Db'>"
            "<failure><message>still open</message></failure></error></errors><collection>"
            "<test name='A.T.Explicit' type='A.T' result='NotRun'/></collection></assembly></assemblies>",
            "Db: failed; Explicit: skipped", "still open");
        row("TRX of a crashed host",
            "<TestRun><ResultSummary outcome='Aborted'><RunInfos><RunInfo><Text>host "
            "died</Text></RunInfo></RunInfos></ResultSummary></TestRun>",
            "report: failed", "host died");
        row("NUnit 3",
            "<test-run result='Failed'><test-suite result='Failed'><failure><message>children</message></failure>"
            "<test-case fullname='A.T.Adds(1.5)' "
            "result='Failed'><failure><stack-trace>boom</stack-trace></failure></test-case>"
            "<test-case fullname='A.T.Maybe' result='Inconclusive'/></test-suite></test-run>",
            "Adds(1.5): failed; Maybe: skipped", "boom");
        row("NUnit 2",
            "<test-results><test-suite result='Failure'><failure><message>fixture</message></failure><test-case "
            "name='A.T.Adds' result='Success'/></test-suite></test-results>",
            "Adds: passed; report: failed", "fixture");
        row("TAP",
            "> shop test\n\nTAP version 14\n# Subtest: cart\n    not ok 1 - adds \\# of items\n      ---\n      error: "
            "'boom'\n      said: |\n        ok 7\n        ...\n      ...\n"
            "    ok 2\n    1..2\nnot ok 1 - cart\nnot ok 2 - later # todo\n1..2\n",
            "2: passed; adds # of items: failed; later: skipped", "boom");
        row("TAP cut off", "1..3\nok 1 - one\n", "one: passed; report: failed",
            "3 tests were planned, and 1 reported.");
        row("go test",
            goEvent("run", "TestA") + goEvent("run", "TestB") + goEvent("output", "TestA", "=== RUN TestA") +
                goEvent("output", "TestA", "boom") + goEvent("pass", "TestB") + goEvent("fail", ""),
            "TestA: failed; TestB: passed", "boom");
        row("go test -count",
            goEvent("run", "TestA") + goEvent("output", "TestA", "boom") + goEvent("fail", "TestA") +
                goEvent("run", "TestA") + goEvent("output", "TestA", "fine") + goEvent("pass", "TestA") +
                goEvent("fail", ""),
            "TestA: failed", "boom");
        row("go test, never ended",
            goEvent("run", "TestA") + goEvent("output", "", "signal: killed") + goEvent("fail", ""), "TestA: failed",
            "signal: killed");
        row("go test, package only", goEvent("pass", "TestA") + goEvent("output", "", "leak") + goEvent("fail", ""),
            "TestA: passed; m/p: failed", "leak");
        row("go build", "# m/p\n./a.go:4:6: undefined: x\nFAIL\tm/p [build failed]\n", "m/p: failed",
            "# m/p\n./a.go:4:6: undefined: x\nFAIL\tm/p [build failed]");
    }

    void readsResults()
    {
        QFETCH(QByteArray, report);
        QFETCH(QString, outcomes);
        QFETCH(QString, failureText);
        const Sandbox box;
        for (const QByteArray& bytes : asSaved(report)) {
            box.write("report", bytes);
            const Evidence evidence = box.import({"report"});
            QCOMPARE(outcomesOf(evidence).join("; "), outcomes);
            const Failure failure = evidence.tests[evidence.failingTests().at(0)].failures[0];
            QCOMPARE((failure.message.isEmpty() ? failure.text : failure.message).trimmed(), failureText);
        }
    }

    void readsCoverage_data()
    {
        QTest::addColumn<QByteArray>("report");
        QTest::addColumn<QString>("file");
        const auto row = [](const char* name, const QByteArray& report, const char* file) {
            QTest::newRow(name) << report << file;
        };
        // In each, lines 2 and 3 ran and line 5 did not.
        row("JaCoCo",
            "<!DOCTYPE report PUBLIC '-//JACOCO//DTD' 'report.dtd'><report><group><package name='a/b'><sourcefile "
            "name='C.java'>"
            "<line nr='2' ci='3'/><line nr='3' ci='1' mi='2'/><line nr='5' ci='0' "
            "mi='2'/></sourcefile></package></group></report>",
            "a/b/C.java");
        row("Cobertura",
            "<coverage><sources><source>/ci/src</source></sources><packages><class filename='a.py'><method><line "
            "number='2' hits='0'/></method>"
            "<line number='2' hits='99999999999'/><line number='3' hits='1'/><line number='5' "
            "hits='0'/></class></packages></coverage>",
            "/ci/src/a.py");
        row("Clover",
            "<coverage><project><package name='a.b'><file name='C.java'><line num='2' count='1'/><line num='3' "
            "truecount='0' falsecount='1'/><line num='5' count='0'/></file></package></project>"
            "<testproject><file name='T.java'><line num='9' count='1'/></file></testproject></coverage>",
            "a/b/C.java");
        row("Istanbul",
            "{\"/a.ts\": {\"statementMap\": {\"0\": {\"start\": {\"line\": 2}, \"end\": {\"line\": 6}}, \"1\": "
            "{\"start\": {\"line\": 3}}, \"2\": {\"start\": {\"line\": 5}}},\n\"s\": {\"0\": 1, \"1\": 4, \"2\": 0}}}",
            "/a.ts");
        row("Go",
            "mode: set\nm/a.go:2.1,3.5 2 0\nm/a.go:5.1,5.9 1 0\nm/a.go:7.1,8.1 0 1\nmode: set\nm/a.go:2.1,3.5 2 1\n",
            "m/a.go");
        row("gcov",
            "{\"gcc_version\": \"12\", \"current_working_directory\": \"/b\", \"files\": [{\"file\": \"../a.c\", "
            "\"lines\": [{\"line_number\": 2, \"count\": 1}, {\"line_number\": 3, \"count\": 0}]}]}\n"
            "{\"files\": [{\"file\": \"/a.c\", \"lines\": [{\"line_number\": 3, \"count\": 2}, {\"line_number\": 5, "
            "\"count\": 0}]}]}\n",
            "/a.c");
        row("llvm-cov",
            "{\"data\": [{\"files\": [{\"filename\": \"a.rs\", \"segments\": [[2,1,1,true,true,false], "
            "[3,2,0,false,false,false],\n[5,1,0,true,true,false], [5,9,0,false,false,false]]}]}]}",
            "a.rs");
    }

    void readsCoverage()
    {
        QFETCH(QByteArray, report);
        QFETCH(QString, file);
        const Sandbox box;
        box.write("junit.xml", junit({"shop.Cart#adds!boom", "shop.Cart#coverage", "shop.Till#adds"}));
        for (const QByteArray& bytes : asSaved(report)) {
            box.write("coverage.xml", bytes);
            const Evidence whole = box.import({"junit.xml", "coverage.xml"});
            QCOMPARE(whole.coverageSummary(), "2 of 3 lines ran · 1 file · 0 test names");
            QVERIFY(!whole.hasPerTestCoverage());
        }
        for (const QString path : {"a/shop.Cart.adds.xml", "b/Cart/adds.cover.out", "c/Cart_adds/coverage-final.json",
                                   "d/jacoco-Cart#adds.xml"}) {
            box.write(path, report);
            QCOMPARE(linesOf(box.import({"junit.xml", path.left(1)}), "adds"), QStringList({file + ":2", file + ":3"}));
        }
        box.write("cut", report.chopped(9));
        VERIFY_CONTAINS(errorOf([&] { box.import({"cut"}); }), "cut off");
    }

    void addsTheLinesThatJaCoCoMisses()
    {
        const Sandbox box;
        box.write("p/a/C.java",
                  "class C {\nint f(int n) {\nif (n > 0) {\nn++;\n} else {\nn--;\nreturn 1 / n;\n}\nreturn 0;\n}\n}\n");
        box.write("p/junit.xml", junit({"T#one!java.lang.ArithmeticException\n\tat a.C.f(C.java:7)"}));
        box.write("p/one.xml", "<report><package name='a'><sourcefile name='C.java'><line nr='1' ci='1'/><line nr='3' "
                               "ci='0'/><line nr='4' ci='0'/><line nr='6' ci='0'/><line nr='7' ci='0'/><line nr='9' "
                               "ci='0'/></sourcefile></package></report>");
        QCOMPARE(linesOf(box.investigate("p").bug().evidence(), "one"),
                 QStringList({"a/C.java:1", "a/C.java:3", "a/C.java:6", "a/C.java:7"}));
    }

    void noticesCoverageCreditedToFirstRunsOnly()
    {
        const Sandbox box;
        const QByteArray lossy = "{\"files\": {\"a.py\": {\"executed_lines\": [1,2,3,4], \"contexts\": {\"1\": "
                                 "[\"a|run\"], \"2\": [\"b|run\"], \"3\": [\"c|run\"], \"4\": [\"d|run\"]}}}}";
        box.write("junit.xml", junit({"T#a", "T#b", "T#c", "T#d", "T#e", "T#f!boom"}));
        box.write("c.json", lossy);
        VERIFY_CONTAINS(warningsOf(box.import({"c.json"})), "COVERAGE_CORE=ctrace");
        VERIFY_CONTAINS(box.import({"c.json", "junit.xml"}).summary(), "whole-run coverage");
        box.replace("c.json", "\"b|run\"", "\"b|run\", \"a|run\"");
        QCOMPARE(warningsOf(box.import({"c.json"})), "");
    }

    void mapsPrefixesAndGoModules()
    {
        const Sandbox box;
        for (const char* path : {"p/tool.go", "p/tool/tool.go", "p/a/util.py", "p/b/util.py"})
            box.write(path, "x\n");
        box.write("p/go.mod", "module host.test/tool\n");
        box.write("p/junit.xml", junit({"C#one!boom"}));
        box.write("p/a.info", lcov("one", "host.test/tool/tool.go", {1}) + lcov("one", "C:\\ci\\util.py", {1}));
        const auto locate = [&](const QStringList& more) {
            return cli(QStringList{"locate", "--project", box.path("p"), "--engine", "spectrum", "--level", "line",
                                   "--format", "json"} +
                       more);
        };
        VERIFY_CONTAINS(locate({}).err, "--map-path");
        QCOMPARE(locate({"--map-path", "C:\\ci=.."}).status, 1);
        QCOMPARE(locate({"--map-path", "C:\\ci\\=b"}).column("suspects", "file"),
                 QStringList({"b/util.py", "tool.go"}));
        QCOMPARE(locate({}).err, "Reading the latest run: a.info, junit.xml\n");
        VERIFY_CONTAINS(locate({"--map-path", "C:\\ci"}).err, "--map-path");
    }
};

QTEST_GUILESS_MAIN(FormatsTest)
#include "tst_formats.moc"
