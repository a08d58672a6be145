#include "experiments/ValueTrace.h"
#include "harness/Machines.h"
#include "harness/Projects.h"

#include <QJsonArray>
#include <QJsonDocument>
#include <QRegularExpression>

using namespace faultline;

namespace {

// In each project `fee` should start from 0. Its order's formatting code ends the process, and its lines are the same.

const QString python = R"(=== shop.py
import os

def fee(order, password):
    total = 1
    left = order.count
    while left > 0:
        total += 5
        left -= 1
    copy = password
    return total if len(copy) > 0 else total - 1

class Order:
    def __init__(self, count): self.count = count
    def __repr__(self): os._exit(9)
    def __getattr__(self, name): os._exit(9)
=== test_shop.py
import unittest, shop
class Fees(unittest.TestCase):
    def test_two(self): self.assertEqual(shop.fee(shop.Order(2), "hunter" + "22"), 10)
    def test_one(self): self.assertTrue(shop.fee(shop.Order(1), "x") > 4)
)";

const QString java = R"(=== src/main/java/p/Shop.java
package p;
class Shop {
    static int fee(Order order, String password) {
        int total = 1;
        int left = order.count;
        while (left > 0) {
            total += 5;
            left -= 1; }
        String copy = password;
        return copy.length() > 0 ? total : total - 1;
    }
    static class Order {
        final int count;
        Order(int count) { this.count = count; }
        public String toString() { Runtime.getRuntime().halt(9); return ""; }
    }
}
=== src/test/java/p/ShopTest.java
package p;
import static org.junit.Assert.*;
public class ShopTest {
    @org.junit.Test public void two() { assertEquals(10, Shop.fee(new Shop.Order(2), "hunter" + "22")); }
    @org.junit.Test public void one() { assertTrue(Shop.fee(new Shop.Order(1), "x") > 4); }
}
)" + javaBuildFiles();

const QString typeScript = R"(=== shop.ts
type Counted = { count: number };

export function fee(order: Counted, password: string): number {
  let total = 1;
  let left = order.count;
  while (left > 0) {
    total += 5;
    left -= 1; }
  const copy = password;
  return copy.length > 0 ? total : total - 1;
}
=== setup.js
=== shop.test.ts
IMPORT
import { fee } from "./shop";
const order = (count: number) => ({ count, get length() { return process.abort(); }, toString: () => process.abort() });
test("two", () => expect(fee(order(2), "hunter" + "22")).toBe(10));
test("one", () => expect(fee(order(1), "x")).toBeGreaterThan(4));
)";

const QString go = R"(=== go.mod
module p
go 1.19
=== shop.go
package p
import "os"
func Fee(order Order, password string) int {
	total := 1
	left := order.count
	for left > 0 {
		total += 5
		left -= 1 }
	copy := password
	return total + len(copy[:0])
}
type Order struct{ count int }
func (Order) String() string { os.Exit(9); return "" }
=== shop_test.go
package p
import "testing"
func TestTwo(t *testing.T) { if got := Fee(Order{2}, "hunter" + "22"); got != 10 { t.Error(got) } }
func TestOne(t *testing.T) { if got := Fee(Order{1}, "x"); got <= 4 { t.Error(got) } }
)";

const QString cpp = R"(=== CMakeLists.txt
cmake_minimum_required(VERSION 3.16)
project(p CXX)
enable_testing()
add_executable(t tests/main.cpp shop.cpp)
add_test(NAME two COMMAND t 2)
add_test(NAME one COMMAND t)
=== shop.h
#include <string>
struct Order { int count; };
int fee(const Order& order, const std::string& password);
=== shop.cpp
#include "shop.h"

int fee(const Order& order, const std::string& password) {
    int total = 1;
    int left = order.count;
    while (left > 0) {
        total += 5;
        left -= 1; }
    const char* copy = password.c_str();
    return *copy ? total : total - 1;
}
=== tests/main.cpp
#include "../shop.h"
int main(int count, char**) { return count > 1 ? fee({2}, std::string("hunter") + "22") != 10 : fee({1}, "x") <= 4; }
)";

/// "line name=value" for each, in order.
QStringList valuesIn(const QJsonValue& answer, bool ofPassing)
{
    QStringList rows;
    for (const QJsonValue value : answer["values"].toArray()) {
        if (value["passing"].toBool() == ofPassing && value["function"].toString().endsWith("fee", Qt::CaseInsensitive))
            rows << QString("%1 %2=%3")
                        .arg(value["line"].toInt())
                        .arg(value["name"].toString(), value["value"].toString());
    }
    return rows;
}

