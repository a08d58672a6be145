#include "harness/Sandbox.h"
#include "reports/traces/Traces.h"

#include <QTest>

using namespace faultline;

class TracesTest : public QObject {
    Q_OBJECT

private Q_SLOTS:
    void parses_data()
    {
        QTest::addColumn<QString>("text");
        QTest::addColumn<QString>("expected");
        QTest::newRow("Java")
            << "java.lang.IllegalStateException: two\nlines\n"
               "\tat java.base/java.util.List.of(List.java:5)\n\tat app//shop.Cart$Line.<init>(Cart.java:31)\n"
               "\tat shop.Cart.lambda$total$0(Cart.java:12) ~[shop.jar:1.0]\n"
               "\tSuppressed: java.io.IOException\n\t\tat shop.Side.close(Side.java:1)\n"
               "Caused by: java.lang.NullPointerException\n\tat shop.Tax.rate(Native Method)\n\t... 1 more\n"
            << "java.lang.IllegalStateException|two\nlines|java/util/List.java:5 of|shop/Cart.java:31 "
               "Line|shop/Cart.java:12 total"
               " <- java.lang.NullPointerException||shop/Tax.java:0 rate|shop/Cart.java:12 total";
        QTest::newRow("Python")
            << "Traceback (most recent call last):\n  File \"a.py\", line 3, in f\n    x[1]\n    ~^^^\nKeyError: 1\n\n"
               "During handling of the above exception, another exception occurred:\n\nTraceback (most recent call "
               "last):\n"
               "  File \"C:\\p\\t.py\", line 9, in <module>\n    f()\n  File \"a.py\", line 5, in f\n    raise "
               "Bad\nshop.Bad: no\n"
            << "shop.Bad|no|a.py:5 f|C:\\p\\t.py:9 <module> <- KeyError|1|a.py:3 f";
        QTest::newRow("pytest")
            << "    def test_a():\n>       f()\n\ntests/t.py:2: \n_ _ _ _ _ _\nlib/b.py:7: in f\n    g()\n_ _ _ _ _ _\n"
               "    def g():\n>       assert 1 == 2\nE       assert 1 == 2\n\nlib/b.py:11: AssertionError"
            << "AssertionError|assert 1 == 2|lib/b.py:11 |lib/b.py:7 f|tests/t.py:2 ";
        QTest::newRow("ASan")
            << "==1==ERROR: AddressSanitizer: heap-use-after-free on address 0x6 at pc 0x5\n"
               "    #0 0x4f5a in ns::Box<int>::get(int, char) const /my src/a.h:12:5\n    #1 0x4f in main /src/m.c:3\n"
               "    #2 0x7f (/lib/libc.so+0x1a)\n\nfreed by thread T0 here:\n    #0 0x1 in free /x/y.c:1\n"
            << "AddressSanitizer|heap-use-after-free on address 0x6|/my src/a.h:12 get|/src/m.c:3 main";
        QTest::newRow("gdb")
            << "Program received signal SIGSEGV, Segmentation fault.\n#0  sum (a=0x0,\n    n=2) at a.c:4\n"
               "#1  0x000055 in main () at m.c:9\n"
            << "SIGSEGV|Segmentation fault.|a.c:4 sum|m.c:9 main";
        QTest::newRow("Go panic") << "panic: no [recovered]\n\ngoroutine 6 "
                                     "[running]:\ntesting.tRunner.func1()\n\t/go/src/testing/testing.go:9 "
                                     "+0x1\npanic({0x5, 0x6})\n\t/go/src/runtime/panic.go:8 +0x2\n"
                                     "m/p.(*Cart[...]).Add.func1(0xc0)\n\t/my src/cart.go:12 +0x27\ncreated by "
                                     "testing.(*T).Run\n\t/go/src/testing/testing.go:3 +0x3\n"
                                  << "panic|no|/my src/cart.go:12 Add";
        QTest::newRow("Go time-out")
            << "panic: test timed out after 1s\n\ngoroutine 9 [running]:\ntesting.alarm()\n\t/go/t.go:1 "
               "+0x1\n\ngoroutine 6 [runnable]:\nm.spin(...)\n\t/a.go:4\nm.TestA(0x1?)\n\t/a_test.go:7 +0x2\n"
            << "panic|test timed out after 1s|/a.go:4 spin|/a_test.go:7 TestA";
        QTest::newRow("Go check") << "    a_test.go:3: starting\n    a_test.go:9: got 1, want 2\n"
                                  << "|starting\ngot 1, want 2|a_test.go:9 ";
        QTest::newRow("Node")
            << "TypeError: two\nlines\n    at new Cart (C:\\p\\cart.js:3:9)\n    at Array.map (<anonymous>)\n    at "
               "async file:///my%20p/a.mjs:7:1\n    at run (node:internal/x:1:2) {\n"
               "  [cause]: RangeError: far\n      at Object.check [as ok] (/p/b.ts:5:2)\n"
            << "TypeError|two\nlines|C:\\p\\cart.js:3 Cart|/my p/a.mjs:7  <- RangeError|far|/p/b.ts:5 check";
        QTest::newRow("Vitest")
            << "AssertionError: expected 1 to be 2\n ❯ Cart.total src/cart.ts:4:11\n ❯ src/cart.test.ts:8:3\n"
            << "AssertionError|expected 1 to be 2|src/cart.ts:4 total|src/cart.test.ts:8 ";
        QTest::newRow("TAP's stack")
            << "name: 'TypeError'\nlocation: '/p/t.js:3:1'\nstack: |-\n  total (/p/cart.js:4:2)\n"
            << "TypeError||/p/cart.js:4 total";
        QTest::newRow("Rust") << "thread 'a' (79) panicked at src/a.rs:12:5:\nno\nstack backtrace:\n   0: "
                                 "rust_begin_unwind\n   1: shop::total::{{closure}}\n             at ./src/a.rs:12:5\n"
                              << "panic|no|./src/a.rs:12 total";
        QTest::newRow("old Rust") << "thread 'a' panicked at 'assertion failed: x', src/a.rs:3:1\n"
                                  << "AssertionFailure|assertion failed: x|src/a.rs:3 ";
        QTest::newRow(".NET")
            << "System.AggregateException: outer ---> System.FormatException: inner\n   at System.Int32.Parse(String "
               "s)\n   bei Shop.Cart..ctor() in C:\\s\\Cart.cs:Zeile 9.\n"
               "   --- End of inner exception stack trace ---\n   at Shop.Till.<Run>d__3.MoveNext() in /s/Till.cs:line "
               "4\n"
            << "System.AggregateException|outer|/s/Till.cs:4 Run <- System.FormatException|inner|C:\\s\\Cart.cs:9 Cart";
        QTest::newRow("GoogleTest") << "src/t.cpp:4: Failure\nValue of: x"
                                    << "|Value of: x|src/t.cpp:4 ";
        QTest::newRow("assert") << "calc: calc.c:12: sign: Assertion `x' failed."
                                << "|sign: Assertion `x' failed.|calc.c:12 ";
        QTest::newRow("no trace") << "it broke"
                                  << "|it broke";
    }

