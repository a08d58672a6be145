#include "harness/Sandbox.h"

#include "experiments/Bisection.h"
#include "experiments/SmallestSubset.h"
#include "experiments/Undoing.h"
#include "source/FileEdit.h"

#include <QRandomGenerator>
#include <QTest>

using namespace faultline;

namespace {

QByteArray editedAtRandom(const QByteArray& text, QRandomGenerator& chance)
{
    QStringList lines = rawLinesOf(text);
    for (int edits = chance.bounded(1, 5); edits > 0; --edits) {
        const int place = chance.bounded(int(lines.size()));
        lines.remove(place, std::min<qsizetype>(chance.bounded(3), lines.size() - place - 1));
        for (int added = chance.bounded(3); added > 0; --added)
            lines.insert(place, QString("new %1\r\n").arg(chance.generate()));
    }
    return lines.join("").toLatin1();
}

} // namespace

/// The searches behind a proven cause, without running any test.
class SearchingTest : public QObject {
    Q_OBJECT

private Q_SLOTS:
    void bisectionFindsTheBreakWhateverTheGuess()
    {
        QRandomGenerator chance(1);
        for (int round = 0; round < 500; ++round) {
            const int count = chance.bounded(2, 300);
            const int culprit = chance.bounded(count - 1);
            const int unbuilt = chance.bounded(1, count);
            QList<double> weights;
            while (weights.size() < count)
                weights << 0.01 + std::pow(chance.generateDouble(), 20);
            Bisection bisection(weights, {}, chance.bounded(count + 1));
            int tries = 0;
            for (; const std::optional<int> version = bisection.next(); ++tries) {
                QVERIFY(tries < 30 && *version > 0 && *version < count);
                const bool builds = *version != unbuilt || *version == count - 1;
                bisection.note(*version, !builds              ? FailureProbe::NotRun
                                         : *version > culprit ? FailureProbe::Passes
                                                              : FailureProbe::Fails);
            }
            QVERIFY(bisection.good() && bisection.bad() <= culprit && culprit < *bisection.good());
            QVERIFY(*bisection.good() - bisection.bad() == 1 || bisection.bad() + 1 == unbuilt);
        }
    }

    void theSmallestSubsetHasJustWhatIsNeeded()
    {
        QRandomGenerator chance(2);
        for (int round = 0; round < 200; ++round) {
            const int count = chance.bounded(1, 400);
            QSet<int> needed;
            for (int each = chance.bounded(1, 4); each > 0; --each)
                needed << chance.bounded(count);
            const auto holds = [&](const QList<int>& some) {
                return QSet<int>(some.begin(), some.end()).contains(needed);
            };
            const QList<int> found = smallestSubset(count, holds, 200);
            QCOMPARE(QSet<int>(found.begin(), found.end()), needed);
        }
    }

    void undoingEveryStepGivesTheOldText()
    {
        QRandomGenerator chance(3);
        QByteArray before;
        for (int line = 0; line < 30; ++line)
            before += "line \xe4 " + QByteArray::number(line) + '\n';
        for (int round = 0; round < 300; ++round) {
            const QByteArray after = editedAtRandom(before, chance);
            const QList<UndoStep> steps = undoSteps("a", before, after, "first\n" + after + "last");
            for (const QList<UndoStep>& each : {steps, splitIntoLines(steps)}) {
                const QByteArray undone = changesOf(each).files.value("a", "first\n" + after + "last").value_or("");
                QCOMPARE(QByteArray(undone).replace("first\n", ""), before + "last");
            }
        }
    }

    void editsAreWrittenWholeOrNotAtAllAndComeBack()
    {
        const Sandbox box;
        box.write("p/a.py", "one\r\n\xe4\r\n");
        box.write("p/old.py", "old\n");
        ChangeSet changes;
        changes.write("a.py", "two\r\n\xe4\r\n");
        changes.write("sub/new.py", "new\n");
        changes.remove("old.py");
        const QList<FileEdit> edits = editsOf(changes, box.path("p"));
        const QList<FileEdit> undoing = applyEdits(edits, box.path("p"));
        QCOMPARE(readFile(box.path("p/a.py")), "two\r\n\xe4\r\n");
        QVERIFY(box.shell("test -f p/sub/new.py -a ! -e p/old.py"));
        applyEdits(undoing, box.path("p"));
        QCOMPARE(readFile(box.path("p/a.py")), "one\r\n\xe4\r\n");
        QVERIFY(box.shell("test ! -e p/sub/new.py -a -f p/old.py"));

        changes.files.remove("a.py");
        changes.write("empty.py", "");
        box.write("fix.patch", diffOf(changes, box.path("p")).toUtf8());
        QVERIFY(box.shell(
            "cp -r p q && cd q && git apply ../fix.patch && test -f empty.py -a -f sub/new.py -a ! -e old.py"));

        box.write("p/old.py", "edited since\n");
        VERIFY_CONTAINS(errorOf([&] { applyEdits(edits, box.path("p")); }), "old.py has changed");
        QCOMPARE(readFile(box.path("p/a.py")), "one\r\n\xe4\r\n");
        QVERIFY(box.shell("ln -s .. p/up"));
        for (const char* path : {"../b.py", "up/b.py"})
            VERIFY_CONTAINS(errorOf([&] { applyEdits({{path}}, box.path("p")); }), "not among the project's own files");
    }
};

QTEST_GUILESS_MAIN(SearchingTest)
#include "tst_searching.moc"