QJsonValue inPython(const Sandbox& box, const QString& files)
{
    writeProject(box, files);
    return cli({"locate", "--run", "--project", box.path("p"), "--command", "/usr/bin/python3 -m pytest", "--values",
                "--format", "json"})
        .json();
}

QString shown(const QString& name, const QByteArray& json)
{
    SecretMask mask;
    const QJsonValue value = QJsonDocument::fromJson('[' + json + ']')[0];
    mask.learn(name, value);
    return valueAsText(name, value, mask);
}

} // namespace

class ValuesTest : public QObject {
    Q_OBJECT

private Q_SLOTS:
    void recordsValuesAndTriesMutantsWithEachRunner_data()
    {
        QTest::addColumn<QString>("program");
        QTest::addColumn<QString>("files");
        QTest::addColumn<QString>("command");
        // What the command line has each time that the tool is started, where that is to be rare.
        QTest::addColumn<QString>("start");
        QTest::newRow("pytest") << "python3" << python << "/usr/bin/python3 -m pytest"
                                << "-m pytest";
        QTest::newRow("unittest") << "python3" << python << "/usr/bin/python3 -m unittest"
                                  << "";
        QTest::newRow("maven") << "mvn" << java << "mvn test"
                               << "mvn test";
        QTest::newRow("gradle") << "gradle" << java << "gradle test"
                                << "gradle test";
        QTest::newRow("jest") << "npm" << QString(typeScript).remove("IMPORT") << "node_modules/.bin/jest"
                              << "bin/jest";
        QTest::newRow("vitest") << "npm"
                                << QString(typeScript).replace("IMPORT", "import { expect, test } from 'vitest';")
                                << "node_modules/.bin/vitest run"
                                << "bin/vitest";
        const auto asserting = [](const QString& imports) {
            return QString(typeScript)
                .replace("IMPORT", "import assert from 'node:assert';" + imports)
                .replace(QRegularExpression(R"(expect\((.*)\)\.toBe\((\d+)\))"), R"(assert.equal(\1, \2))")
                .replace(QRegularExpression(R"(expect\((.*)\)\.toBeGreaterThan\((\d+)\))"), R"(assert.ok(\1 > \2))");
        };
        QTest::newRow("mocha") << "npm" << asserting("") << "node_modules/.bin/mocha -u tdd -r tsx/cjs shop.test.ts"
                               << "";
        QTest::newRow("node") << "npm" << asserting("import { test } from 'node:test';")
                              << "node -r tsx/cjs --test shop.test.ts"
                              << "--test";
        QTest::newRow("go") << "go" << go << "go test ./..."
                            << "go test";
        QTest::newRow("cmake") << "gdb" << cpp << "cmake"
                               << "";
    }

    void recordsValuesAndTriesMutantsWithEachRunner()
    {
        QFETCH(QString, program);
        QFETCH(QString, files);
        QFETCH(QString, command);
        QFETCH(QString, start);
        // Java's debugger needs a loopback.
        NEEDS_MACHINE(Machine::Usual);
        NEEDS_PROGRAM(program);
        const Sandbox box;
        writeProject(box, files);
        QVERIFY(program != "npm" || installNodeRunner(box, QTest::currentDataTag()));
        QCOMPARE(collectIn(box, {"--command", command}).totals().failed, 1);
        const CliRun run =
            runCliProcess(box,
                          {"locate", box.path("out"), "--project", box.path("p"), "--values", "--mutants",
                           start.isEmpty() ? "0" : "60", "--pinpoint-budget", "600", "--format", "json"},
                          Machine::Usual, {"env", "QT_LOGGING_RULES=faultline.*=true"});
        const QJsonValue answer = run.json();
        QCOMPARE(answer["pinpoint"]["warnings"].toVariant().toStringList(), QStringList());
        QCOMPARE(valuesIn(answer, false).join(", "),
                 "3 order.count=2, 3 password=•••, 4 total=1, 5 left=2, 7 total=6, 7 total=11, 8 left=1, 8 left=0, "
                 "9 copy=\"•••\", 10 return=11");
        VERIFY_CONTAINS(valuesIn(answer, true).join(", "), "7 total=6, 8 left=0, 9 copy=\"x\", 10 return=6");
        QVERIFY(!run.out.contains("hunter22"));
        if (start.isEmpty())
            return;
        const QJsonArray mutants = answer["pinpoint"]["mutants"].toArray();
        QVERIFY(mutants.size() >= 18);
        QVERIFY(std::ranges::any_of(mutants, [](const QJsonValue& mutant) { return mutant["state"] == "hung"; }));
        VERIFY_CONTAINS(QJsonDocument(answer["fixes"].toArray()).toJson(), "= 0");
        QVERIFY(run.err.split('\n').filter("started in").filter(start).size() < mutants.size());
    }

