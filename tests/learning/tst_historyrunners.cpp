#include "harness/Machines.h"
#include "harness/Projects.h"
#include "learning/SolvedBugs.h"
#include "learning/TestSample.h"

using namespace faultline;

namespace {

// In each, one function multiplies by RATE, and one test expects that.

const QString pythonFee = R"(=== shop.py
def fee(n):
    return n * RATE
=== test_shop.py
import shop, unittest
class ShopTest(unittest.TestCase):
    def test_fee(self): self.assertEqual(shop.fee(1), RATE)
    def test_free(self): self.assertEqual(shop.fee(0), 0)
)";

const QString javaFee = R"(=== src/main/java/p/Shop.java
package p;
class Shop {
    static int fee(int n) {
        return n * RATE;
    }
}
=== src/test/java/p/ShopTest.java
package p;
public class ShopTest {
    @org.junit.Test public void charges() { org.junit.Assert.assertEquals(RATE, Shop.fee(1)); }
    @org.junit.Test public void isFree() { org.junit.Assert.assertEquals(0, Shop.fee(0)); }
}
)" + javaBuildFiles();

const QString cFee = R"(=== CMakeLists.txt
cmake_minimum_required(VERSION 3.16)
project(shop C)
enable_testing()
add_executable(checks tests/checks.c shop.c)
add_test(NAME charges COMMAND checks)
add_test(NAME free COMMAND checks free)
=== shop.c
int fee(int n) {
    return n * RATE;
}
=== tests/checks.c
#include <stdio.h>
int fee(int);
int main(int count, char** words) { puts("wanted RATE"); return count > 1 ? fee(0) : fee(1) != RATE; }
)";

const QString goFee = R"(=== go.mod
module shop
go 1.19
=== shop.go
package shop
func fee(n int) int {
	return n * RATE
}
=== shop_test.go
package shop
import "testing"
func TestFeeRATE(t *testing.T) { if fee(1) != RATE { t.Error("wrong") } }
func TestFree(t *testing.T) { if fee(0) != 0 { t.Error("wrong") } }
)";

const QString rustFee = cargoManifest() + R"(=== src/lib.rs
pub fn fee(n: u32) -> u32 {
    return n * RATE;
}
#[cfg(test)]
mod tests {
    #[test] fn charges() { assert_eq!(super::fee(1), RATE); }
    #[test] fn is_free() { assert_eq!(super::fee(0), 0); }
}
)";
const QString jestFee = R"(=== shop.js
function fee(n) {
  return n * RATE;
}
module.exports = {fee};
=== shop.test.js
const {fee} = require('./shop.js');
test('charges', () => expect(fee(1)).toBe(RATE));
test('is free', () => expect(fee(0)).toBe(0));
=== setup.js
)";

const QString assertedFee = jestFee.section("=== shop.test.js", 0, 0) + R"(=== test/shop.js
const assert = require('node:assert');
const {fee} = require('../shop.js');
it('charges', () => assert.equal(fee(1), RATE));
it('is free', () => assert.equal(fee(0), 0));
)";

} // namespace

