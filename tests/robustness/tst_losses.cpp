#include "harness/Machines.h"
#include "harness/Projects.h"

#include <QJsonArray>

using namespace faultline;

namespace {

/// The test fails in the same words whichever comparison is wrong.
void writeRange(const Sandbox& box, const QString& low, const QString& high)
{
    writeProject(box, QString("=== app.py\ndef low(x):\n    return x %1 0\n\ndef high(x):\n    return x %2 10\n"
                              "=== test_app.py\nimport app\ndef test_ok():\n    assert app.low(5) and app.high(5)\n")
                          .arg(low, high));
    box.write("junit.xml", junit({"test_app#test_ok!AssertionError: assert False"}));
}

CliRun confirm(const Sandbox& box, const QStringList& options)
{
    return runCliProcess(box, QStringList{"confirm", "../junit.xml"} + options);
}

/// The faults of each solved bug.
QStringList solvedIn(const Sandbox& box, const QString& project = "p")
{
    QStringList bugs;
    const CliRun run = runCliProcess(box, {"memory", "solved", "--project", box.path(project), "--format", "json"});
    for (const QJsonValue bug : run.json()["solved"].toArray())
        bugs << bug["faults"].toVariant().toStringList().join(' ');
    bugs.sort();
    return bugs;
}

void writeEntry(const Sandbox& box, const QByteArray& fields)
{
    box.write("p/.faultline/entries/a.md",
              "---\nversion: 1\nstep: methods\nstatus: approved\n" + fields + "\n---\nText\n");
}

QStringList scoresIn(const Sandbox& box)
{
    QStringList scores;
    for (const QJsonValue suspect :
         runCliProcess(box, {"locate", "--format", "json", "--top", "3"}).json()["suspects"].toArray())
        scores << suspect["name"].toString() + ' ' + QString::number(suspect["score"].toDouble(), 'f', 2);
    return scores;
}

} // namespace

class LossesTest : public QObject {
    Q_OBJECT

private Q_SLOTS:
    void twoBugsWithOneMessageAreTwoRecords()
    {
        const Sandbox box;
        writeRange(box, "<", "<");
        QCOMPARE(confirm(box, {"--method", "low", "--share"}).status, 0);
        const QByteArray shared = snapshotOf(box.path("p/.faultline"));
        writeRange(box, ">", ">");
        QCOMPARE(runCliProcess(box, {"locate", "../junit.xml", "--format", "json"}).column("similar", "title"),
                 QStringList{"test_ok"});
        QCOMPARE(confirm(box, {"--method", "high"}).status, 0);
        QCOMPARE(solvedIn(box), QStringList({"high", "low"}));
        QCOMPARE(snapshotOf(box.path("p/.faultline")), shared);
    }

    void confirmingAgainTakesBackAWrongMethod()
    {
        const Sandbox box;
        writeRange(box, "<", "<");
        const QString id = confirm(box, {"--method", "high", "--share"}).out.trimmed();
        const QByteArray shared = snapshotOf(box.path("p/.faultline"));
        QCOMPARE(confirm(box, {"--method", "low"}).out.trimmed(), id);
        QCOMPARE(solvedIn(box), QStringList{"low"});
        QCOMPARE(snapshotOf(box.path("p/.faultline")), shared);
        QCOMPARE(runCliProcess(box, {"memory", "share", id}).status, 0);
        // A teammate's later edit counts again.
        box.replace("p/.faultline/solved/" + id + ".md", "method: low", "method: theirs");
        QCOMPARE(solvedIn(box), QStringList{"theirs"});
    }

    void theSameReportsAreTheSameBugAfterTheFix()
    {
        const Sandbox box;
        writeRange(box, "<", "<");
        const QString id = confirm(box, {"--method", "high", "--method", "low"}).out.trimmed();
        box.replace("p/app.py", "x < 0", "x > 0");
        QCOMPARE(confirm(box, {"--method", "low", "--share"}).out.trimmed(), id);
        QCOMPARE(solvedIn(box), QStringList{"low"});
        QVERIFY(unpacked(readFile(box.path("p/.faultline/solved/" + id + ".pack"))).contains("x < 0"));
    }

