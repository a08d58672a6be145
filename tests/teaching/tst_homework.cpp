#include "harness/Machines.h"
#include "harness/Projects.h"
#include "memory/SolvedRecord.h"
#include "support/Files.h"
#include "teaching/ExerciseSet.h"
#include "teaching/HandIn.h"

#include <QStringEncoder>

using namespace faultline;

namespace {

const QString pytest = "/usr/bin/python3 -B -m pytest -p no:cacheprovider";

/// A homework of the example's solved bugs, as "w.homework".
CliRun setSolved(const Sandbox& box, const QStringList& options)
{
    return cli(QStringList{"homework", "--project", box.copyExampleWithMemory(), "--out", box.path("w.homework")} +
               options);
}

/// One test runs the lines `ran` of "fee.py", and fails.
ExerciseDraft draftOf(const Sandbox& box, const QString& name, const QByteArray& source, const QList<int>& ran,
                      int fault)
{
    box.write(name + "/fee.py", source);
    box.write(name + "/reports/junit.xml", junit({"t#" + name + "!boom"}));
    box.write(name + "/reports/lcov.info", lcov("t." + name, "fee.py", ran));
    return {name, importBug(box.path(name), {}, Task()), {{"fee.py", fault}}};
}

QByteArray handInOf(const AnswerKey& key, const QString& student, const Location& pick, const QString& why = "Because.")
{
    return HandIn{key.homework, key.title, student, {{pick, why, {Aid::Heat}}}}.toBytes();
}

} // namespace

class HomeworkTest : public QObject {
    Q_OBJECT

private Q_SLOTS:
    void gradesAStatementItsMethodAndTheRest()
    {
        const Sandbox box;
        box.write("p/a.py", "RATE = 3\nOTHER = 4\n\n\n\ndef fee(n):\n    x = (n *\n         RATE)\n    return x\n\ndef "
                            "tip(n):\n    return n\n");
        const SourceIndex sources(box.path("p"), Task());
        const auto inMethod = ExerciseSolution::of({{"a.py", 8}}, sources);
        QCOMPARE(inMethod.gradeOf({"a.py", 7}), Grade::Right);
        QCOMPARE(inMethod.gradeOf({"a.py", 9}), Grade::Near);
        QCOMPARE(inMethod.gradeOf({"a.py", 12}), Grade::Wrong);
        QCOMPARE(inMethod.gradeOf({"b.py", 8}), Grade::Wrong);
        const auto constant = ExerciseSolution::of({{"a.py", 1}}, sources);
        QCOMPARE(constant.gradeOf({"a.py", 2}), Grade::Near);
        QCOMPARE(constant.gradeOf({"a.py", 9}), Grade::Wrong);
    }

    void onlyPracticeHoldsTheAnswers()
    {
        const Sandbox box;
        const CliRun marks = setSolved(box, {"--solved", "bug-6086988f"});
        QVERIFY2(marks.status == 0, qPrintable(marks.err));
        const AnswerKey key = AnswerKey::read(box.path("w.key.json"));
        QCOMPARE(key.solutions.first().place(), (Location{"lending/fines.py", 24}));
        const Homework homework = Homework::read(box.path("w.homework"));
        QVERIFY(!homework.exercises.first().solution);
        QByteArray everything = readFile(box.path("w.homework"));
        for (const QByteArray& text : unpackSource(homework.exercises.first().pack))
            everything += text;
        QVERIFY(everything.contains("cents //= 3"));
        for (const char* secret : {"cents //= 2", "Children paid", "bug-6086988f", "solution"})
            QVERIFY2(!everything.contains(secret), secret);

        VERIFY_CONTAINS(setSolved(box, {"--solved", "all"}).err, "w.key.json is the key of an earlier homework");
        QCOMPARE(AnswerKey::read(box.path("w.key.json")).homework, key.homework);
        QVERIFY(QFile::remove(box.path("w.key.json")));
        VERIFY_CONTAINS(setSolved(box, {"--solved", "all", "--hints", "method"}).err, "Only homework for practice");
        QCOMPARE(setSolved(box, {"--solved", "all", "--practice", "--show", "heat", "--hints", "heat,method"}).status,
                 0);
        const Homework practice = Homework::read(box.path("w.homework"));
        QCOMPARE(practice.exercises.size(), 12);
        QVERIFY(practice.exercises.last().solution);
        QCOMPARE(idsOf(practice.shown), QStringList{"heat"});
        QCOMPARE(idsOf(practice.hints), QStringList{"method"});
    }

