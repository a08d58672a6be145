// Three whole jobs, each from the start page to its end.

#include "harness/Driver.h"
#include "harness/Machines.h"
#include "harness/MockModel.h"
#include "harness/Projects.h"
#include "source/SourceView.h"
#include "teaching/HandIn.h"

#include <QComboBox>
#include <QListWidget>

using namespace faultline;

namespace {

const QString pytest = "/usr/bin/python3 -B -m pytest -p no:cacheprovider";

/// Goes through a run's steps without revealing anything, and gives what was to be read beside each.
QStringList passagesOfRun(Driver& app)
{
    if (!QTest::qWaitFor([&] { return app.textOf("lessonTitle").contains("step 1 of"); }, 30000))
        qFatal("The run's steps did not come");
    QStringList passages;
    for (;; app.click("nextStep")) {
        passages << app.textOf("leftPassage") + "\n|\n" + app.textOf("rightPassage");
        if (app.textOf("nextStep") == "Finish")
            return passages;
    }
}

void setHomework(Driver& app, const QString& project, bool isPractice, const QString& path)
{
    app.trigger("makeHomework");
    app.type("homeworkTitle", "Week <b>3");
    app.type("homeworkProject", project);
    auto* bugs = app.find<QListWidget>("homeworkBugs");
    QTRY_COMPARE(bugs->count(), 12);
    bugs->findItems("Children paid a third", Qt::MatchStartsWith).first()->setCheckState(Qt::Checked);
    app.pick("homeworkPurpose", isPractice);
    app.pick("aid-reasons", 0);
    QCOMPARE(app.find("aid-method")->isVisible(), isPractice);
    app.click("makeExercises");
    QTRY_VERIFY_WITH_TIMEOUT(
        app.textOf("homeworkStatus")
            .startsWith("1 exercise ready to save.\nThe fault of exercise 1 is at lending/fines.py:24"),
        30000);
    app.click("cancelHomework");
    VERIFY_CONTAINS(app.textOf("homeworkStatus"), "have not been saved");
    app.click("makeExercises");
    QVERIFY(app.acceptFileList().contains("lending/fines.py"));
    app.chooseFile(path);
    QTRY_VERIFY(app.textOf("bannerText").contains("key.json to yourself"));
}

void pickInFines(Driver& app, int line)
{
    app.pick("exerciseFile", app.find<QComboBox>("exerciseFile")->findData("lending/fines.py"));
    app.goToLine(line, "exerciseSource");
    QTRY_COMPARE(app.textOf("pickLine"), QString("Pick Line %1").arg(line));
    app.click("pickLine");
}

} // namespace