    void aBugThatIsConfirmedAndImportedCountsOnce()
    {
        const Sandbox box;
        writeRange(box, "<", "<");
        box.write(
            "bugs/bugs.jsonl",
            R"({"id": "one", "project": "x", "faults": [{"file": "app.py", "start": 1, "end": 2, "lines": [2]}]})");
        QVERIFY(box.shell("mkdir bugs/x sources; cp junit.xml bugs/x/one.xml; cp -r p sources/one"));
        QCOMPARE(confirm(box, {"--method", "low"}).status, 0);
        QCOMPARE(runCliProcess(box, {"confirm", "--import", "../bugs", "--sources", "../sources"}).status, 0);
        QCOMPARE(solvedIn(box), QStringList{"low"});
    }

    void theLearnerCountsABugThatWasSharedTwiceOnce()
    {
        const Sandbox box;
        box.copyExampleWithMemory("p");
        const auto estimate = [&] {
            return runCliProcess(box,
                                 {"learn", "--batch", "99", "--provider", "exchange", "--endpoint", "x", "--estimate"})
                .out;
        };
        const QString before = estimate();
        VERIFY_CONTAINS(before, "requests");
        QVERIFY(box.shell("cd p/.faultline/solved; for file in *; do cp $file again-$file; done"));
        QCOMPARE(estimate(), before);
    }

    void aCommitIsBlamedOnlyForWhatItChanged()
    {
        const Sandbox box;
        writeRange(box, "<", "<");
        QVERIFY(box.commit("p"));
        writeRange(box, ">", "<");
        box.write("p/util.py", "def helper():\n    return 1\n");
        QVERIFY(box.commit("p"));
        box.write("p/util.py", "def helper():\n    return 2\n");
        QVERIFY(box.commit("p"));
        QCOMPARE(confirm(box, {"--commit", "HEAD~1"}).status, 0);
        QCOMPARE(solvedIn(box), QStringList{"low"});
    }

    void solvedBugsFollowTheirProject_data()
    {
        QTest::addColumn<QString>("move");
        QTest::newRow("renamed") << "rm -rf p/.git; mv p q";
        QTest::newRow("cloned, and the first removed") << "git clone -q p q; rm -rf p";
    }

    void solvedBugsFollowTheirProject()
    {
        QFETCH(QString, move);
        const Sandbox box;
        writeRange(box, "<", "<");
        QVERIFY(box.commit("p"));
        QCOMPARE(confirm(box, {"--method", "low"}).status, 0);
        if (!QFileInfo(box.path("p")).birthTime().isValid())
            QSKIP("This file system keeps no time of birth");
        QVERIFY(box.shell("mkdir other; cp p/*.py other; " + move));
        QCOMPARE(solvedIn(box, "other"), QStringList());
        box.write("p/unrelated.go", "package main\n");
        QCOMPARE(solvedIn(box), QStringList());
        QCOMPARE(solvedIn(box, "q"), QStringList{"low"});
    }

    void aSavedFileKeepsItsWarnings()
    {
        const Sandbox box;
        box.copyExample("p");
        box.write("more.info", lcov("test_children_owe_half", "not/there.py", {1}));
        const auto warnings = [&](const QStringList& words) {
            return runCliProcess(box, QStringList{"locate", "--format", "json"} + words).json()["warnings"].toArray();
        };
        const QJsonArray before = warnings({"reports", box.path("more.info"), "--save", "../a.faultline"});
        QVERIFY(!before.isEmpty());
        QCOMPARE(warnings({"../a.faultline"}), before);
        warnings({"--mutants", "1", "--command", "no-such-program", "--save", "../a.faultline"});
        VERIFY_CONTAINS(warnings({"../a.faultline"}).last().toString(), "Mutants could not be used");
    }

