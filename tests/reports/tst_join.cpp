#include "harness/Sandbox.h"

#include <QTest>

using namespace faultline;

class JoinTest : public QObject {
    Q_OBJECT

private Q_SLOTS:
    void joins_data()
    {
        QTest::addColumn<QString>("testCase");
        QTest::addColumn<QString>("context");
        QTest::newRow("node id") << "tests.test_a.Outer.Inner#test_b"
                                 << "tests/test_a.py::Outer::Inner::test_b";
        QTest::newRow("odd parameters") << "tests.test_a#test_b[x.y::z|p/q]"
                                        << "tests/test_a.py::test_b[x.y::z|p/q]";
        QTest::newRow("junit prefix") << "ci.tests.test_a#test_b"
                                      << "tests/test_a.py::test_b";
        QTest::newRow("other root") << "test_a#test_b"
                                    << "pkg/tests/test_a.py::test_b";
        QTest::newRow("static context") << "test_a#test_b"
                                        << "linux|test_a.py::test_b";
        QTest::newRow("dynamic context") << "tests.test_a#test_b[1]"
                                         << "test_a.test_b";
        QTest::newRow("lcov's spelling") << "Numbers/P#Even/1"
                                         << "Numbers_P_Even_1";
        QTest::newRow("bare name") << "shop.CartTest#adds()"
                                   << "adds";
    }

    void joins()
    {
        QFETCH(QString, testCase);
        QFETCH(QString, context);
        const Sandbox box;
        box.write("r/a", junit({testCase, "Other#other"}));
        box.write("r/b", lcov(context, "a.c", {1}) + lcov("other", "a.c", {2}));
        const Evidence evidence = box.import({"r"});
        QCOMPARE(linesOf(evidence, testCase.section('#', 1)), QStringList{"a.c:1"});
        QCOMPARE(warningsOf(evidence), "");
    }

    void tellsWhatDidNotFit()
    {
        const Sandbox box;
        box.write("r/a", junit({"A#same", "B#same", "A#lonely!boom", "A#fine"}));
        box.write("r/b", lcov("same", "a.c", {1}) + lcov("stranger", "a.c", {2}) + lcov("fine", "a.c", {3}));
        const Evidence evidence = box.import({"r"});
        QCOMPARE(linesOf(evidence, "same"), QStringList());
        VERIFY_CONTAINS(warningsOf(evidence), "fit several tests, so they were left out. (same)");
        VERIFY_CONTAINS(warningsOf(evidence), "no test in the test report. (stranger)");
        VERIFY_CONTAINS(warningsOf(evidence), "failing tests have no coverage. (A.lonely)");
    }

    void aRepeatedCaseIsOneTestInTheSpectrum()
    {
        const Sandbox box;
        box.write("r/a", junit({"A#twice", "A#twice!first", "A#twice!teardown"}));
        box.write("r/b", lcov("twice", "a.c", {1}));
        const Evidence evidence = box.import({"r"});
        QCOMPARE(evidence.totals().failed, 2);
        QCOMPARE(evidence.failingTests(), std::vector{1});
        QCOMPARE(evidence.tests[1].failures.size(), 2);
        QCOMPARE(linesOf(evidence, "twice"), QStringList{"a.c:1"});
    }

    void namesakesInOtherSuitesStayApart()
    {
        const Sandbox box;
        box.write("junit.xml", "<testsuites><testsuite name='a'><testcase classname='' "
                               "name='works'><failure>one</failure></testcase></testsuite>"
                               "<testsuite name='b'><testcase classname='' "
                               "name='works'><failure>two</failure></testcase></testsuite></testsuites>");
        const Evidence evidence = box.import({"junit.xml"});
        QCOMPARE(evidence.failingTests().size(), 2);
        QCOMPARE(evidence.tests[1].fullName(), "works");
        QCOMPARE(evidence.tests[1].distinctName(), "works (b)");
        QCOMPARE(warningsOf(evidence), "");
    }

    void tellsOfAFailureThatMayHaveBeenRetried()
    {
        const Sandbox box;
        box.write("junit.xml", junit({"C#one!boom", "C#one"}));
        const Evidence evidence = box.import({"junit.xml"});
        QCOMPARE(evidence.failingTests().size(), 1);
        VERIFY_CONTAINS(warningsOf(evidence), "do not tell retries from tests that share a name");
        VERIFY_CONTAINS(warningsOf(evidence), "C.one");
    }

    void aLoneNameLabelsTheWholeRun()
    {
        const Sandbox box;
        box.write("r/a", junit({"A#one!boom"}));
        box.write("r/b", lcov("nightly", "a.c", {1}));
        const Evidence evidence = box.import({"r"});
        VERIFY_CONTAINS(evidence.summary(), "whole-run coverage");
        QCOMPARE(warningsOf(evidence), "");
    }
};

QTEST_GUILESS_MAIN(JoinTest)
#include "tst_join.moc"
