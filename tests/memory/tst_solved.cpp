#include "harness/Sandbox.h"
#include "investigation/RecordSolved.h"
#include "memory/Faults.h"
#include "memory/SolvedStore.h"
#include "source/Indexer.h"
#include "support/Diff.h"

#include <QDir>
#include <QRandomGenerator>
#include <QTest>

using namespace faultline;

namespace {

const QString fines = "lending/lending/fines.py";

/// It adds a line, so that those after it move.
void mend(const Sandbox& box)
{
    box.replace(fines, "days_late - GRACE_DAYS", "days_late\n        later_days -= FIRST_WEEK_DAYS");
}

QList<SolvedRecord> solvedIn(const QString& project)
{
    QStringList problems;
    return SolvedStore(project).list(problems);
}

} // namespace

class SolvedTest : public QObject {
    Q_OBJECT

private Q_SLOTS:
    void codeThatAFixOnlyLaysOutAnewIsNoFault_data()
    {
        QTest::addColumn<QByteArray>("old");
        QTest::addColumn<QByteArray>("now");
        QTest::addColumn<bool>("isFault");
        QTest::newRow("a blank line") << QByteArray("if a:\n") << QByteArray("if a:\n\n") << false;
        QTest::newRow("a wrapped heading") << QByteArray("(a, b):") << QByteArray("(\n    a,\n    b,\n):") << false;
        QTest::newRow("indentation") << QByteArray("\n    b.add") << QByteArray("\n        b.add") << true;
        QTest::newRow("a space in a string") << QByteArray("' '") << QByteArray("''") << true;
        QTest::newRow("a tuple") << QByteArray("(b)") << QByteArray("(b,)") << true;
        QTest::newRow("a line in a string") << QByteArray("one\n") << QByteArray("one \n") << true;
    }

    void codeThatAFixOnlyLaysOutAnewIsNoFault()
    {
        QFETCH(const QByteArray, old);
        QFETCH(const QByteArray, now);
        QFETCH(const bool, isFault);
        const QByteArray before =
            "def join(a, b):\n    if a:\n        a = ' '\n    b.add('''nil\none\ntwo''')\n    return (b)\n";
        const Fix::File change{before, QByteArray(before).replace(old, now)};
        QCOMPARE(!faultsOf(change, *indexSource("a.py", before)).isEmpty(), isFault);
    }

    void aDiffTurnsOneTextIntoTheOther()
    {
        QRandomGenerator random(1);
        const auto someLines = [&] {
            QStringList lines(random.bounded(12));
            for (QString& line : lines)
                line = QString::number(random.bounded(4));
            return lines;
        };
        for (int trial = 0; trial < 500; ++trial) {
            QStringList text = someLines();
            const QStringList wanted = someLines();
            QVERIFY(diff(text, text).isEmpty());
            for (const Hunk& hunk : diff(text, wanted))
                text = text.first(hunk.after) + wanted.mid(hunk.after, hunk.added) +
                       text.sliced(hunk.after + hunk.removed);
            QCOMPARE(text, wanted);
        }
        QCOMPARE(diff({"a", "b", "c", "d"}, {"x", "b", "c"}).size(), 2);
    }

    void takesTheFixFromAnywhere_data()
    {
        QTest::addColumn<QString>("afterFixing");
        QTest::addColumn<QStringList>("options");
        const QString commit = "git -c user.name=t -c user.email=t@example.invalid commit -qam fix";
        QTest::newRow("working tree") << "true" << QStringList();
        QTest::newRow("commit") << commit << QStringList{"--commit", "HEAD"};
        QTest::newRow("older commit") << commit + "; echo 'x = 1' > lending/desk.py; " + commit
                                      << QStringList{"--commit", "HEAD^"};
        QTest::newRow("applied patch") << "git diff > ../fix" << QStringList{"--patch"};
        QTest::newRow("unapplied patch") << "git diff > ../fix; git checkout -q ." << QStringList{"--patch"};
        QTest::newRow("coloured patch with spaces at the ends")
            << "git diff --color | sed 's/$/ /' > ../fix" << QStringList{"--patch"};
        QTest::newRow("patch with CRLF") << "git diff --no-prefix | sed 's/$/\\r/' > ../fix" << QStringList{"--patch"};
    }