    void noExerciseForMarksHoldsAnothersFix()
    {
        const Sandbox box;
        const QByteArray sound =
            "def a(n):\n    if n < 0:\n        n = 0\n    return n\ndef b(n):\n    n += 1\n    return n * 2\n";
        const QByteArray lacksCheck = QByteArray(sound).replace("    if n < 0:\n        n = 0\n", "");
        ExerciseSet exercises(true);
        QCOMPARE(exercises.add(draftOf(box, "one", lacksCheck, {2}, 2), Task()), "");
        QCOMPARE(exercises.add(draftOf(box, "two", QByteArray(sound).replace("* 2", "* 3"), {6, 7}, 7), Task()), "");
        const ExerciseDraft runsBoth =
            draftOf(box, "three", QByteArray(sound).replace("+= 1", "-= 1"), {2, 4, 6, 7}, 6);
        VERIFY_CONTAINS(exercises.add(runsBoth, Task()), "three is left out, as students could find an answer");
        QCOMPARE(exercises.drafts().size(), 2);

        const ExerciseDraft second = exercises.finished(1, Task());
        QCOMPARE(second.bug->sources().textOf("fee.py"), QByteArray(lacksCheck).replace("* 2", "* 3"));
        QCOMPARE(second.bug->sources().textOf("fee.py"), exercises.finished(0, Task()).bug->sources().textOf("fee.py"));
        QCOMPARE(second.faultyLines, (QList{Location{"fee.py", 5}}));
        QCOMPARE(linesOf(second.bug->evidence(), "two"), QStringList({"fee.py:4", "fee.py:5"}));
    }

    void plantsFaultsThatAreTheCauseOfTheirFailures()
    {
        NEEDS_SANDBOX();
        const Sandbox box;
        QByteArray source;
        QByteArray tests = "import shop\ndef test_red(): assert 0\n";
        for (const QByteArray name : {"fee", "tip", "tax"}) {
            source += "def " + name + "(n):\n    base = n * 3\n    more = base + 7\n    return more - n\n";
            tests += "def test_" + name + "(): assert shop." + name + "(5) == 17\n";
        }
        box.write("p/shop.py", source);
        box.write("p/test_shop.py", tests);
        const QByteArray before = snapshotOf(box.path("p"));
        const CliRun run = cli({"homework", "--project", box.path("p"), "--plant", "4", "--seed", "1", "--command",
                                pytest, "--out", box.path("w.homework")});
        VERIFY_CONTAINS(run.err, "3 of 4 faults could be planted");
        QCOMPARE(snapshotOf(box.path("p")), before);

        const Homework homework = Homework::read(box.path("w.homework"));
        const AnswerKey key = AnswerKey::read(box.path("w.key.json"));
        const QByteArray faulty = unpackSource(homework.exercises.first().pack)["shop.py"];
        for (int index = 0; index < 3; ++index) {
            const auto bug = homework.open(index, Task());
            QCOMPARE(bug->sources().textOf("shop.py"), faulty);
            const int line = key.solutions[index].place().line;
            QVERIFY(faulty.split('\n')[line - 1] != source.split('\n')[line - 1]);
            const SourceFile& file = bug->sources().file("shop.py");
            QCOMPARE(bug->symptoms().size(), 1);
            QCOMPARE(bug->evidence().tests[bug->symptoms().front().test].name,
                     "test_" + file.qualifiedName(file.methodAt(line)));
        }
    }

    void takesAFaultThatWasPlantedByHand()
    {
        const Sandbox box;
        const QString project = box.copyExample();
        cli({"locate", "--project", project, "--save", box.path("a.faultline"), "--task", "Why?", "--answer",
             "The constant.", "--answer-at", "lending/fines.py:21"});
        cli({"locate", "--project", project, "--save", box.path("b.faultline")});
        const CliRun run =
            cli({"homework", box.path("a.faultline"), box.path("b.faultline"), "--out", box.path("w.homework")});
        VERIFY_CONTAINS(run.err, "b.faultline is left out, as it names no faulty line");
        QCOMPARE(Homework::read(box.path("w.homework")).exercises.first().task, "Why?");
        QVERIFY(!readFile(box.path("w.homework")).contains("The constant."));
        QCOMPARE(AnswerKey::read(box.path("w.key.json")).solutions.first().explanation, "The constant.");
    }

