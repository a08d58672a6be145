#include "harness/Projects.h"
#include "reports/RanFileCodec.h"
#include "source/Indexer.h"
#include "source/LineDiff.h"
#include "source/SourceRecord.h"

#include <QRandomGenerator>

using namespace faultline;

namespace {

const QByteArray add = "def add(a, b):\n    c = a - b\n    return check(c)\n\n";
const QByteArray mul = "def mul(a, b):\n    c = a * b\n    return c\n\n";
/// As long as the others, so that every line that it shifts still lands on code.
const QByteArray unrun = "def never_run(x):\n    y = x\n    return y\n\n";

/// The run of `add + mul`, an hour ago, on source that was written before that.
void writeRun(const Sandbox& box, bool isOwn)
{
    box.write("p/app.py", add + mul);
    QByteArray results =
        junit({"T#adds!Traceback (most recent call last):\n  File \"app.py\", line 3, in add\nValueError", "T#muls"});
    box.write("r/lines.info",
              lcov("", "app.py", {1, 5}) + lcov("adds", "app.py", {2, 3}) + lcov("muls", "app.py", {6, 7}));
    box.write("r/junit.xml", results);
    if (isOwn) {
        const SourceIndex sources(box.path("p"), Task());
        Evidence evidence = box.import({"r"});
        SourceRecorder(sources, Task()).addTo(evidence, Task());
        QCOMPARE(evidence.ranFiles.size(), 1);
        box.write("r/junit.xml", results.replace("</testsuite>", "<property name='faultline.source' value='" +
                                                                     encodeRanFile(evidence.ranFiles[0]).toUtf8() +
                                                                     "'/></testsuite>"));
    }
    QVERIFY(box.shell("touch -d '2 hours ago' p/app.py; touch -d '1 hour ago' r/*"));
}

std::shared_ptr<const Bug> importRun(const Sandbox& box)
{
    return importBug(box.path("p"), {box.path("r")}, Task());
}

QString frameOf(const Bug& bug)
{
    const QList<ProjectFrame>& frames = bug.symptoms().front().frames;
    return frames.isEmpty() ? QString() : frames[0].method.qualifiedName() + ':' + QString::number(frames[0].line);
}

} // namespace

class MismatchTest : public QObject {
    Q_OBJECT

private Q_SLOTS:
    void fitsReportsToEditedSource_data()
    {
        QTest::addColumn<QString>("known");
        QTest::addColumn<QByteArray>("now");
        QTest::addColumn<QString>("lines");
        QTest::addColumn<QString>("frame");
        QTest::addColumn<QString>("warning");
        const auto row = [](const char* name, const char* known, const QByteArray& now, const char* lines,
                            const char* frame,
                            const char* warning) { QTest::newRow(name) << known << now << lines << frame << warning; };
        row("recorded, touched", "record", add + mul, "2 3", "add:3", "");
        row("recorded, a new function", "record", unrun + add + mul, "6 7", "add:7", "carried over");
        row("recorded, reordered", "record", mul + add, "6 7", "add:7", "carried over");
        row("recorded, mended in place", "record", QByteArray(add).replace('-', '+') + mul, "2 3", "add:3",
            "carried over");
        row("recorded, replaced", "record", unrun + mul, "", "", "carried over");
        row("recorded elsewhere", "record without cache", unrun + add + mul, "6 7", "add:7", "carried over");
        row("in git, checked out", "git", add + mul, "2 3", "add:3", "");
        row("in git, a new function", "git", unrun + add + mul, "6 7", "add:7", "another version in git");
        row("in git, a later commit", "git history", "# a\n# b\n" + add + mul, "4 5", "add:5",
            "another version in git");
        row("unknown, touched", "nothing", add + mul, "2 3", "add:3", "newer than the reports");
        row("unknown, a new function", "nothing", unrun + add + mul, "", "add:5", "coverage is left out");
        row("unknown, a comment", "nothing", "# a\n# b\n" + add + mul, "", "add:3", "coverage is left out");
    }

