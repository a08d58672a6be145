#include "harness/Projects.h"

#include <QTest>

using namespace faultline;

class CoveragepyTest : public QObject {
    Q_OBJECT

private Q_SLOTS:
    /// Real pytest and coverage.py write each form, and all must agree with the bundled reports.
    void readsWhatTheRealToolsWrite()
    {
        const Sandbox box;
        NEEDS_TOOL("pytest-cov", box.shell("/usr/bin/python3 -c 'import pytest_cov'"));
        box.copyExample();
        QVERIFY(box.shell(
            "cd lending; export COVERAGE_CORE=ctrace\n"
            "run() { /usr/bin/python3 -m pytest -q --cov --cov-context=test --cov-report= $1 || test $? = 1; }\n"
            "run --cov-branch; mv .coverage ../arcs\n"
            "run --junitxml=../junit.xml\n"
            "/usr/bin/python3 -m coverage json --show-contexts -o ../json; mv .coverage ../lines"));
        const Evidence bundled = box.import({"lending/reports"});
        QVERIFY(linesOf(bundled, "test_children_owe_half").contains("lending/fines.py:21"));
        for (const char* form : {"lines", "arcs", "json"}) {
            const Evidence evidence = box.import({"junit.xml", form});
            QCOMPARE(evidence.summary(), "2 failed · 13 passed · per-test coverage");
            QCOMPARE(warningsOf(evidence), "");
            QCOMPARE(evidence.knowsCoverableLines, form == QString("json"));
            for (const char* test : {"test_children_owe_half", "test_due_date[film]"})
                QCOMPARE(linesOf(evidence, test), linesOf(bundled, test));
        }
    }
};

QTEST_GUILESS_MAIN(CoveragepyTest)
#include "tst_coveragepy.moc"
