#include "harness/Sandbox.h"
#include "reports/Import.h"

#include <QStringEncoder>
#include <QTest>

using namespace faultline;

namespace {

const QByteArray spectra =
    "name\nshop$Cart#add(int,int):17\nshop$Cart#lambda$add$0(int):17\nshop$Cart#add(int,int):18\n"
    "shop$Cart$Line#Cart$Line():31\n$Main#main(java.lang.String[]):3\n";
const QByteArray matrix = "1 1 0 1 1 -\n0 1 1 0 0 +\n";
const QByteArray testNames = "name,outcome,runtime,stacktrace\n"
                             "shop.CartTest#adds[1, 2],FAIL,5,java.lang.Error: a, b at "
                             "shop.CartTest.adds(CartTest.java:9)\nshop.CartTest#empty,PASS,7,\n";

} // namespace

class ReadersTest : public QObject {
    Q_OBJECT

private Q_SLOTS:
    void countsJUnitCasesFromTheirElements()
    {
        const Sandbox box;
        box.write(
            "a.xml",
            "<testsuites tests='99'><testsuite name='outer'><testsuite name='inner'><testcase name='passes'/>"
            "<testcase classname='C' name='both'><skipped/><error message='boom'/></testcase></testsuite>"
            "<testcase classname='C' name='flaky'><flakyFailure><stackTrace>x</stackTrace></flakyFailure></testcase>"
            "<testcase classname='C' name='rerun'><failure/><rerunFailure/><system-out>told "
            "here</system-out></testcase>"
            "<testcase classname='C' name='off' status='notrun'/></testsuite></testsuites>");
        const Evidence evidence = box.import({"a.xml"});
        QCOMPARE(evidence.summary(), "2 failed · 2 passed · 1 skipped · 1 flaky · no coverage");
        QCOMPARE(evidence.tests[0].fullName(), "inner.passes");
        QCOMPARE(evidence.tests[3].failures[0].text, "told here");
    }

    void anErrorOutsideAnyCaseIsAFailedRun()
    {
        const Sandbox box;
        box.write("a.xml", "<testsuite name='a.ShopTest'><error type='java.lang.NoClassDefFoundError'/></testsuite>");
        const Evidence evidence = box.import({"a.xml"});
        QCOMPARE(evidence.totals().total, 0);
        QCOMPARE(evidence.totals().failed, 0);
        QCOMPARE(evidence.failingTests().size(), 1U);
        VERIFY_CONTAINS(warningsOf(evidence), "a.ShopTest");
    }

    void dropsColourCodesThatXmlForbids()
    {
        const Sandbox box;
        box.write("a.xml",
                  "<?xml version='1.1'?><testsuite><testcase name='t'><failure>"
                  "\x1b[31mone&#27;[0m #x1B[1mtwo[NON-XML-CHAR-0x1B][0m&#0;\x07</failure></testcase></testsuite>");
        QCOMPARE(box.import({"a.xml"}).tests[0].failures[0].text, "one two");
    }

    void honoursADeclaredEncoding()
    {
        const Sandbox box;
        box.write("a.xml",
                  "<?xml version='1.0' encoding='ISO-8859-1'?><testsuite><testcase name='gr\xfcn'/></testsuite>");
        QCOMPARE(box.import({"a.xml"}).tests[0].name, "grün");
    }

    void readsFilesAsPeopleSaveThem_data()
    {
        QTest::addColumn<QString>("lineEnd");
        QTest::addColumn<int>("encoding");
        QTest::newRow("CRLF with a BOM") << "\r\n" << int(QStringConverter::Utf8);
        QTest::newRow("CR") << "\r" << int(QStringConverter::Utf8);
        QTest::newRow("blank lines") << "  \n\n" << int(QStringConverter::Utf8);
        QTest::newRow("PowerShell") << "\r\n" << int(QStringConverter::Utf16LE);
    }

    void readsFilesAsPeopleSaveThem()
    {
        QFETCH(QString, lineEnd);
        QFETCH(int, encoding);
        const Sandbox box;
        const auto save = [&](const QString& name, const QByteArray& text) {
            QStringEncoder encoder(QStringConverter::Encoding(encoding), QStringConverter::Flag::WriteBom);
            box.write("r/" + name, encoder(QString::fromUtf8(text).replace("\n", lineEnd)));
        };
        save("a", junit({"C#one!boom"}));
        save("b", lcov("C_one", "größe.c", {3}, {4}));
        save("c", spectra);
        save("d", matrix);
        save("e", testNames);
        const Evidence evidence = box.import({"r"});
        QCOMPARE(linesOf(evidence, "one"), QStringList{"größe.c:3"});
        QCOMPARE(linesOf(evidence, "adds[1, 2]"),
                 QStringList({"Main.java:3", "shop/Cart.java:17", "shop/Cart.java:31"}));
        QCOMPARE(warningsOf(evidence), "");
    }

    void mergesLcovSections()
    {
        const Sandbox box;
        box.write("t.xml", junit({"C#one", "C#two"}));
        box.write("a.info", "# note\nTN:one\nSF:a.c\nFN:1,f(a,b)\nDA:1,99999999999999999999,sum\nDA:2,0\nDA:3,NaN\n"
                            "end_of_record\nSF:b.c\nDA:7,1\nend_of_record\n" +
                                lcov("two", "a.c", {2}) + lcov("one", "a.c", {5}));
        const Evidence evidence = box.import({"a.info", "t.xml"});
        QCOMPARE(linesOf(evidence, "one"), QStringList({"a.c:1", "a.c:5", "b.c:7"}));
        QCOMPARE(evidence.coverageSummary(), "4 of 5 lines ran · 2 files · 2 test names");
    }

