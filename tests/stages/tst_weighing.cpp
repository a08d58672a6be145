#include "harness/Sandbox.h"
#include "stages/pinpoint/ClueWeights.h"
#include "stages/pinpoint/FeatureImportance.h"

#include <QRandomGenerator>

#include <QTest>

using namespace faultline;

namespace {

constexpr int tiedLines = 20;

/// One method whose lines, from the second on, all of 2 failing and 4 passing tests run.
Investigation tiedBug(const Sandbox& box)
{
    box.write("p/a.py", "def f(a):\n" + QByteArray("    a += 1\n").repeated(tiedLines));
    QList<int> lines(tiedLines);
    std::iota(lines.begin(), lines.end(), 2);
    QByteArray coverage;
    for (const char* test : {"a", "b", "c", "d", "e", "f"})
        coverage += lcov(test, "a.py", lines);
    box.write("p/lcov.info", coverage);
    box.write("p/junit.xml", junit({"T#a!wrong", "T#b!wrong", "T#c", "T#d", "T#e", "T#f"}));
    return box.investigate("p");
}

/// Ties go against it.
int rankOf(int line, Investigation investigation, const Formula& formula, const Clues& clues)
{
    investigation.setInputs({.settings = {Engine::Spectrum, &formula}});
    investigation.setClues(std::make_shared<const Clues>(clues));
    investigation.run(Stage::Confirmation, Task());
    const std::vector<Suspect> suspects = investigation.confirmation()->suspects(Level::Line, 0, Task());
    const double score = std::ranges::find(suspects, line, &Suspect::focusLine)->score;
    return int(std::ranges::count_if(suspects, [&](const Suspect& each) { return each.score >= score; }));
}

} // namespace

class WeighingTest : public QObject {
    Q_OBJECT

private Q_SLOTS:
    void aPerfectFeatureHelpsEveryFormula()
    {
        const Sandbox box;
        const Investigation investigation = tiedBug(box);
        QRandomGenerator random(1);
        Observations observed;
        for (int test = 0; test < 40; ++test)
            observed.fails.push_back(test < 8);
        for (int line = 2; line < 2 + tiedLines; ++line) {
            QByteArray states;
            for (const bool fails : observed.fails)
                states += (line == 9 ? fails : random.bounded(2)) ? Observations::Held : Observations::NeverHeld;
            observed.features << Feature{{"a.py", line}};
            observed.states << states;
        }
        const Clues clues{.features = weighFeatures(observed, Task())};
        for (const Formula& formula : formulas()) {
            QCOMPARE(rankOf(9, investigation, formula, {}), tiedLines);
            QCOMPARE(rankOf(9, investigation, formula, clues), 1);
        }
    }

    void randomWeightsDoNoBetterThanBreakingTiesByChance()
    {
        const Sandbox box;
        const Investigation investigation = tiedBug(box);
        QRandomGenerator random(1);
        constexpr int trials = 200;
        double ranks = 0;
        for (int trial = 0; trial < trials; ++trial) {
            Clues clues;
            for (int line = 2; line < 2 + tiedLines; ++line)
                clues.features << Feature{.location = {"a.py", line}, .importance = random.generateDouble()};
            ranks += rankOf(9, investigation, formulas().front(), clues);
        }
        // The mean's standard error is 0.41.
        QVERIFY2(std::abs(ranks / trials - (tiedLines + 1) / 2.0) < 1.2, qPrintable(QString::number(ranks / trials)));
    }

    void featuresThatBehaveAlikeTie()
    {
        const QByteArray states = QByteArray(1, Observations::Held) + QByteArray(3, Observations::NeverHeld);
        const QList<Feature> features = weighFeatures(
            {{true, false, false, false}, {Feature{{"a.py", 2}}, Feature{{"a.py", 3}}}, {states, states}}, Task());
        QCOMPARE(features.size(), 2);
        QCOMPARE(features[0].importance, features[1].importance);
    }

    void scoresMutantsAsThePapersDo()
    {
        const Sandbox box;
        const auto mutant = [](int line, int fixed, int changed, int broken) {
            return MutantOutcome{.location = {"a.py", line},
                                 .failingRun = 2,
                                 .fixed = fixed,
                                 .changed = changed,
                                 .passingRun = 4,
                                 .broken = broken};
        };
        const Clues clues{.mutants = {mutant(2, 2, 2, 1),
                                      mutant(2, 0, 1, 0),
                                      mutant(3, 0, 2, 3),
                                      {.location = {"a.py", 4}, .state = MutantOutcome::Unbuilt}}};
        const auto scores = mutationScores(tiedBug(box).bug(), Clues::fromJson(clues.toJson()).mutants);
        const MutationScore second = scores[{"a.py", 2}];
        const MutationScore third = scores[{"a.py", 3}];
        QCOMPARE(second.metallaxis, 2 / std::sqrt(2.0 * 3));
        QCOMPARE(third.metallaxis, 2 / std::sqrt(2.0 * 5));
        // Two tests were mended for four that broke.
        QCOMPARE(second.muse, (2 - 0.5 * 1) / 2);
        QCOMPARE(third.muse, -0.5 * 3);
        QCOMPARE(scores.size(), 2);
    }

    void aCircleOfComparisonsLeavesTheLeader()
    {
        const Location a{"f", 1};
        const Location b{"f", 2};
        const Location c{"f", 3};
        QCOMPARE(afterComparisons({a, b, c}, {{a, b, b}, {b, c, c}, {a, c, a}}).first(), a);
        QCOMPARE(afterComparisons({a, b, c}, {{a, b, b}, {b, c, c}}), QList<Location>({c, b, a}));
    }
};

QTEST_GUILESS_MAIN(WeighingTest)
#include "tst_weighing.moc"
