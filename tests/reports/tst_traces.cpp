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
        QTest::newRow("pytest, a syntax error")
            << "t.py:6: in <module>\n    import a\nE     File \"/p/a.py\", line 9\nE       return (\nE              "
               "^\nE   SyntaxError: never closed"
            << "SyntaxError|never closed|/p/a.py:9 |t.py:6 <module>";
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
        QTest::newRow("brackets in a path")
            << "Error: no\n    at rate (/p/(shop)/a (1)/b.js:4:2)\n    at /p/(shop)/c.js:8:1\n"
            << "Error|no|/p/(shop)/a (1)/b.js:4 rate|/p/(shop)/c.js:8 ";
        QTest::newRow("AggregateError")
            << "AggregateError: all\n    at f (/a.js:1:1) {\n  [errors]: [\n    TypeError: one\n        at g "
               "(/a.js:2:1),\n"
               "    RangeError: two\n        at h (/a.js:3:1)\n  ]\n}\n"
            << "AggregateError|all|/a.js:1 f <- TypeError|one|/a.js:2 g <- RangeError|two|/a.js:3 h";
        QTest::newRow("assertAll")
            << "org.opentest4j.MultipleFailuresError: two\n\tat a.T.all(T.java:3)\n\tSuppressed: a.OneError: 1\n"
               "\t\tat a.T.one(T.java:4)\n\tSuppressed: a.TwoError: 2\n\t\tat a.T.two(T.java:5)\n"
            << "org.opentest4j.MultipleFailuresError|two|a/T.java:3 all <- a.OneError|1|a/T.java:4 one <- "
               "a.TwoError|2|a/T.java:5 two";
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

    void givesAJavaScriptFramesColumn()
    {
        QCOMPARE(parseTrace({.text = "Error: no\n    at t (/p/app.min.js:1:5210)"}).first().frames.value(0).column,
                 5210);
    }
};

QTEST_GUILESS_MAIN(TracesTest)
#include "tst_traces.moc"
