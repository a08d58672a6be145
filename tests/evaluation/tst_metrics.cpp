#include "evaluation/Fitting.h"
#include "evaluation/Metrics.h"
#include "harness/Sandbox.h"
#include "source/Indexer.h"

#include <QTest>

using namespace faultline;

namespace {

ScoredBug trial(const QString& bug, int rank)
{
    return {.bug = bug, .rank = rank, .suspects = 20};
}

} // namespace

class MetricsTest : public QObject {
    Q_OBJECT

private Q_SLOTS:
    void countsTiesAgainstTheRanking()
    {
        const auto file = indexSource("a.py", "x = 1\n");
        const SolvedBug bug{.faults = {{"a.py", 0, 0, {2, 3}}}};
        const auto line = [&](int number, double score) {
            return Suspect{Level::Line, {file.get(), 0}, number, score};
        };
        QCOMPARE(worstCaseRank({line(1, 0.9), line(2, 0.5), line(3, 0.5), line(4, 0.5), line(5, 0.1)}, bug), 3);
        QCOMPARE(worstCaseRank({line(1, 0.9)}, bug), 0);
    }

    void averagesOverSeeds()
    {
        const Metrics metrics = metricsOf({trial("a", 1), trial("a", 4), trial("b", 0), trial("b", 10)});
        QCOMPARE(metrics.bugs, 2);
        QCOMPARE(metrics.top, (std::array{0.5, 0.5, 1.0, 1.5}));
        QCOMPARE(metrics.reciprocalRank, (1 + 0.25 + 0.1) / 4);
        QCOMPARE(metrics.exam, (0.05 + 0.2 + 1 + 0.5) / 4);
        QCOMPARE(metrics.wastedEffort, (0 + 3 + 20 + 9) / 4.0);
    }

    void comparesRunsBugByBug()
    {
        std::vector<ScoredBug> first = {trial("only here", 1)};
        std::vector<ScoredBug> second;
        for (int bug = 0; bug < 8; ++bug) {
            first.push_back(trial(QString::number(bug), bug < 6 ? 2 : 1));
            second.insert(second.begin(), trial(QString::number(bug), 1));
        }
        const Comparison top = compare(first, second).front();
        QCOMPARE(top.bugs, 8);
        QCOMPARE(top.first, 0.25);
        // Six differences, all one way: 2 of the 64 ways to swap them are as extreme.
        QVERIFY(std::abs(top.p - 2.0 / 64) < 0.005);
        QCOMPARE(top.effectSize.value(), 0.75 / std::sqrt(1.5 / 7));
        QCOMPARE(compare(first, first).front().p, 1.0);
    }

    void calibrationCuresOverconfidence()
    {
        std::vector<std::pair<double, bool>> outcomes;
        for (int index = 0; index < 1000; ++index) {
            outcomes.emplace_back(0.95, index % 10 < 6);
            outcomes.emplace_back(0.5, index % 10 < 2);
        }
        const Calibration calibration = fitCalibration(outcomes);
        QVERIFY(std::abs(calibration(0.95) - 0.6) < 0.02 && std::abs(calibration(0.5) - 0.2) < 0.02);
    }
};

QTEST_GUILESS_MAIN(MetricsTest)
#include "tst_metrics.moc"