    void tellsCallsApartAndWhatTheyRaise()
    {
        NEEDS_SANDBOX();
        const Sandbox box;
        const QJsonValue answer = inPython(box, "=== shop.py\ndef fee(n):\n    try:\n        int('x')\n"
                                                "    except ValueError:\n        pass\n    return 6 // n + fee(n - 1)\n"
                                                "=== test_shop.py\nimport shop\ndef test_fee(): assert shop.fee(1)\n");
        QCOMPARE(valuesIn(answer, false).join(", "),
                 "1 n=1, 6 raise=ZeroDivisionError, 1 n=0, 6 raise=ZeroDivisionError");
        QCOMPARE(answer["values"][2]["call"], 2);
    }

    void takesNoOuterVariableForAnInnerOne()
    {
        NEEDS_SANDBOX();
        NEEDS_PROGRAM("go");
        const Sandbox box;
        writeProject(
            box, "=== go.mod\nmodule p\ngo 1.19\n=== shop.go\npackage p\nfunc Fee() int {\n\tx := 1\n\tif x > 0 "
                 "{\n\t\tx := 50\n\t\tx++\n\t}\n\treturn x\n}\n"
                 "=== shop_test.go\npackage p\nimport \"testing\"\nfunc TestFee(t *testing.T) { t.Error(Fee()) }\n");
        const CliRun run = cli({"locate", "--run", "--project", box.path("p"), "--values", "--format", "json"});
        QCOMPARE(valuesIn(run.json(), false).join(", "), "3 x=1, 5 x=50, 8 return=1");
    }

    void takesNoLoopsStepForThatOfItsLastLine_data()
    {
        QTest::addColumn<QString>("program");
        QTest::addColumn<QString>("files");
        const QString body = "i = 0; i < 5; i++) {\n    if (i == 1) {\n      i += 2;\n    }\n  }\n  return 1;\n}\n";
        QTest::newRow("JavaScript") << "node"
                                    << "=== package.json\n{\"scripts\": {\"test\": \"node --test\"}}\n=== "
                                       "shop.js\nexports.fee = function fee() {\n  for (let " +
                                           body +
                                           "=== shop.test.js\nrequire('node:test').test('fee', () => "
                                           "require('node:assert').equal(require('./shop').fee(), 2));\n";
        QTest::newRow("C") << "gdb"
                           << "=== CMakeLists.txt\ncmake_minimum_required(VERSION 3.16)\nproject(p "
                              "C)\nenable_testing()\nadd_executable(t tests/main.c shop.c)\nadd_test(NAME t COMMAND "
                              "t)\n=== shop.c\nint fee(void) {\n  for (int " +
                                  body + "=== tests/main.c\nint fee(void);\nint main(void) { return fee(); }\n";
    }

    void takesNoLoopsStepForThatOfItsLastLine()
    {
        QFETCH(QString, program);
        QFETCH(QString, files);
        NEEDS_SANDBOX();
        NEEDS_PROGRAM(qPrintable(program));
        const Sandbox box;
        writeProject(box, files);
        const CliRun run = cli({"locate", "--run", "--project", box.path("p"), "--values", "--format", "json"});
        QCOMPARE(valuesIn(run.json(), false).filter("i=").join(", "), "2 i=0, 2 i=1, 2 i=4");
    }

    void keepsLittleOfMuch()
    {
        NEEDS_SANDBOX();
        const Sandbox box;
        const QJsonValue answer =
            inPython(box, "=== shop.py\ndef fee(rows):\n    rows.append(rows)\n    text = 'ab' * 10**6\n    for n in "
                          "range(10**5):\n        pass\n    return n\n=== test_shop.py\nimport shop\n"
                          "def test_fee(): assert shop.fee(list(range(10**6))) == 0\n");
        const QString values = valuesIn(answer, false).join('\n');
        VERIFY_CONTAINS(values, "1 rows=[0, 1, 2, 3, 4, 5, … (1000000)]");
        VERIFY_CONTAINS(values, "4 n=4\n");
        QVERIFY(values.size() < 400);
        QVERIFY(!values.contains("return"));
    }