class JobsTest : public QObject {
    Q_OBJECT

private Q_SLOTS:
    void takesARedBranchToGreenByTheLineAtTheTop()
    {
        NEEDS_SANDBOX();
        const Sandbox box;
        box.write("p/shop.py", "def fee(amount):\n    share = amount * 3 / 100\n    return int(share)\n");
        box.write("p/test_shop.py",
                  "import shop\ndef test_fee(): assert shop.fee(190) == 5\ndef test_free(): assert shop.fee(0) == 0\n");
        QVERIFY(box.commit("p") && box.shell("git -C p checkout -qb feature"));
        box.replace("p/shop.py", "int(", "round(");
        QVERIFY(box.commit("p", "Round"));
        box.write("p/tips.py", "TIP = 1\n");
        QVERIFY(box.commit("p", "Add tips"));

        Driver app;
        app.click("welcomeRun");
        app.type("runFolder", box.path("p"));
        QTRY_VERIFY(app.find("confirmRun")->isEnabled());
        app.type("runCommand", pytest);
        app.click("confirmRun");
        QTRY_VERIFY_WITH_TIMEOUT(app.find("testGuess")->isVisible(), 60'000);
        QCOMPARE(app.textOf("answerKind"), "Best guess:");
        app.click("testGuess");
        QTRY_VERIFY(app.find("startPinpoint")->isEnabled());
        app.click("testGuess");
        QVERIFY(app.settle());
        QCOMPARE(app.textOf("answerKind"), "Proven:");
        VERIFY_CONTAINS(app.textOf("answerText"), "“Round”");
        app.click("applyFix");
        QTRY_COMPARE_WITH_TIMEOUT(app.textOf("summary"), "1 mended · 1 passed before", 60'000);
        QVERIFY(box.shell("cd p && " + pytest + " -q"));
    }

    void givesALectureOnARecordedRun()
    {
        const Sandbox box;
        Driver app;
        app.trigger("lesson6");
        const QStringList passages = passagesOfRun(app);
        QCOMPARE(passages.size(), 9);
        VERIFY_CONTAINS(passages[1], "The front desk of a small hotel");
        VERIFY_CONTAINS(passages[1], "\nBiller: Works out");
        QVERIFY(passages[1].count('\n') > 20);
        VERIFY_CONTAINS(passages[2], "Most past faults here were at a boundary");
        VERIFY_CONTAINS(passages[3].section('|', 0, 0), "work out the difference first");
        VERIFY_CONTAINS(passages[3].section('|', -1), "2.50");
        VERIFY_CONTAINS(passages[7], "def age_on");
        for (const int hidden : {5, 7, 8})
            QVERIFY(passages[hidden].endsWith("|\n"));
        app.press(Qt::Key_2, Qt::ControlModifier);
        app.press(Qt::Key_F8);
        QVERIFY(!app.find("suspectList")->isVisible());
        app.click("revealAnswer");
        QVERIFY(app.textOf("leftPassage").startsWith("1. Guest.age_on · guests.py:16\nBuilt-in rank 13;"));
        app.click("nextStep");
        QCOMPARE(app.place(), "hotel/guests.py:16");

        const SourceIndex& recorded = app.window.session().document.investigation()->bug().sources();
        for (const QString& path : recorded.paths().filter(".py"))
            QCOMPARE(recorded.textOf(path), readFile(FAULTLINE_SOURCE_DIR "/resources/examples/hotel/" + path));
    }

    void stepsThroughAnySavedRun()
    {
        const Sandbox box;
        const MockModel model;
        const QStringList locate = QStringList{"locate", "--project", box.copyExample(),      "--engine",
                                               "memfl",  "--save",    box.path("a.faultline")} +
                                   model.options();
        Driver app;
        for (const bool keepsPrompts : {false, true}) {
            QCOMPARE(cli(keepsPrompts ? locate + QStringList{"--save-prompts"} : locate).status, 0);
            app.trigger("stepThroughFile");
            app.chooseFile(box.path("a.faultline"));
            QVERIFY(app.settle());
            const QStringList passages = passagesOfRun(app);
            QCOMPARE(passages.join(' ').contains("Reply with a JSON object"), keepsPrompts);
            QCOMPARE(passages.last(), "\n|\n");
        }
        QVERIFY(app.import(box.copyMarks()));
        app.trigger("stepThroughRun");
        QCOMPARE(passagesOfRun(app).size(), 6);
    }

    void setsDoesAndMarksAHomework()
    {
        const Sandbox teacher;
        const QString file = teacher.path("week3.homework");
        {
            Driver app;
            setHomework(app, teacher.copyExampleWithMemory(), false, file);
        }
        QVERIFY(QDir(teacher.path("lending")).removeRecursively() && QDir().mkpath(teacher.path("in")));
        for (const auto& [name, line] : {std::pair("First", 24), {"Second", 19}}) {
            const Sandbox student;
            {
                Driver app;
                app.drop({file});
                QVERIFY(app.settle());
                QVERIFY(!app.rowsOf("exerciseFailures").isEmpty());
                for (const char* hidden :
                     {"exerciseSuspects", "checkPick", "showSolution", "hint-reasons", "hint-method"})
                    QVERIFY2(!app.find(hidden)->isVisible(), hidden);
                QVERIFY(!app.find<QAction>("page2")->isEnabled());
                pickInFines(app, line);
                QCOMPARE(app.sourceView("exerciseSource")->stateOf(line), LineMark::Cleared);
                app.click("hint-heat");
                QCOMPARE(app.sourceView("exerciseSource")->stateOf(line), LineMark::Suspect);
                app.type("explanation", "It divides wrongly.");
            }
            Driver app;
            app.window.open({{}, {file}});
            QVERIFY(app.settle());
            QCOMPARE(app.textOf("explanation"), "It divides wrongly.");
            app.click("saveHandIn");
            VERIFY_CONTAINS(app.textOf("homeworkTask"), "Type your name first");
            app.type("studentName", name);
            app.click("saveHandIn");
            app.chooseFile(teacher.path("in") + '/' + name);
            QTRY_VERIFY(app.textOf("bannerText").contains("a pick for every exercise"));
        }
        teacher.write("in/essay.pdf", "%PDF");
        Driver app;
        app.trigger("markHandIns");
        QTRY_VERIFY(app.find("mark")->isVisible());
        app.type("answerKey", teacher.path("week3.key.json"));
        app.type("handIns", teacher.path("in"));
        app.click("mark");
        QTRY_COMPARE(app.textOf("mark"), "Save the CSV…");
        VERIFY_CONTAINS(app.textOf("markingStatus"), "Marked 2 hand-ins. 1 file could not be read.\nessay.pdf");
        app.click("mark");
        app.chooseFile(teacher.path("marks.csv"));
        QTRY_VERIFY(app.textOf("markingStatus").contains("The marks are in"));
        const QString csv =
            QString::fromUtf8(readFile(teacher.path("marks.csv"))).remove(QRegularExpression(R"("20[\d:TZ-]+",)"));
        VERIFY_CONTAINS(csv, "\"First\",\"First.handin\",1,1,,right,\"lending/fines.py:24\",heat,\"It divides "
                             "wrongly.\"\n\"Second\",\"Second.handin\",0.5,1,,near,");

        app.click("closeMarking");
        app.drop({teacher.path("in/Second.handin")});
        QTRY_VERIFY(app.textOf("bannerText").contains("hand-in by “Second”"));
        app.click("bannerAction");
        app.chooseFile(file);
        QTRY_COMPARE(app.textOf("pickLine"), "Pick Line 19");
    }

    void practisesWithHintsAndChecks()
    {
        const Sandbox box;
        Driver app;
        setHomework(app, box.copyExampleWithMemory(), true, box.path("week3.homework"));
        app.click("bannerAction");
        QVERIFY(app.settle());
        app.click("pickLine");
        app.click("checkPick");
        VERIFY_CONTAINS(app.textOf("pickGrade"), "Wrong");
        app.click("hint-method");
        VERIFY_CONTAINS(app.textOf("exerciseHelp"), "fine_for");
        app.click("hint-ranking");
        QVERIFY(!app.rowsOf("exerciseSuspects").isEmpty());
        for (const auto& [line, grade] : {std::pair(19, "Near"), {24, "Right"}}) {
            pickInFines(app, line);
            QCOMPARE(app.textOf("pickGrade"), "");
            app.click("checkPick");
            VERIFY_CONTAINS(app.textOf("pickGrade"), grade);
        }
        app.click("showSolution");
        VERIFY_CONTAINS(app.textOf("exerciseHelp"), "+ cents //= 2");
    }

    void takesAHistoryToAnApprovedEntry()
    {
        NEEDS_SANDBOX();
        const Sandbox box;
        QVERIFY(commitShopAndItsFix(box, "Fix the rate "));
        Driver app;
        app.click("welcomeMemory");
        app.chooseFile(box.path("p"));
        app.click("findPastBugs");
        app.type("historyCommand", pytest);
        app.click("startHistory");
        QTRY_COMPARE_WITH_TIMEOUT(app.rowsOf("solvedList"), QStringList{"Fix the rate 3"}, 60'000);
        QTRY_VERIFY(app.textOf("memoryWorkStatus").contains("Recorded 1 solved bug."));
        app.click("learn");
        app.click("startMemoryWork");
        QTRY_VERIFY(app.textOf("memoryWorkStatus").contains("write an entry"));
        app.click("entryFromSolved");
        QTRY_COMPARE(app.textOf("ruleRaise"), "fee");
        app.click("saveAndApprove");
        QTRY_COMPARE(app.window.session().memory.entries().value(0).origin.bugs.size(), 1);
        QTRY_COMPARE(approvedAmong(app.window.session().memory.entries()).size(), 1);
    }
};

JOURNEY_MAIN(JobsTest)
#include "tst_jobs.moc"