class HistoryRunnersTest : public QObject {
    Q_OBJECT

private Q_SLOTS:
    void undoesAFixTodayAndAnotherAtItsCommit_data()
    {
        QTest::addColumn<QString>("program");
        QTest::addColumn<QString>("files");
        QTest::addColumn<QStringList>("options");
        QTest::newRow("pytest") << "python3" << pythonFee << QStringList{"--command", "/usr/bin/python3 -B -m pytest"};
        QTest::newRow("unittest") << "python3" << pythonFee
                                  << QStringList{"--command", "/usr/bin/python3 -B -m unittest"};
        QTest::newRow("custom")
            << "python3" << pythonFee
            << QStringList{"--list", "printf 'test_shop.ShopTest.test_%s\\n' fee free", "--command",
                           "/usr/bin/python3 -B -m coverage run --data-file={out}/.coverage -m unittest {test}"};
        QTest::newRow("maven") << "mvn" << javaFee << QStringList();
        QTest::newRow("gradle") << "gradle" << javaFee << QStringList();
        QTest::newRow("cmake") << "cmake" << cFee << QStringList();
        QTest::newRow("go") << "go" << goFee << QStringList();
        QTest::newRow("cargo") << "cargo" << rustFee << QStringList();
        QTest::newRow("jest") << "npm" << jestFee << QStringList();
        QTest::newRow("mocha") << "npm" << assertedFee << QStringList();
        QTest::newRow("node")
            << "npm" << QString(assertedFee).replace("const assert", "const {it} = require('node:test'), assert")
            << QStringList();
        QTest::newRow("vitest") << "npm"
                                << QString(jestFee)
                                       .replace("module.exports =", "export")
                                       .replace("const {fee} = require('./shop.js')",
                                                "import {fee} from './shop.js'; import {test, expect} from 'vitest'")
                                << QStringList();
    }

    void undoesAFixTodayAndAnotherAtItsCommit()
    {
        QFETCH(QString, program);
        QFETCH(QString, files);
        QFETCH(QStringList, options);
        NEEDS_SANDBOX();
        NEEDS_PROGRAM(program);
        const Sandbox box;
        box.write("p/.gitignore", "node_modules\n");
        QVERIFY(program != "npm" || installNodeRunner(box, QTest::currentDataTag()));
        // The later fix edits the earlier one's line, so that one can only be undone where it was made.
        for (const QString rate : {"2", "3", "4"}) {
            writeProject(box, QString(files).replace("RATE", rate));
            QVERIFY(box.commit("p", "Fix the rate " + rate));
        }
        options << "--runner" << QTest::currentDataTag();
        // As a user would have, which downloads what the build needs.
        QCOMPARE(collectIn(box, options).totals().passed(), 2);

        const CliRun run = cli(QStringList{"confirm", "--history", "5", "--project", box.path("p")} + options);
        QStringList problems;
        const std::vector<SolvedBug> bugs = solvedBugsOf(box.path("p"), problems);
        QVERIFY2(bugs.size() == 2, qPrintable(run.err));
        QStringList faultyLines;
        for (const SolvedBug& solved : bugs) {
            const std::shared_ptr<const Bug> bug = solved.open(Task());
            const Fault fault = solved.faults.value(0);
            VERIFY_CONTAINS(fault.method, "fee");
            const Counts counts = bug->counts(fault.file, fault.lines.first());
            QCOMPARE(std::pair(counts.failingRuns, counts.passingRuns), std::pair(1, 1));
            faultyLines << bug->sources().file(fault.file).lines(fault.lines[0], fault.lines[0]).remove(';').trimmed();
        }
        faultyLines.sort();
        QCOMPARE(faultyLines, QStringList({"return n * 2", "return n * 3"}));
    }

    void aSlowSuiteIsSampledAroundTheTestsOfTheFix()
    {
        const Sandbox box;
        Evidence today;
        for (int file = 0; file < 10; ++file) {
            box.write(QString("p/test_%1.py").arg(file), "\n");
            for (int test = 0; test < 100; ++test)
                today.tests.push_back({QString("test_%1").arg(file), QString("test_case_%1").arg(test)});
        }
        TestSample sample(today, SourceIndex(box.path("p"), Task()), 20);
        sample.noteRun({}, 10);
        QVERIFY(sample.around({"test_7.py"}).isEmpty());
        sample.noteRun({}, 50);
        const QStringList tests = sample.around({"test_7.py"});
        QCOMPARE(tests.size(), 400);
        QCOMPARE(tests.filter("test_7.").size(), 100);
        // Nothing tells which tests read a file of data.
        QVERIFY(sample.around({"tests/data.txt"}).isEmpty());
    }
};

QTEST_GUILESS_MAIN(HistoryRunnersTest)
#include "tst_historyrunners.moc"
