#include "harness/Sandbox.h"

#include <QTest>

using namespace faultline;

class FormulasTest : public QObject {
    Q_OBJECT

private Q_SLOTS:
    void givesTheTextbookValues_data()
    {
        QTest::addColumn<double>("expected");
        // For 2 of 3 failing tests and 4 of 10 passing.
        QTest::newRow("ochiai") << 2 / std::sqrt(18.0);
        QTest::newRow("tarantula") << (2.0 / 3) / (2.0 / 3 + 0.4);
        QTest::newRow("dstar") << 0.8;
        QTest::newRow("barinel") << 1.0 / 3;
        QTest::newRow("naish2") << 2 - 4.0 / 11;
        QTest::newRow("gp13") << 2.2;
        QTest::newRow("jaccard") << 2.0 / 7;
    }

    void givesTheTextbookValues()
    {
        QFETCH(double, expected);
        const Formula& formula = *findFormula(QTest::currentDataTag());
        QCOMPARE(formula({2, 4, 3, 10}), expected);
        QCOMPARE(formula({0, 4, 3, 10}), 0.0);
        QVERIFY(formula({1, 10, 3, 10}) > 0);
        QVERIFY(std::isfinite(formula({3, 0, 3, 0})));
        QVERIFY(formula({3, 0, 3, 10}) > formula({3, 1, 3, 10}));
    }

    void ranksEveryLevelAndShowsTies()
    {
        const Sandbox box;
        box.write("p/a.py", "def f():\n    x = 1\n    y = 2\n\nclass C:\n    def g(self):\n        z = 3\n");
        box.write("p/b.py", "def h():\n    w = 4\n\ndef unused():\n    v = 5\n");
        box.write("p/junit.xml", junit({"T#bad!boom", "T#good"}));
        box.write("p/a.info", lcov("bad", "a.py", {2, 3, 7}) + lcov("bad", "b.py", {2}, {5}) +
                                  lcov("good", "a.py", {2}) + lcov("good", "b.py", {2}));
        const Investigation investigation = box.investigate("p", {.settings = {Engine::Spectrum}});
        const auto ranking = [&](Level level) {
            QStringList rows;
            for (const Suspect& each : investigation.confirmation()->suspects(level, 0, Task()))
                rows << QString("%1%2 %3 %4-%5")
                            .arg(each.isTied ? "=" : "")
                            .arg(each.rank)
                            .arg(each.name())
                            .arg(each.line())
                            .arg(each.endLine());
            return rows;
        };
        QCOMPARE(ranking(Level::Method), QStringList({"=1 f 1-3", "=1 C.g 6-7", "3 h 1-2", "4 unused 4-5"}));
        QCOMPARE(ranking(Level::Line), QStringList({"=1 f 3-3", "=1 C.g 7-7", "=3 f 2-2", "=3 h 2-2", "5 unused 5-5"}));
        QCOMPARE(ranking(Level::Class), QStringList({"=1 a 1-7", "=1 C 5-7", "3 b 1-5"}));
        QCOMPARE(ranking(Level::File), QStringList({"1 a.py 1-7", "2 b.py 1-5"}));
        const Suspect third = investigation.confirmation()->suspects(Level::Method, 3, Task()).back();
        QCOMPARE(third.score, std::sqrt(0.5));
        QCOMPARE(investigation.confirmation()->reasons(third)[0].text, "Run by the failing test and 1 of 1 passing");
    }
};

QTEST_GUILESS_MAIN(FormulasTest)
#include "tst_formulas.moc"
