#include "harness/Sandbox.h"

#include <QTest>

using namespace faultline;

class ReviewTest : public QObject {
    Q_OBJECT

private Q_SLOTS:
    void readsComparedValues_data()
    {
        QTest::addColumn<QString>("message");
        QTest::newRow("JUnit 4") << "expected:<4> but was:<5>";
        QTest::newRow("JUnit 5") << "total ==> expected: <4> but was: <5>";
        QTest::newRow("TestNG") << "expected [4] but found [5]";
        QTest::newRow("Hamcrest") << "Expected: 4\n     but: was 5";
        QTest::newRow("AssertJ") << "expected: 4\n but was: 5";
        QTest::newRow("pytest") << "assert 5 == 4\n+  where 5 = f()";
        QTest::newRow("unittest") << "5 != 4 : wrong total";
        QTest::newRow("GoogleTest") << "Expected equality of these values:\n  f()\n    Which is: 5\n  4";
        QTest::newRow("Catch2") << "REQUIRE( f() == 4 )\nwith expansion:\n  5 == 4";
    }

    void readsComparedValues()
    {
        QFETCH(QString, message);
        Symptom symptom{.trace = {{"AssertionError", message}}};
        interpretTrace(symptom);
        QCOMPARE(headline(symptom), "Expected 4, but got 5");
    }

    void takesTheExpectedValueFromEitherSide_data()
    {
        QTest::addColumn<QByteArray>("statement");
        QTest::addColumn<bool>("expectsFirst");
        for (const char* each :
             {"assert 4 == f()", "assert expected == x", "assert word == f(n)", "self.assertEqual(4, x)",
              "EXPECT_EQ(4, f(1));", "REQUIRE(4 == f());", "assertEquals(cart.total(), 4);"})
            QTest::newRow(each) << QByteArray(each) << true;
        for (const char* each : {"assert f() == 4", "assert x == expected", "assert x == y", "assert x == Decimal(5)",
                                 "assert x == set(y)", "assert result == g(1)", "self.assertEqual(f(1, 2), 4)",
                                 "EXPECT_EQ(f(), 4);", "assertEquals(4, cart.total());"})
            QTest::newRow(each) << QByteArray(each) << false;
    }

    void takesTheExpectedValueFromEitherSide()
    {
        QFETCH(QByteArray, statement);
        QFETCH(bool, expectsFirst);
        const Sandbox box;
        box.write("p/test_a.py", "def test_a():\n    " + statement + '\n');
        box.write("p/junit.xml",
                  "<testsuite><testcase classname='test_a' name='test_a'><failure message='assert 4 == 5'>"
                  "E   assert 4 == 5\n\ntest_a.py:2: AssertionError</failure></testcase></testsuite>");
        QCOMPARE(box.investigate("p").bug().symptoms().front().expected, expectsFirst ? "4" : "5");
    }

    void tellsOfACrashItsCauseAndTheTestsCode()
    {
        const Sandbox box;
        box.write("p/src/shop/Cart.java", "class Cart {\n  int total() {\n    return 1 / 0;\n  }\n}\n");
        box.write(
            "p/test/shop/Base.java",
            "class Base {\n  void setUp() {}\n  void check(Cart c) {\n    c.total();\n  }\n  void unused() {}\n}\n");
        box.write("p/test/shop/CartTest.java",
                  "class CartTest extends Base {\n  void adds() {\n    check(new Cart());\n  }\n}\n");
        box.write("p/junit.xml",
                  junit({"shop.CartTest#adds()!java.lang.RuntimeException: wrapped\n at shop.Base.check(Base.java:4)\n"
                         " at shop.CartTest.adds(CartTest.java:3)\n at org.junit.Runner.run(Runner.java:1)\n"
                         "Caused by: java.lang.ArithmeticException: / by zero\n at shop.Cart.total(Cart.java:3)\n ... "
                         "3 more"}));
        const Investigation investigation = box.investigate("p");
        const Symptom& symptom = investigation.bug().symptoms().at(0);
        QCOMPARE(symptom.frames.size(), 3);
        QCOMPARE(symptom.testMethod.qualifiedName(), "CartTest.adds");
        QCOMPARE(symptom.failingLine, 3);
        QCOMPARE(symptom.helpers.size(), 2);
        QCOMPARE(symptom.helpers[0].qualifiedName(), "Base.check");
        QCOMPARE(investigation.review()->text, "adds() crashes. RuntimeException: wrapped. The root cause is "
                                               "ArithmeticException: / by zero. It comes out of Cart.total, line 3.");
    }