    void saysThatLaterCallsAreMissing_data()
    {
        QTest::addColumn<QString>("program");
        QTest::addColumn<QString>("files");
        QTest::addColumn<QString>("command");
        QTest::addColumn<QString>("function");
        QTest::newRow("Python") << "python3"
                                << "=== shop.py\ndef fee(n):\n    return n\n=== test_shop.py\nimport shop\n"
                                   "def test_fee():\n    for n in range(5000):\n        assert shop.fee(n) < 4999\n"
                                << "/usr/bin/python3 -m pytest"
                                << "fee";
        QTest::newRow("Go") << "go"
                            << "=== go.mod\nmodule p\ngo 1.19\n=== shop.go\npackage p\nfunc Fee(n int) int {\n\treturn "
                               "n\n}\n=== shop_test.go\npackage p\nimport \"testing\"\nfunc TestFee(t *testing.T) {\n"
                               "\tfor n := 0; Fee(n) < 5000; n++ {\n\t}\n\tt.Fail()\n}\n"
                            << "go test ./..."
                            << "Fee";
        QTest::newRow("Rust, in a nested function")
            << "rust-gdb"
            << "=== Cargo.toml\n[package]\nname = 'p'\nversion = '0.1.0'\n=== src/lib.rs\npub fn fee(n: u32) -> u32 {\n"
               "    fn double(m: u32) -> u32 {\n        m * 2\n    }\n    double(n)\n}\n"
               "#[test]\nfn fees() {\n    assert!((0..999).all(|n| fee(n) < 1000));\n}\n"
            << "cargo test --lib"
            << "fee.double";
    }

    void saysThatLaterCallsAreMissing()
    {
        QFETCH(QString, program);
        QFETCH(QString, files);
        QFETCH(QString, command);
        QFETCH(QString, function);
        NEEDS_SANDBOX();
        NEEDS_PROGRAM(program);
        const Sandbox box;
        writeProject(box, files);
        const CliRun run = cli({"locate", "--run", "--project", box.path("p"), "--command", command, "--values"});
        VERIFY_CONTAINS(run.out.split('\n').filter(function + ", call ").value(0),
                        "the last before the recording's limit");
    }

    void claimsNothingOfATestThatPassesWhenWatched()
    {
        NEEDS_SANDBOX();
        const Sandbox box;
        const QJsonValue answer =
            inPython(box, "=== shop.py\nimport sys\ndef fee():\n    return 'Watcher' in repr(sys.gettrace())\n"
                          "=== test_shop.py\nimport shop\ndef test_fee(): assert shop.fee()\n");
        QCOMPARE(answer["values"].toArray().size(), 0);
        VERIFY_CONTAINS(answer["pinpoint"]["warnings"][0].toString(), "passes when it is run by itself and watched");
    }

    void masksSecretsAndLeavesTheRest()
    {
        qputenv("SHOP_TOKEN", "4f9c1e77b02d4a58a1");
        QCOMPARE(shown("url", "{\"text\": \"https://shop.invalid/?t=4f9c1e77b02d4a58a1&n=2\"}"),
                 "\"https://shop.invalid/?t=•••&n=2\"");
        QCOMPARE(shown("url", "{\"text\": \"postgres://ann:pw@db/shop\"}"), "\"postgres://ann:•••@db/shop\"");
        QCOMPARE(shown("line", R"({"text": "user=ann Password=abc; n=2"})"), R"("user=ann Password=•••; n=2")");
        QCOMPARE(shown("key", R"({"text": "-----BEGIN RSA PRIVATE KEY-----\nabc"})"), R"("•••")");
        QCOMPARE(
            shown("headers", R"({"pairs": [[{"text": "X-Api-Key"}, {"text": "abcd"}], ["1", {"text": "abcd!"}]]})"),
            R"({"X-Api-Key": •••, 1: "•••!"})");
        QCOMPARE(shown("user", R"({"type": "User", "fields": [["dbPassword", {"items": ["'a'"]}], ["age", "7"]]})"),
                 "User(dbPassword=•••, age=7)");
        QCOMPARE(shown("token", R"({"text": "abc123de"})"), "•••");
        QCOMPARE(shown("url", R"({"text": "/?token=abc123de&n=2"})"), R"("/?token=•••&n=2")");
        QCOMPARE(shown("auth", R"({"items": [{"text": "ann"}, {"text": "abcd"}]})"), "•••");
        QCOMPARE(
            shown(
                "all",
                R"({"type": "T", "fields": [["password", {"text": "ABCDEFGH"}], ["secret", "918273"], ["part", {"text": "BCDEFG"}],
                 ["codes", {"items": ["65", "66", "67", "68"]}], ["copy", "918273"], ["other", {"items": ["1", "2", "3", "4"]}]]})"),
            "T(password=•••, secret=•••, part=•••, codes=•••, copy=•••, other=[1, 2, 3, 4])");
        QCOMPARE(shown("password", R"("None")"), "None");
        QCOMPARE(shown("password_length", R"("8")"), "8");
        QCOMPARE(shown("token", R"({"text": "SELECT\n"})"), R"("SELECT\n")");
    }
};

QTEST_GUILESS_MAIN(ValuesTest)
#include "tst_values.moc"