    void parses()
    {
        QFETCH(QString, text);
        offerAsSeed(text.toUtf8());
        QFETCH(QString, expected);
        QStringList chain;
        for (const Thrown& thrown : parseTrace({.text = text})) {
            QStringList parts = {thrown.type, thrown.message};
            for (const Frame& frame : thrown.frames)
                parts << frame.path + ':' + QString::number(frame.line) + ' ' + frame.function;
            chain << parts.join('|');
        }
        QCOMPARE(chain.join(" <- "), expected);
    }

    void findsTheFailuresInALog_data()
    {
        QTest::addColumn<QByteArray>("log");
        QTest::addColumn<QStringList>("expected");
        QTest::newRow("pytest") << QByteArray(
                                       "=== FAILURES ===\n____ test_a[1.5] ____\nt.py:2: in test_a\nE   KeyError\n"
                                       "____ TestB.test_c ____\nt.py:8: in test_c\n=== 2 failed ===\n")
                                << QStringList{"test_a[1.5]", "TestB.test_c"};
        QTest::newRow("unittest") << QByteArray("FAIL: test_a (t.A.test_a)\n  File \"t.py\", line 2, in test_a\n")
                                  << QStringList{"t.A.test_a"};
        QTest::newRow("Maven in CI")
            << QByteArray("2025-01-02T10:00:00.123Z [ERROR] shop.CartTest.adds -- Time elapsed: 0 s <<< FAILURE!\n")
            << QStringList{"shop.CartTest.adds"};
        QTest::newRow("GoogleTest")
            << QByteArray(
                   "[ RUN      ] A.ok\n[       OK ] A.ok\n[ RUN      ] A.bad\nt.cc:3: Failure\n[  FAILED  ] A.bad\n")
            << QStringList{"A.bad"};
        QTest::newRow("go test")
            << QByteArray("--- FAIL: TestA (0.00s)\n    --- FAIL: TestA/b (0.00s)\n        a_test.go:3: no\nFAIL\n")
            << QStringList{"TestA/b"};
        QTest::newRow("cargo test")
            << QByteArray("---- cart::adds stdout ----\nthread 'cart::adds' panicked at src/a.rs:3:1:\nno\n")
            << QStringList{"cart::adds"};
        QTest::newRow("Jest") << QByteArray(
                                     "FAIL a.test.js\n  ● cart › adds\n\n      at Object.<anonymous> (a.test.js:3:1)\n")
                              << QStringList{"cart › adds"};
        QTest::newRow("bare trace")
            << QByteArray("starting\nException in thread \"main\" java.lang.Error\n\tat a.B.c(B.java:1)\n")
            << QStringList{"Stack trace"};
    }

    void findsTheFailuresInALog()
    {
        QFETCH(QByteArray, log);
        QFETCH(QStringList, expected);
        const Sandbox box;
        box.write("log", log);
        QStringList names;
        for (const TestCase& test : box.import({"log"}).tests)
            names << test.fullName();
        QCOMPARE(names, expected);
    }
};

QTEST_GUILESS_MAIN(TracesTest)
#include "tst_traces.moc"
