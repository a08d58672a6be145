#include "evidence/LineSet.h"

#include <QBuffer>
#include <QRandomGenerator>
#include <QTest>
#include <set>

using namespace faultline;

class LinesetTest : public QObject {
    Q_OBJECT

private Q_SLOTS:
    void behavesAsASetAtEveryDensity()
    {
        QRandomGenerator random(7);
        const auto draw = [&] {
            std::vector<LineId> ids(random.bounded(120));
            const int range = 1 << random.bounded(1, 16);
            for (LineId& id : ids)
                id = random.bounded(range);
            return ids;
        };
        for (int round = 0; round < 300; ++round) {
            const std::vector<LineId> first = draw();
            const std::vector<LineId> second = draw();
            const std::set<LineId> a(first.begin(), first.end());
            std::set<LineId> both(second.begin(), second.end());
            const int shared = int(std::ranges::count_if(a, [&](LineId id) { return both.contains(id); }));
            both.insert(a.begin(), a.end());

            const LineSet set = LineSet::fromIds(first);
            const LineSet other = LineSet::fromIds(second);
            QVERIFY(std::ranges::equal(set.ids(), a));
            QCOMPARE(set.size(), int(a.size()));
            QCOMPARE(set.countShared(other), shared);
            QVERIFY(std::ranges::equal(set.united(other).ids(), both));
            for (const LineId id : both)
                QCOMPARE(set.contains(id), a.contains(id));

            std::vector<LineId> newIds(a.empty() ? 0 : *a.rbegin() + 1);
            for (LineId id = 0, next = 0; id < newIds.size(); ++id)
                newIds[id] = random.bounded(50) ? next++ : random.bounded(next + 1);
            std::vector<LineId> moved;
            std::vector<quint32> sums(LineSet::roomFor(int(newIds.size())));
            std::vector<quint32> expectedSums = sums;
            for (const LineId id : a) {
                moved.push_back(newIds[id]);
                expectedSums[id] = 5;
            }
            QVERIFY(set.renumbered(Renumbering(newIds)).ids() == LineSet::fromIds(moved).ids());
            set.addTo(sums, 5);
            QVERIFY(sums == expectedSums);

            QBuffer buffer;
            buffer.open(QIODevice::ReadWrite);
            QDataStream stream(&buffer);
            set.write(stream);
            buffer.seek(0);
            QVERIFY(std::ranges::equal(LineSet::read(stream, 1 << 16).ids(), a));
        }
    }

    void takesAtMostFourBytesAHit()
    {
        const auto bytesOf = [](LineId step) {
            std::vector<LineId> ids;
            for (LineId id = 0; id < 1000; ++id)
                ids.push_back(id * step);
            QByteArray bytes;
            QDataStream stream(&bytes, QIODevice::WriteOnly);
            LineSet::fromIds(ids).write(stream);
            return bytes.size();
        };
        QVERIFY(bytesOf(500) <= 4005);
        QVERIFY(bytesOf(2) < 300);
    }

    void refusesStoredIdsBeyondTheTable()
    {
        QByteArray bytes;
        QDataStream out(&bytes, QIODevice::WriteOnly);
        LineSet::fromIds({1, 2, 3, 9}).write(out);
        QDataStream in(bytes);
        LineSet::read(in, 9);
        QCOMPARE(in.status(), QDataStream::ReadCorruptData);
    }
};

QTEST_GUILESS_MAIN(LinesetTest)
#include "tst_lineset.moc"
