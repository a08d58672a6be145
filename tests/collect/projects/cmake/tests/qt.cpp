#include <QTest>

extern "C" int discount(int cents, const char* level);

class TestPrices : public QObject {
    Q_OBJECT

private Q_SLOTS:
    void gold() { QCOMPARE(discount(100, "gold"), 10); }
    void silver() { QCOMPARE(discount(100, "silver"), 5); }
};

QTEST_APPLESS_MAIN(TestPrices)
#include "qt.moc"