    void takesTheFixFromAnywhere()
    {
        QFETCH(QString, afterFixing);
        QFETCH(QStringList, options);
        const Sandbox box;
        const QString project = box.copyExample();
        const QByteArray buggy = readFile(box.path(fines));
        QVERIFY(box.commit("lending"));
        mend(box);
        QVERIFY(box.shell("cd lending; " + afterFixing));
        if (options == QStringList{"--patch"})
            options << box.path("fix");
        const CliRun run = cli(QStringList{"confirm", "--project", project} + options);
        QVERIFY2(run.status == 0, qPrintable(run.err));
        const SolvedRecord record = solvedIn(project).value(0);
        QCOMPARE(record.culprits(), QStringList{"fine_for"});
        QCOMPARE(record.faults.first().lines, QList{21});
        VERIFY_CONTAINS(record.patch, "-        later_days = days_late - GRACE_DAYS");
        const auto bug = SolvedStore(project).open(record, Task());
        QCOMPARE(bug->sources().textOf("lending/fines.py"), buggy);
        VERIFY_CONTAINS(bug->sources().textOf("lending/desk.py"), "def take_back");
        QVERIFY(!QDir(project + "/.faultline").exists());
    }

    void recordsTheSourceFromBeforeAFixThatWasMadeAlready()
    {
        const Sandbox box;
        const QString project = box.copyExample();
        const QByteArray buggy = readFile(box.path(fines));
        QVERIFY(box.commit("lending"));
        mend(box);
        const Investigation late = box.investigate("lending");
        const SourceFile& file = late.bug().sources().file("lending/fines.py");
        const SolvedRecord record = recordAsItWas(
            late, {{faultIn({&file, file.methodAt(30)})}, fixInWorkingTree(late.bug().sources(), Task())}, Task());
        QCOMPARE(record.culprits(), QStringList({"format_cents", "fine_for"}));
        QCOMPARE(record.faults.first().start, 28);
        QCOMPARE(SolvedStore(project).open(record, Task())->sources().textOf("lending/fines.py"), buggy);
    }

    void saysWhatIsWrongAndRecordsNothing()
    {
        const Sandbox box;
        const QString project = box.copyExample();
        const auto complaint = [&](const QStringList& options) {
            return cli(QStringList{"confirm", "--project", project} + options).err;
        };
        VERIFY_CONTAINS(complaint({}), "Say where the bug was");
        VERIFY_CONTAINS(complaint({"--method", "imaginary"}), "no method called imaginary");
        VERIFY_CONTAINS(complaint({"--line", "fines.py:999"}), "no line");
        VERIFY_CONTAINS(complaint({"--patch", box.write("p", "+++ b/lending/fines.py\n@@ -1 +1 @@\n-a\n+b\n")}),
                        "does not fit");
        QVERIFY(box.commit("lending"));
        VERIFY_CONTAINS(complaint({}), "changes none");
        VERIFY_CONTAINS(complaint({"--commit", "nowhere"}), "nowhere");
        QVERIFY(solvedIn(project).isEmpty());
    }

    void tellsOfALikeBugButNeverOfItself()
    {
        const Sandbox box;
        const QString project = box.copyExample();
        const QString id =
            cli({"confirm", "--project", project, "--line", "fines.py:21", "--title", "Dear weeks"}).out.trimmed();
        QVERIFY(!cli({"locate", "--project", project}).out.contains("resembles"));
        box.replace(fines, "cents //= 2", "cents //= 3");
        VERIFY_CONTAINS(cli({"locate", "--project", project}).out, "resembles the solved bug “Dear weeks”");
        QCOMPARE(cli({"memory", "share", id, "--project", project}).status, 0);
        QCOMPARE(QDir(project + "/.faultline/solved").entryList(QDir::Files), QStringList({id + ".md", id + ".pack"}));
        QCOMPARE(cli({"memory", "forget", id, "--project", project}).status, 0);
        QVERIFY(solvedIn(project).isEmpty());
    }

    void aDamagedPackIsNamedAndTheOthersServe()
    {
        const Sandbox box;
        const QString project = box.copyExampleWithMemory();
        const QString pack = "lending/.faultline/solved/" + solvedIn(project).first().id + ".pack";
        box.write(pack, readFile(box.path(pack)).first(900));
        const CliRun run = cli({"learn", "--project", project, "--format", "json"});
        VERIFY_CONTAINS(run.err, pack + ": it is cut off or damaged");
        QVERIFY(!run.column("entries", "id").isEmpty());
    }
};

QTEST_GUILESS_MAIN(SolvedTest)
#include "tst_solved.moc"
