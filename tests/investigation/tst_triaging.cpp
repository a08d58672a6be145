#include "bug/TestLines.h"
#include "harness/Sandbox.h"
#include "investigation/RankedGroups.h"
#include "investigation/saving/RunChanges.h"
#include "ranking/WhatIf.h"
#include "source/Calls.h"
#include "stages/Dismissals.h"

#include <QJsonArray>
#include <QTest>

using namespace faultline;

namespace {

QStringList groupsOf(const Bug& run, const Grouping& grouping = {})
{
    QStringList groups;
    for (const Group& group : groupFailures(run, grouping, Task())) {
        QStringList names;
        for (const int test : group)
            names << run.evidence().tests[test].name;
        groups << names.join(' ');
    }
    return groups;
}

int testNamed(const Bug& bug, const QString& name)
{
    return int(std::ranges::find(bug.evidence().tests, name, &TestCase::name) - bug.evidence().tests.begin());
}

std::vector<Suspect> suspectsOf(Investigation& investigation, Level level = Level::Method)
{
    investigation.run(Stage::Confirmation, Task());
    return investigation.confirmation()->suspects(level, 0, Task());
}

} // namespace

class TriagingTest : public QObject {
    Q_OBJECT

private Q_SLOTS:
    void groupsByCause()
    {
        const Sandbox box;
        box.copyExample();
        box.copyMarks();
        QCOMPARE(groupsOf(box.investigate("lending").bug()).size(), 1);
        QCOMPARE(groupsOf(box.investigate("marks").bug()), QStringList({"test_half_a_point", "test_just_a_b"}));
    }

    void groupsBySignatureWithoutCoverage()
    {
        const Sandbox box;
        box.write("p/shop.py", "def a():\n    return 1 / 0\n\n\ndef b():\n    return {}[0]\n");
        const auto crash = [](const QString& name, int line, const QString& type) {
            return QString("%1!Traceback (most recent call last):\n  File \"shop.py\", line %2, in f\n%3: no")
                .arg(name)
                .arg(line)
                .arg(type);
        };
        box.write("p/junit.xml", junit({crash("A#one", 2, "ZeroDivisionError"), crash("A#two", 6, "KeyError"),
                                        crash("B#three", 2, "ZeroDivisionError")}));
        QCOMPARE(groupsOf(box.investigate("p").bug()), QStringList({"one three", "two"}));
    }

    void mergesSplitsAndSetsAside()
    {
        const Sandbox box;
        box.copyMarks();
        const Investigation investigation = box.investigate("marks");
        const Bug& run = investigation.bug();
        const QStringList both = namesOf(run, run.evidence().failingTests());
        Grouping grouping;
        grouping.gather(both);
        QCOMPARE(groupsOf(run, grouping), QStringList{"test_half_a_point test_just_a_b"});
        grouping.gather({both.first()});
        QCOMPARE(groupsOf(run, grouping).size(), 2);
        grouping.putAside(both.filter("half"));
        QCOMPARE(groupsOf(run, grouping), QStringList{"test_just_a_b"});
        Investigation narrow = investigation.regrouped(grouping);
        QCOMPARE(namesOf(suspectsOf(narrow)).first(), "letter");
        QCOMPARE(narrow.wholeRun().symptoms().size(), 2U);
        grouping.release(both);
        QVERIFY(grouping == Grouping());
    }

    void reportsGroupsOnTheCommandLine()
    {
        const Sandbox box;
        const QStringList locate = {"locate", "--project", box.copyMarks(), "--format", "json"};
        const QJsonValue all = cli(locate).json();
        QCOMPARE(all["groups"][0]["tests"][0].toString(), "tests.test_marks.test_half_a_point");
        QCOMPARE(all["groups"][1]["suspects"][0]["name"].toString(), "letter");
        QCOMPARE(cli(locate + QStringList{"--group", "2"}).column("suspects", "name").first(), "letter");
        const CliRun aside = cli(locate + QStringList{"--set-aside", "just_a_b"});
        QCOMPARE(aside.column("suspects", "name").mid(0, 2).filter("average").size(), 1);
        QCOMPARE(aside.column("suspects", "name").indexOf("letter"), 2);
        QCOMPARE(aside.json()["leftOut"].toArray().size(), 1);
        VERIFY_CONTAINS(cli(locate + QStringList{"--group", "3"}).err, "only 2 groups");
        VERIFY_CONTAINS(cli(locate + QStringList{"--set-aside", "test_"}).err, "must stay");
        VERIFY_CONTAINS(cli(locate + QStringList{"--set-aside", "absent"}).err, "No failing test has");
    }