    void fitsReportsToEditedSource()
    {
        QFETCH(QString, known);
        QFETCH(QByteArray, now);
        QFETCH(QString, lines);
        QFETCH(QString, frame);
        QFETCH(QString, warning);
        const Sandbox box;
        writeRun(box, known.startsWith("record"));
        if (known.startsWith("git"))
            QVERIFY(box.commit("p"));
        if (known.endsWith("without cache"))
            QVERIFY(box.shell("rm -r \"$(find . -name ran-1)\""));
        box.write("p/app.py", now);
        // As when a run's reports are downloaded after a pull.
        if (known.endsWith("history"))
            QVERIFY(box.commit("p") && box.shell("touch r/*"));
        const auto bug = importRun(box);
        QCOMPARE(linesOf(bug->evidence(), "adds").join(' ').remove("app.py:"), lines);
        QCOMPARE(frameOf(*bug), frame);
        QCOMPARE(bug->evidence().warnings.isEmpty(), warning.isEmpty());
        VERIFY_CONTAINS(warningsOf(bug->evidence()), warning);
    }

    void codeNewerThanTheRunIsNotBlamed()
    {
        const Sandbox box;
        writeRun(box, true);
        QVERIFY(box.commit("p"));
        box.write("p/app.py", unrun + add + mul);
        QCOMPARE(changedLinesOf(*importRun(box), {}, Task()).lines.size(), 0);
        const CliRun run = cli({"locate", "--project", box.path("p"), box.path("r"), "--format", "json", "--save",
                                box.path("a.faultline")});
        QCOMPARE(run.column("suspects", "name").value(0), "add");
        QVERIFY(!run.column("suspects", "name").contains("never_run"));
        QCOMPARE(cli({"locate", box.path("a.faultline"), "--format", "json"}).json().value("failures"),
                 run.json().value("failures"));
    }

    void otherFilesCoverageDoesNotClearOneThatWasLeftOut()
    {
        const Sandbox box;
        box.write("p/other.py", mul);
        box.write("r/other.info", lcov("adds", "other.py", {1, 2, 3}));
        writeRun(box, false);
        QVERIFY(importRun(box)->evidence().hasSpectrum());
        box.write("p/app.py", unrun + add + mul);
        QCOMPARE(importRun(box)->evidence().summary(), "1 failed · 1 passed · no coverage");
    }

    void blocksMayHoldBlankLines()
    {
        const Sandbox box;
        box.write("r/junit.xml", junit({"T#adds!wrong"}));
        box.write("r/lines.info", lcov("adds", "a.go", {3, 4, 5, 6, 7, 8}));
        QVERIFY(box.shell("touch -d '1 hour ago' r/*"));
        box.write("p/a.go", "package a\n\nfunc add() int {\n\tc := 1\n\n\t// why\n\treturn c\n}\n");
        QCOMPARE(linesOf(importRun(box)->evidence(), "adds").size(), 6);
    }

    void tellsOfAnEditDuringTheRun()
    {
        const Sandbox box;
        writeRun(box, false);
        const SourceIndex sources(box.path("p"), Task());
        const SourceRecorder recorder(sources, Task());
        box.write("p/app.py", mul);
        Evidence evidence = box.import({"r"});
        recorder.addTo(evidence, Task());
        VERIFY_CONTAINS(warningsOf(evidence), "edited while the tests ran");
        QCOMPARE(evidence.ranFiles.first().lineHashes, hashLines(add + mul));
    }

    void everyLineFollowsItsFunction()
    {
        QRandomGenerator random(16);
        const auto function = [](int id) {
            return QString("def f%1(x):\n    y = x + %1\n    return y\n\n").arg(id).toUtf8();
        };
        for (int round = 0; round < 100; ++round) {
            QByteArray before;
            QList<int> order;
            for (int id = 0; id < 6; ++id) {
                before += function(id);
                order << id;
            }
            order.removeAt(random.bounded(6));
            order.move(random.bounded(5), random.bounded(5));
            order.insert(random.bounded(6), 9);
            QByteArray after;
            for (const int id : order)
                after += function(id);
            const QList<int> lines = matchLines(hashLines(before), before, *indexSource("a.py", after));
            for (int id = 0; id < 6; ++id) {
                for (int line = 1; line <= 3; ++line)
                    QVERIFY2(lines[4 * id + line] == (order.contains(id) ? 4 * order.indexOf(id) + line : 0),
                             (after + QByteArray::number(4 * id + line)).constData());
            }
        }
    }
};

QTEST_GUILESS_MAIN(MismatchTest)
#include "tst_mismatch.moc"