    void findsPytestsHelpersAndFixtures()
    {
        const Sandbox box;
        box.copyExample();
        const Investigation investigation = box.investigate("lending");
        QStringList helpers;
        for (const MethodRef helper : investigation.bug().symptoms().at(0).helpers)
            helpers << helper->name;
        QCOMPARE(helpers, QStringList({"desk", "child", "borrow_and_return"}));
    }

    void onlyWhatTheUserAddsRaisesAMethod()
    {
        const Sandbox box;
        box.copyExample();
        Investigation investigation = box.investigate("lending");
        const auto rankOf = [&](const QString& name) {
            return namesOf(investigation.confirmation()->suspects(Level::Method, 0, Task())).indexOf(name);
        };
        const qsizetype before = rankOf("OpeningDays.is_open");
        investigation.setInputs(
            {.edits = {.reviewText = investigation.review()->text + "\nI doubt OpeningDays.is_open."}});
        QCOMPARE(investigation.review()->names.suspected, QSet<QString>({"I", "doubt", "OpeningDays.is_open"}));
        QVERIFY(investigation.isFresh(Stage::Review) && !investigation.isFresh(Stage::Condensation));
        investigation.run(Stage::Confirmation, Task());
        QVERIFY(rankOf("OpeningDays.is_open") < before);
        investigation.setInputs({.edits = {.reviewText = "fine_for is not the problem."}});
        investigation.run(Stage::Confirmation, Task());
        QVERIFY(rankOf("fine_for") > 0);
    }

    void tellsBlameFromAcquittal_data()
    {
        QTest::addColumn<QString>("cleared");
        for (const auto& [text, cleared] : {std::pair("aa is not the problem", "aa"),
                                            {"aa isn’t the cause. Look at bb.", "aa"},
                                            {"aa does not round", ""},
                                            {"aa is not correct, and bb is never called", ""},
                                            {"aa returns the wrong value", ""},
                                            {"aa doesn't work correctly", ""},
                                            {"aa no longer works", ""},
                                            {"aa does not report the cause", ""},
                                            {"aa does not seem to be the cause", "aa"},
                                            {"It is not aa but bb", "aa"},
                                            {"It's bb, not aa", "aa"},
                                            {"The bug is not in aa or bb", "aa bb"},
                                            {"aa, bb and cc are fine", "aa bb cc"},
                                            {"aa is fine, bb and cc are wrong", "aa"},
                                            {"Ignore aa and bb, look at cc", "aa bb"},
                                            {"Neither aa nor bb is at fault", "aa bb"},
                                            {"I don't think aa is the problem", "aa"},
                                            {"I ruled out aa; bb works correctly", "aa bb"},
                                            {"aa is fine. No, aa overflows!", ""},
                                            {"I checked aa and it works. Look at bb.", "aa"},
                                            {"I suspected aa, but it's fine", "aa"},
                                            {"I checked aa and it is wrong", ""},
                                            {"I doubt it is aa", "aa"},
                                            {"Don't bother with aa or bb", "aa bb"},
                                            {"aa ist nicht das Problem, sondern bb", "aa"},
                                            {"aa没有问题，看看bb", "aa"}})
            QTest::newRow(text) << cleared;
    }

    void tellsBlameFromAcquittal()
    {
        QFETCH(QString, cleared);
        const QString text = QString::fromUtf8(QTest::currentDataTag());
        const ReviewNames names = ReviewNames::in(text);
        for (const QString name : {"aa", "bb", "cc"}) {
            QCOMPARE(names.cleared.contains(name), cleared.contains(name));
            QCOMPARE(names.suspected.contains(name), text.contains(name) && !cleared.contains(name));
        }
    }
};

QTEST_GUILESS_MAIN(ReviewTest)
#include "tst_review.moc"