    void countsFaultsFoundApartAndTogether()
    {
        const Sandbox box;
        box.copyMarks();
        QVERIFY(box.shell("mkdir -p bugs/school; mv marks/reports bugs/school/marks"));
        box.write(
            "bugs/bugs.jsonl",
            R"({"id":"marks","project":"school","faults":[{"file":"marks.py","start":4,"end":9,"lines":[9]},{"file":"marks.py","start":12,"end":17,"lines":[15]}]})");
        const QJsonValue study = cli({"evaluate", box.path("bugs"), "--sources", box.path(), "--groups", "--engine",
                                      "spectrum", "--format", "json"})
                                     .json();
        QCOMPARE(study["tables"][0]["found"][0]["together"].toInt(-1), 0);
        // The other fault ties with its caller, and ties count against.
        QCOMPARE(study["tables"][0]["found"][0]["grouped"].toInt(), 1);
    }

    void rulesOutAtEveryLevel()
    {
        const Sandbox box;
        box.copyExample();
        for (const Level level : {Level::Line, Level::Method, Level::Class, Level::File}) {
            Investigation investigation = box.investigate("lending");
            const std::vector<Suspect> before = suspectsOf(investigation, Level::Line);
            StageInputs inputs = investigation.inputs();
            inputs.edits.dismissed = {dismissalOf(before.front(), level)};
            investigation.setInputs(inputs);
            const std::vector<Suspect> after = suspectsOf(investigation, Level::Line);
            QCOMPARE(after.size(), before.size());
            QVERIFY(dismissalsOf(after.front(), inputs.edits.dismissed).isEmpty());
            QVERIFY(std::ranges::is_partitioned(after, [&](const Suspect& each) {
                return each.score > 0 && dismissalsOf(each, inputs.edits.dismissed).isEmpty();
            }));
        }
    }

    void findsTheNearestPassingTestAndTheDifference()
    {
        const Sandbox box;
        box.copyMarks();
        const Investigation investigation = box.investigate("marks");
        const Bug& bug = investigation.bug();
        const int failing = testNamed(bug, "test_just_a_b");
        QCOMPARE(nearestPassing(bug, failing), testNamed(bug, "test_top_marks"));
        const std::vector<MethodRun> runs = methodsRunBy(bug, failing, nearestPassing(bug, failing));
        QCOMPARE(runs.size(), 1U);
        QCOMPARE(runs[0].method->name, "letter");
        QCOMPARE(runs[0].onlyTest, 2);
        QCOMPARE(runs[0].onlyOther, 1);
    }

    void findsCallersAndCallees()
    {
        const Sandbox box;
        box.copyMarks();
        const Investigation investigation = box.investigate("marks");
        const SourceIndex& sources = investigation.bug().sources();
        const SourceFile& file = sources.file("marks.py");
        const Calls calls = callsOf({&file, file.methodAt(21)}, sources, Task());
        QCOMPARE(calls.callers.size(), 4);
        QCOMPARE(calls.callees.size(), 2);
        QCOMPARE(calls.callees[0].method->name, "letter");
        QCOMPARE(calls.callees[0].call.line, 23);
    }

    void playsWithTheSpectrumAndLeavesTheBug()
    {
        const Sandbox box;
        box.copyMarks();
        const Investigation investigation = box.investigate("marks");
        const Bug& bug = investigation.bug();
        const LineId line = bug.lines().find("marks.py", 9).value_or(0);
        const int lucky = testNamed(bug, "test_whole_average");
        const Formula& ochiai = *findFormula("ochiai");
        WhatIf whatIf(investigation.sharedBug());
        QCOMPARE(ochiai.withNumbers(whatIf.counts(line)), "1 / √((1 + 1) × (1 + 1))");
        whatIf.set(lucky, WhatIf::Off);
        QCOMPARE(ochiai.withNumbers(whatIf.counts(line)), "1 / √((1 + 1) × (1 + 0))");
        whatIf.set(lucky, WhatIf::Failing);
        QCOMPARE(ochiai.withNumbers(whatIf.counts(line)), "2 / √((2 + 1) × (2 + 0))");
        QCOMPARE(bug.counts(line).failingRuns, 1);
        whatIf.set(lucky, WhatIf::Passing);
        QVERIFY(whatIf.altered().isEmpty());
        QCOMPARE(ochiai(whatIf.counts(line)), 0.5);
    }

    void tellsWhatChangedBetweenRuns()
    {
        const Sandbox box;
        box.write("before.xml", junit({"T#a!no", "T#b!no", "T#c", "T#d!no"}));
        box.write("after.xml", junit({"T#c!no", "T#b", "T#a!no"}));
        const RunChanges changes =
            RunChanges::between(box.import({"before.xml"}).tests, box.import({"after.xml"}).tests);
        QCOMPARE(changes.summary(), "Since the last run: 1 newly failing, 1 mended, 1 still failing.");
        QCOMPARE(changes.gone.size(), 1);
    }
};

QTEST_GUILESS_MAIN(TriagingTest)
#include "tst_triaging.moc"
