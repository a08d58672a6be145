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
