#include "harness/Sandbox.h"
#include "source/Indexer.h"

#include <QTest>

using namespace faultline;

namespace {

/// A hundred modules of two functions each, with falling scores.
struct Project {
    Project()
    {
        for (int index = 0; index < 100; ++index) {
            files.push_back(indexSource(QString("m%1.py").arg(index), "def a(): pass\ndef b(): pass\n"));
            for (const int method : {1, 2})
                candidates.push_back({{{files.back().get(), method}, 1.0 / (2 * index + method)}});
        }
    }

    std::vector<std::unique_ptr<SourceFile>> files;
    std::vector<Candidate> candidates;
};

} // namespace

class CondensationTest : public QObject {
    Q_OBJECT

private Q_SLOTS:
    void narrowsToSixtyTwelveAndAFew()
    {
        const Project project;
        const Condensation result = condense(project.candidates, {});
        QCOMPARE(result.classesAfter(0), 100);
        QCOMPARE(result.classesAfter(1), 60);
        QCOMPARE(result.classesAfter(2), 12);
        QCOMPARE(result.classesAfter(3), 3);
        QCOMPARE(result.keptMethods(), 6);
        QCOMPARE(result.methods.size(), 200U);
    }

    void neverCutsThroughATie()
    {
        Project project;
        project.candidates[24].scored.score = project.candidates[22].scored.score;
        QCOMPARE(condense(project.candidates, {}).classesAfter(2), 13);
    }

    void aDroppedClassMakesRoomAndAKeptOneStays()
    {
        const Project project;
        const Condensation result = condense(project.candidates, {{"m0.py#m0", false}, {"m90.py#m90", true}});
        QCOMPARE(result.classes[0].stepsSurvived, 0);
        QCOMPARE(result.classes[3].stepsSurvived, 3);
        QCOMPARE(result.classes[90].stepsSurvived, 3);
        QCOMPARE(result.methods[0].standing, Standing::DroppedByUser);
        QCOMPARE(result.methods[180].standing, Standing::Kept);
    }

    void whatIsDroppedRanksLowerButStays()
    {
        const Sandbox box;
        box.copyExample();
        Investigation investigation = box.investigate("lending");
        const std::vector<Suspect> before = investigation.confirmation()->suspects(Level::Method, 0, Task());
        const auto reached = size_t(std::ranges::count_if(before, [](const Suspect& each) { return each.score > 0; }));
        investigation.setInputs({.edits = {.verdicts = {{methodKey(before[0].method), false},
                                                        {methodKey(before[reached - 1].method), true}}}});
        investigation.run(Stage::Confirmation, Task());
        const std::vector<Suspect> after = investigation.confirmation()->suspects(Level::Method, 0, Task());
        QCOMPARE(after.size(), before.size());
        QCOMPARE(after[reached - 1].name(), before[0].name());
        VERIFY_CONTAINS(investigation.confirmation()->reasons(after[reached - 1])[0].text, "You dropped");
        QVERIFY(namesOf(after).indexOf(before[reached - 1].name()) < investigation.condensation()->keptMethods());
        QVERIFY(investigation.confirmation()->suspects(Level::Line, 1, Task())[0].method != before[0].method);
    }
};

QTEST_GUILESS_MAIN(CondensationTest)
#include "tst_condensation.moc"