    void marksSixtyAndNamesWhatItCannotRead()
    {
        const Sandbox box;
        QCOMPARE(setSolved(box, {"--solved", "bug-6086988f"}).status, 0);
        const AnswerKey key = AnswerKey::read(box.path("w.key.json"));
        const Location picks[] = {{"lending/fines.py", 24}, {"lending/fines.py", 19}, {"lending/desk.py", 24}, {}};
        for (int student = 10; student < 67; ++student)
            box.write(QString("in/%1/venv/a.handin").arg(student),
                      handInOf(key, QString("Student %1").arg(student), picks[student % 4]));
        const QString mailed =
            QString::fromUtf8(handInOf(key, "Zoë", picks[0], "=1+1, \"so\"\nthere")).replace('\n', "\r\n");
        box.write("in/mailed.TXT", QStringEncoder(QStringConverter::Utf16LE, QStringConverter::Flag::WriteBom)(mailed));
        box.write("in/again.handin", "\xef\xbb\xbf" + handInOf(key, "student 10", picks[0]));
        box.write("packed/a.handin", handInOf(key, "Packed", picks[1]));
        QVERIFY(box.shell("tar -czf in/packed.tgz packed; cp w.homework w.key.json in; touch in/.DS_Store "
                          "in/empty.handin; mkfifo in/pipe"));
        box.write("in/cut.handin", handInOf(key, "Cut", picks[0]).left(150));
        box.write("in/other.handin", handInOf({"other", "Week 2"}, "Late", picks[0]));
        box.write("in/newer.handin", handInOf(key, "New", picks[0]).replace("\"version\": 1", "\"version\": 2"));

        const CliRun run = cli({"mark", box.path("in/w.key.json"), box.path("in")});
        QCOMPARE(run.status, 0);
        VERIFY_CONTAINS(run.err, "Marked 60 hand-ins. 6 files could not be read.");
        for (const char* problem :
             {"cut.handin: it is cut off", "empty.handin: it is empty",
              "other.handin: it is a hand-in by “Late” for another homework, “Week 2”",
              "w.homework: it is the homework itself", "newer.handin: ", "pipe: ", "several hand-ins"})
            VERIFY_CONTAINS(run.err, problem);
        QVERIFY(run.out.startsWith(
            "student,file,saved,points,possible,problem,result1,pick1,hints1,explanation1\n\"Packed\""));
        for (const char* row :
             {"\"Student 12\",\"12/venv/a.handin\",,1,1,,right,\"lending/fines.py:24\",heat,\"Because.\"\n",
              "\"13/venv/a.handin\",,0.5,1,,near,", "\"14/venv/a.handin\",,0,1,,wrong,",
              "\"15/venv/a.handin\",,0,1,,unanswered,,", "\"Zoë\",\"mailed.TXT\",,1,", "\"'=1+1, \"\"so\"\"\nthere\"\n",
              ",\"empty.handin\",,,,\"it is empty.\",,,,\n"})
            VERIFY_CONTAINS(run.out, row);

        QCOMPARE(run.out.count("this name is on several hand-ins"), 2);
        box.write("other.key.json", AnswerKey{"other", "Week 2", key.solutions}.toBytes());
        VERIFY_CONTAINS(cli({"mark", box.path("other.key.json"), box.path("in")}).err,
                        "“Week 2”. Is it the right key?");
        VERIFY_CONTAINS(cli({"mark", box.path("w.homework"), box.path("in")}).err,
                        "w.homework: it is not an answer key");
        VERIFY_CONTAINS(cli({"mark", box.path("w.key.json"), box.path("nowhere")}).err,
                        "nowhere: there is no such folder");
    }

    void refusesADamagedHomework()
    {
        const Sandbox box;
        QCOMPARE(setSolved(box, {"--solved", "bug-6086988f"}).status, 0);
        const QByteArray bytes = readFile(box.path("w.homework"));
        offerAsSeed(bytes);
        VERIFY_CONTAINS(errorOf([&] { Homework::read(box.write("cut", bytes.chopped(9))); }), "cut: it is cut off");
        Homework sly = Homework::read(box.path("w.homework"));
        sly.id = "../../elsewhere";
        VERIFY_CONTAINS(errorOf([&] { Homework::read(box.write("sly", sly.toBytes())); }),
                        "sly: it is cut off or damaged");
    }

    void opensVersionOneOfEachFormat()
    {
        const Sandbox box;
        const QString stored = FAULTLINE_SOURCE_DIR "/tests/teaching/version-1/";
        const Homework homework = Homework::read(stored + "week.homework");
        QCOMPARE(homework.open(0, Task())->symptoms().size(), 2);
        QCOMPARE(homework.exercises.first().solution->gradeOf({"marks.py", 9}), Grade::Right);
        VERIFY_CONTAINS(cli({"mark", stored + "week.key.json", stored + "a.handin"}).out,
                        "\"A\",\"a.handin\",,0.5,1,,near,\"marks.py:8\",heat,\"Why\"");
    }

    void anEditedLineNumberGivesTheSameMarkOrAnError()
    {
        const Sandbox box;
        const auto markWith = [&](const QString& edited, const QByteArray& number, const QByteArray& replacement) {
            for (const QString name : {"week.key.json", "a.handin"}) {
                QByteArray bytes = readBytes(FAULTLINE_SOURCE_DIR "/tests/teaching/version-1/" + name, 1 << 20);
                box.write(name, name == edited ? bytes.replace(number, replacement) : bytes);
            }
            return cli({"mark", box.path("week.key.json"), box.path("a.handin")});
        };
        VERIFY_CONTAINS(markWith("week.key.json", ": 9", ": \"9\"").out, ",0.5,1,,near,");
        VERIFY_CONTAINS(markWith("week.key.json", ": 9", ": null").err, "week.key.json: it is cut off or damaged");
        VERIFY_CONTAINS(markWith("a.handin", ": 8", ": \"x\"").err, "a.handin: it is cut off or damaged");
    }
};

QTEST_GUILESS_MAIN(HomeworkTest)
#include "tst_homework.moc"