    void readsGZoltarWithoutAnyOtherReport()
    {
        const Sandbox box;
        box.write("r/spectra.csv", spectra);
        box.write("r/matrix.txt", matrix);
        box.write("r/tests.csv", testNames);
        const Evidence evidence = box.import({"r"});
        QCOMPARE(evidence.summary(), "1 failed · 1 passed · per-test coverage");
        QCOMPARE(linesOf(evidence, "empty"), QStringList({"shop/Cart.java:17", "shop/Cart.java:18"}));
        QCOMPARE(evidence.tests[0].failures[0].text, "java.lang.Error: a, b\nat shop.CartTest.adds(CartTest.java:9)");

        box.write("old/spectra", "shop.Cart#17\nshop.Cart$Line#31\n");
        box.write("old/matrix", "0 1 -\n1 0 +\n");
        QCOMPARE(linesOf(box.import({"old"}), "test 1"), QStringList{"shop/Cart.java:31"});
    }

    void readsNestedArchivesByContent()
    {
        const Sandbox box;
        box.write("r/results", junit({"C#one!boom"}));
        box.write("r/lines", lcov("one", "a.c", {1}));
        box.write("r/notes.txt", "nothing of use");
        QVERIFY(box.shell("gzip r/lines; tar czf inner r; cmake -E tar cf outer.dat --format=zip inner"));
        const Evidence evidence = box.import({"outer.dat"});
        QCOMPARE(linesOf(evidence, "one"), QStringList{"a.c:1"});
        QCOMPARE(evidence.reports.size(), 2);

        box.write("cut.tgz", readFile(box.path("inner")).left(150));
        VERIFY_CONTAINS(errorOf([&] { box.import({"cut.tgz"}); }), "cut.tgz");
        QVERIFY(box.shell("for i in 1 2 3 4; do tar cf next inner; mv next inner; done"));
        VERIFY_CONTAINS(errorOf([&] { box.import({"inner"}); }), "nested deeper");
    }

    void readsAFileOnceHoweverOftenItIsNamed()
    {
        const Sandbox box;
        box.write("r/a.xml", junit({"C#one"}));
        QCOMPARE(box.import({"r", "r/a.xml"}).totals().total, 1);
    }

    void namesTheFileAndTheCause_data()
    {
        QTest::addColumn<QByteArray>("content");
        QTest::addColumn<QString>("cause");
        const QByteArray database = readFile(FAULTLINE_SOURCE_DIR "/resources/examples/lending/reports/tests.coverage");
        QTest::newRow("empty") << QByteArray(" \n") << "empty";
        QTest::newRow("prose") << QByteArray("Dear diary") << "not known";
        QTest::newRow("binary") << QByteArray("\0\1\2", 3) << "not known";
        QTest::newRow("other XML") << QByteArray("<project/>") << "not known";
        QTest::newRow("cut XML") << junit({"C#one", "C#two"}).chopped(30) << "cut off";
        QTest::newRow("cut prolog") << QByteArray("<?xml version=") << "cut off";
        QTest::newRow("cut LCOV") << lcov("t", "a.c", {1, 2}).chopped(14) << "cut off";
        QTest::newRow("cut JSON") << QByteArray("{\"meta\": {\"show_contexts\": true}, ") << "cut off";
        QTest::newRow("cut matrix") << matrix.chopped(4) << "cut off";
        QTest::newRow("lone matrix") << matrix << "both needed";
        QTest::newRow("cut database") << database.left(30000) << "cut off";
        QTest::newRow("database cut at a page") << database.left(32768) << "database";
    }

    void namesTheFileAndTheCause()
    {
        QFETCH(QByteArray, content);
        QFETCH(QString, cause);
        const Sandbox box;
        box.write("good.xml", junit({"C#one"}));
        box.write("bad-one", content);
        const QString error = errorOf([&] { box.import({"good.xml", "bad-one"}); });
        QVERIFY2(error.contains("bad-one: "), qPrintable(error));
        QVERIFY2(error.contains(cause), qPrintable(error));
    }

    void noticesAMatrixThatLostWholeRows()
    {
        const Sandbox box;
        box.write("r/spectra.csv", spectra);
        box.write("r/matrix.txt", matrix.left(matrix.indexOf('\n') + 1));
        box.write("r/tests.csv", testNames);
        VERIFY_CONTAINS(errorOf([&] { box.import({"r"}); }), "2 tests");
    }

    void findsReportsButNotTestData()
    {
        const Sandbox box;
        for (const char* path :
             {"p/target/surefire-reports/TEST-a.xml", "p/src/test/resources/sample.xml", "p/node_modules/x/junit.xml"})
            box.write(path, junit({"C#one"}));
        box.write("p/pom.xml", "<project/>");
        const QList<ReportRead> found = findReports(box.path("p"), Task());
        QCOMPARE(found.size(), 1);
        VERIFY_CONTAINS(found[0].name, "TEST-a.xml");
    }

    void stopsWhenCancelled()
    {
        const Sandbox box;
        const Task task;
        task.cancel();
        QVERIFY_THROWS_EXCEPTION(Cancelled, importReports({box.write("a.xml", junit({"C#one"}))}, task));
    }
};

QTEST_GUILESS_MAIN(ReadersTest)
#include "tst_readers.moc"