    void aConditionIsNeverPassedOver_data()
    {
        QTest::addColumn<QByteArray>("fields");
        QTest::newRow("list") << QByteArray("rule: {when: {exception: [IOError, OSError]}, lower: [fine_for]}");
        QTest::newRow("empty") << QByteArray("rule: {when: {exception: }, lower: [fine_for]}");
        QTest::newRow("misspelt") << QByteArray("rule: {when: {exeption: IOError}, lower: [fine_for]}");
        QTest::newRow("misspelt when") << QByteArray("rule: {wen: {exception: IOError}, lower: [fine_for]}");
        QTest::newRow("beside when") << QByteArray("rule: {exception: IOError, lower: [fine_for]}");
        QTest::newRow("outside the rule") << QByteArray("when: {exception: IOError}\nrule: {lower: [fine_for]}");
    }

    void aConditionIsNeverPassedOver()
    {
        QFETCH(QByteArray, fields);
        const Sandbox box;
        box.copyExample("p");
        const QStringList before = scoresIn(box);
        writeEntry(box, fields);
        QCOMPARE(scoresIn(box), before);
        VERIFY_CONTAINS(runCliProcess(box, {"locate"}).err, "a.md, line 5");
    }

    void theCommandLineDropsNoCondition()
    {
        const Sandbox box;
        box.write("p/a.py", "");
        const QStringList add = {"memory", "add", "--step", "methods", "--raise", "a", "--when-exception"};
        QCOMPARE(runCliProcess(box, add + QStringList{"A"}).status, 0);
        QCOMPARE(runCliProcess(box, add + QStringList{""}).status, 2);
        QCOMPARE(runCliProcess(box, add + QStringList{"A", "--when-exception", "B"}).status, 2);
    }

    void aBroadRaiseLeavesANarrowLowerItsEffect()
    {
        const Sandbox box;
        box.copyExample("p");
        const QStringList before = scoresIn(box);
        writeEntry(box, "rule: {lower: [fine_for]}");
        const QStringList lowered = scoresIn(box);
        QVERIFY(lowered != before);
        writeEntry(box, "rule: {raise: ['*'], lower: [fine_for]}");
        QCOMPARE(scoresIn(box), lowered);
    }

    void anEntryKeepsItsComments()
    {
        const Sandbox box;
        writeEntry(box, "# Agreed on Monday\nnote: 'see #12' # the ticket\nrule: {raise: [a]}");
        for (const char* action : {"retire", "approve"})
            QCOMPARE(runCliProcess(box, {"memory", action, "a"}).status, 0);
        const QString text = readFile(box.path("p/.faultline/entries/a.md"));
        VERIFY_CONTAINS(text, "---\n# Agreed on Monday\n# note: the ticket\n");
        QCOMPARE(text.count('#'), 3);
    }

    void outputThatCannotBeWrittenIsAnError()
    {
        const Sandbox box;
        box.copyExample("p");
        for (const QStringList& words :
             {QStringList{"locate", "--format", "sarif"}, {"inspect", "reports"}, {"--version"}}) {
            const CliRun run = runCliProcess(box, words, Machine::Usual, {"sh", "-c", R"("$0" "$@" > /dev/full)"});
            QCOMPARE(run.status, 1);
            VERIFY_CONTAINS(run.err, "could not be written");
        }
    }

    void theCacheOfAProjectGoesWithIt()
    {
        const Sandbox box;
        for (const QString project : {"p", "gone"}) {
            box.write(project + "/test_a.py", "def test_a(): pass\n");
            runCliProcess(
                box, {"locate", "--run", "--project", box.path(project), "--command", "/usr/bin/python3 -m pytest"});
        }
        const auto caches = [&] {
            return QDir(box.path(".home/XDG_CACHE_HOME/faultline/projects")).entryList({"*-*"});
        };
        QCOMPARE(caches().size(), 2);
        QVERIFY(box.shell("rm -r gone"));
        runCliProcess(box, {"memory", "list"});
        QCOMPARE(caches().join(' ').left(2), "p-");
    }
};

QTEST_GUILESS_MAIN(LossesTest)
#include "tst_losses.moc"
