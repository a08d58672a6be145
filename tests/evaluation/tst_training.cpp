#include "harness/Sandbox.h"

#include <QJsonArray>
#include <QTest>

using namespace faultline;

namespace {

constexpr int bugsPerProject = 8;

/// Four like functions, which the failing test all runs. Against all sense, the faulty one is the one that most
/// passing tests run, so only a ranker that learned from these bugs finds it. In "contrary" it is the one that fewest
/// do. In "decoy" only the failing test runs the faulty one, and the last one, which is never at fault.
void writeBugs(const Sandbox& box, const QStringList& projects, int count = bugsPerProject)
{
    QString list;
    for (const QString& project : projects) {
        for (int number = 0; number < count; ++number) {
            const QString id = project + '-' + QString::number(number);
            const int faulty = project == "decoy" ? number % 3 : number % 4;
            QByteArray source;
            QByteArray coverage = lcov("bad", "a.py", {2, 4, 6, 8});
            for (int step = 0; step < 4; ++step) {
                source += "def step" + QByteArray::number(step) + "():\n    return 1\n";
                if (project == "decoy" ? step != faulty && step != 3 : (step == faulty) != (project == "contrary"))
                    coverage += lcov("good", "a.py", {2 * step + 2});
            }
            box.write("sources/" + id + "/a.py", source);
            box.write("bugs/" + project + '/' + id + "/junit.xml", junit({"T#bad!boom", "T#good"}));
            box.write("bugs/" + project + '/' + id + "/a.info", coverage);
            list += QString("{'id': '%1', 'project': '%2', 'faults': [{'file': 'a.py', 'start': %3, 'end': %4, "
                            "'lines': [%4]}]}\r\n")
                        .arg(id, project)
                        .arg(2 * faulty + 1)
                        .arg(2 * faulty + 2);
        }
    }
    box.write("bugs/bugs.jsonl", list.replace('\'', '"').toUtf8());
}

CliRun run(const Sandbox& box, const QString& command, const QStringList& options)
{
    return cli(QStringList{command, box.path("bugs"), "--sources", box.path("sources")} + options);
}

QJsonValue tableOf(const CliRun& run)
{
    return run.json()["tables"].toArray().at(0).toObject();
}

} // namespace

class TrainingTest : public QObject {
    Q_OBJECT

private Q_SLOTS:
    void memoryIsJudgedOnBugsThatItHasNotSeen()
    {
        const Sandbox box;
        const auto firstsWithoutAndWith = [&](int bugs) {
            writeBugs(box, {"decoy"}, bugs);
            const QJsonValue json =
                run(box, "evaluate", {"--memory", "--ranker", ":/builtin.ranker", "--format", "json"}).json();
            return std::pair(json["without"]["tables"][0]["all"]["top1"].toInt(-1),
                             json["with"]["tables"][0]["all"]["top1"].toInt(-1));
        };
        // Five bugs are too few to rule out luck.
        QCOMPARE(firstsWithoutAndWith(5), std::pair(0, 0));
        QCOMPARE(firstsWithoutAndWith(40), std::pair(0, 40));
    }

    void trainsRepeatablyAndTheRankerCanBeUsed()
    {
        const Sandbox box;
        writeBugs(box, {"red", "green", "blue"});
        for (const char* name : {"one", "two"})
            QCOMPARE(run(box, "train", {"--out", box.path(name), "--leave-out", "blue"}).status, 0);
        QCOMPARE(readFile(box.path("one")), readFile(box.path("two")));
        const auto topWith = [&](const QStringList& options) {
            const QStringList locate = {
                "locate", box.path("bugs/blue/blue-1"), "--project", box.path("sources/blue-1"), "--format", "json"};
            return cli(locate + options).json()["suspects"].toArray()[0].toObject()["name"].toString();
        };
        QCOMPARE(topWith({"--ranker", box.path("one")}), "step1");
        QVERIFY(topWith({}) != "step1");

        const CliRun reused = run(box, "evaluate", {"--ranker", box.path("one")});
        VERIFY_CONTAINS(reused.err, "training scores. (red, green)");
    }

    void learnsFromOtherProjectsOnly()
    {
        const Sandbox box;
        writeBugs(box, {"red", "green", "contrary"});
        const QJsonObject projects =
            tableOf(run(box, "evaluate", {"--format", "json", "--only", "contrary", "--seeds", "2"}))["projects"]
                .toObject();
        QCOMPARE(projects.keys(), QStringList{"contrary"});
        QCOMPARE(projects["contrary"]["bugs"].toInt(), bugsPerProject);
        QCOMPARE(projects["contrary"]["top1"].toDouble(), 0.0);
    }

    void crossValidatesWithinOneProject()
    {
        const Sandbox box;
        writeBugs(box, {"red"});
        QCOMPARE(tableOf(run(box, "evaluate", {"--format", "json", "--folds", "4"}))["all"]["top1"].toInt(),
                 bugsPerProject);
        VERIFY_CONTAINS(run(box, "evaluate", {}).err, "nothing to train on");
    }

    void switchesFamiliesOffAndComparesRuns()
    {
        const Sandbox box;
        writeBugs(box, {"red", "green"});
        QCOMPARE(run(box, "evaluate", {"--save", box.path("all.json")}).status, 0);
        QCOMPARE(run(box, "evaluate",
                     {"--save", box.path("blind.json"), "--without", "spectrum,neighbours,stack,calls,literals"})
                     .status,
                 0);
        const QJsonObject comparison =
            cli({"evaluate", "--compare", box.path("blind.json"), box.path("all.json"), "--format", "json"}).json();
        const QJsonValue top = comparison["comparisons"][0]["measures"][0];
        QCOMPARE(top["first"].toDouble(), 0.0);
        QCOMPARE(top["second"].toDouble(), 1.0);
        QVERIFY(top["p"].toDouble() < 0.001);
        VERIFY_CONTAINS(cli({"evaluate", "--compare", box.path("all.json"), box.path("bugs/bugs.jsonl")}).err,
                        "bugs.jsonl: it is cut off, or not a run");
    }

    void measuresAFormulaAndCountsABrokenBugAsAMiss()
    {
        const Sandbox box;
        writeBugs(box, {"contrary"});
        box.write("bugs/contrary/contrary-0/junit.xml", "");
        const CliRun result = run(box, "evaluate", {"--engine", "spectrum", "--format", "json"});
        QCOMPARE(tableOf(result)["all"]["top1"].toInt(), bugsPerProject - 1);
        QCOMPARE(tableOf(result)["all"]["errors"].toInt(), 1);
        VERIFY_CONTAINS(result.err, "contrary-0 counts as a miss");
        QCOMPARE(run(box, "evaluate", {"--engine", "spectrum", "--evidence", "report"}).status, 1);

        box.write("bugs/bugs.jsonl", "\n{\"id\": \"../up\", \"project\": \"p\", \"faults\": []}\n");
        VERIFY_CONTAINS(run(box, "evaluate", {}).err, "bugs.jsonl: line 2");
    }
};

QTEST_GUILESS_MAIN(TrainingTest)
#include "tst_training.moc"
