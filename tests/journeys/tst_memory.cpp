#include "harness/Driver.h"
#include "harness/MockModel.h"
#include "llm/Profiles.h"

#include <QApplication>
#include <QClipboard>
#include <QDialog>
#include <QFileDialog>
#include <QListWidget>
#include <QTest>

using namespace faultline;

namespace {

void writeEntry(const Sandbox& box, const QString& id, const QByteArray& text)
{
    box.write("lending/.faultline/entries/" + id + ".md", "---\nstep: review\n---\n" + text);
}

QString statusesIn(const Sandbox& box)
{
    return cli({"memory", "list", "--project", box.path("lending"), "--format", "json"})
        .column("entries", "status")
        .join(' ');
}

void openMemory(Driver& app, const QString& project)
{
    app.window.findChild<QAction*>("openMemory")->trigger();
    app.window.findChild<QFileDialog*>()->setDirectory(project);
    static_cast<QDialog*>(app.window.findChild<QFileDialog*>())->accept();
    QTRY_VERIFY(app.window.session().memory.isLoaded() && !app.window.findChild<QDialog*>());
}

void startLearningOnOneBug(Driver& app)
{
    app.click("learn");
    app.pick("memoryWorkModel", 1);
    app.type("learnBatch", "1");
    app.type("learnRounds", "1");
    app.click("startMemoryWork");
}

} // namespace

class MemoryTest : public QObject {
    Q_OBJECT

private Q_SLOTS:
    void goesAllTheWayRound()
    {
        const Sandbox box;
        const QString project = box.copyExampleWithMemory();
        MockModel mock;
        saveProfile(mock.profile());
        Driver app;
        QVERIFY(app.import(project));
        box.replace("lending/lending/fines.py", "days_late - GRACE_DAYS", "days_late - FIRST_WEEK_DAYS");
        app.click("solveBug");
        app.type("solvedTitle", "Dear <b>weeks</b>");
        app.pick("fixSource", 1);
        app.click("recordSolved");
        QTRY_COMPARE(app.textOf("bannerText"), "Recorded as solved, with the fault in fine_for.");
        app.click("bannerAction");
        QTRY_VERIFY(app.textOf("solvedDetails").contains("Dear <b>weeks</b>"));
        VERIFY_CONTAINS(app.textOf("solvedDetails"), "+        later_days = days_late - FIRST_WEEK_DAYS");

        box.replace("lending/lending/opening.py", "!= SUNDAY", "== SUNDAY");
        QVERIFY(box.shell("cp '" FAULTLINE_SOURCE_DIR "/resources/examples/record.sh' .; ./record.sh"));
        QVERIFY(app.import(project));
        const qsizetype before = app.rowsOf("suspectList").indexOf("OpeningDays.is_open");
        QVERIFY(before > 0);

        app.showMemory();
        app.click("learn");
        app.click("startMemoryWork");
        QTRY_VERIFY(!app.rowsOf("entryList").isEmpty());
        app.type("entrySearch", "desk._due_date often");
        QTRY_COMPARE(app.rowsOf("entryList").size(), 1);
        QTRY_VERIFY(app.textOf("trialSummary").contains("0 worse"));
        QCOMPARE(app.rowsOf("suspectList").indexOf("OpeningDays.is_open"), before);
        app.clickRow("entryList", 0);
        app.press(Qt::Key_E);
        app.type("entryText", "Desk._due_date only passes the work on.");
        app.pick("entryStep", 4);
        app.click("saveAndApprove");
        QTRY_VERIFY(app.rowsOf("suspectList").indexOf("OpeningDays.is_open") < before);

        app.press(Qt::Key_2, Qt::ControlModifier);
        app.clickRow("suspectList", int(app.rowsOf("suspectList").indexOf("Desk._due_date")));
        app.clickLink("reasons", "Open the entry");
        QTRY_VERIFY(app.textOf("entryDetails").contains("Approved, and in force."));
        VERIFY_CONTAINS(app.textOf("entryDetails"), "It replaced: Methods: Desk._due_date often");
        app.pick("engineChoice", 8);
        QVERIFY(app.settle());
        VERIFY_CONTAINS(mock.prompts("confirmation").value(0), "Desk._due_date only passes the work on.");
    }

    void theExampleHasSolvedBugsToLearnFrom()
    {
        const Sandbox box;
        Driver app;
        app.window.session().imports.openExample("lending");
        QVERIFY(app.settle());
        app.click("stage1");
        VERIFY_CONTAINS(app.textOf("reviewText"), "resembles the solved bug “Children paid a third”");
        app.clickLink("failureDetails", "Children paid a third");
        QTRY_VERIFY(app.textOf("solvedDetails").contains("cents //= 3"));
        app.click("learn");
        app.click("startMemoryWork");
        QTRY_VERIFY(!app.rowsOf("entryList").isEmpty());
        const QStringList before = app.rowsOf("suspectList");
        app.press(Qt::Key_A, Qt::ControlModifier);
        app.press(Qt::Key_A);
        QTRY_VERIFY(app.rowsOf("suspectList") != before);
        QCOMPARE(app.rowsOf("suspectList").first(), "fine_for");
    }

    void reviewsByKeyboardWithUndoAndNoReports()
    {
        const Sandbox box;
        for (const char* id : {"a", "b", "c"})
            writeEntry(box, id, QByteArray("Advice ") + id);
        Driver app;
        openMemory(app, box.path("lending"));
        QTRY_COMPARE(app.rowsOf("entryList"), QStringList({"Advice c", "Advice b", "Advice a"}));
        app.clickRow("entryList", 0);
        app.press(Qt::Key_A);
        app.press(Qt::Key_R);
        QTRY_COMPARE(statusesIn(box), "proposed rejected approved");
        app.press(Qt::Key_Z, Qt::ControlModifier);
        app.press(Qt::Key_Z, Qt::ControlModifier);
        QTRY_COMPARE(statusesIn(box), "proposed proposed proposed");
        QTRY_VERIFY(!app.find("undoMemory")->isEnabled());
        app.click("redoMemory");
        QTRY_COMPARE(app.rowsOf("entryList").size(), 2);
        app.pick("entryShelf", 1);
        QCOMPARE(app.rowsOf("entryList"), QStringList{"Advice c"});

        app.click("editEntry");
        app.type("entryText", "Advice d");
        app.click("saveEntry");
        QTRY_VERIFY(app.textOf("entryDetails").contains("The old version stays in force"));
        VERIFY_CONTAINS(app.textOf("entryDetails"), "Advice cd");
        writeEntry(box, "c", "Theirs");
        QTRY_COMPARE(app.rowsOf("entryList").size(), 0);
        app.click("undoMemory");
        QTRY_VERIFY(app.textOf("bannerText").contains("has changed on disk"));
        VERIFY_CONTAINS(readFile(box.path("lending/.faultline/entries/c.md")), "Theirs");
    }

    void aDraftOutlivesChangesOnDiskFailuresAndTheWindow()
    {
        const Sandbox box;
        writeEntry(box, "a", "Old");
        {
            Driver app;
            openMemory(app, box.path("lending"));
            QTRY_COMPARE(app.rowsOf("entryList").size(), 1);
            app.click("editEntry");
            app.type("entryText", "Mine");
            app.type("ruleLower", "one, two");
            writeEntry(box, "a", "Theirs");
            QTRY_VERIFY(app.textOf("editorNotice").contains("Theirs"));
            QCOMPARE(app.textOf("entryText"), "Mine");
        }
        Driver app;
        openMemory(app, box.path("lending"));
        QTRY_VERIFY(app.textOf("editorNotice").contains("Theirs"));
        QCOMPARE(app.textOf("ruleLower"), "one, two");
        app.type("entryText", "<<<<<<< Mine");
        app.click("saveEntry");
        QTRY_VERIFY(app.textOf("bannerText").contains("merge conflict"));
        app.type("entryText", "Mine");
        app.click("saveEntry");
        QTRY_VERIFY(app.textOf("entryDetails").contains("It replaced: Bug review: Theirs"));
        QTRY_VERIFY(app.textOf("entryDetails").contains("does not have: one, two"));
    }

    void followsTheDiskAndNamesWhatIsBroken()
    {
        const Sandbox box;
        Driver app;
        QVERIFY(app.import(box.copyExample()));
        box.write("lending/.faultline/entries/rule.md",
                  "---\nstep: methods\nstatus: approved\nrule: {lower: fine_for}\n---\n");
        writeEntry(box, "clash", "<<<<<<< HEAD");
        QTRY_COMPARE(app.rowsOf("suspectList").first(), "Desk.take_back");
        app.click("bannerAction");
        VERIFY_CONTAINS(app.textOf("memoryProblemsText"), "entries/clash.md, line 4");
        QVERIFY(box.shell("rm -r lending/.faultline"));
        QTRY_COMPARE(app.rowsOf("suspectList").first(), "fine_for");
        QCOMPARE(app.textOf("memoryProblemsText") + app.textOf("bannerText"), "");
    }

    void triesANewEntryOnAModelAfterAnEstimate()
    {
        const Sandbox box;
        const QString project = box.copyExample();
        cli({"confirm", "--project", project, "--method", "Desk.take_back"});
        MockModel mock;
        mock.answerWith([](const QString& prompt) {
            return prompt.contains("Receipts") ? favouring("take_back", 56)(prompt) : agreeableReply(prompt);
        });
        saveProfile(mock.profile());
        Driver app;
        openMemory(app, project);
        app.click("newEntry");
        app.type("entryText", "Receipts go wrong.");
        QTRY_VERIFY(app.find("saveEntry")->isEnabled());
        app.click("saveEntry");
        QTRY_VERIFY(app.textOf("entryDetails").contains("Receipts"));
        app.click("tryWithModel");
        VERIFY_CONTAINS(app.textOf("memoryWorkStatus"), "10 requests");
        QVERIFY(mock.posts().isEmpty());
        app.click("startMemoryWork");
        QTRY_COMPARE(app.rowsOf("trialList", ItemList::DetailRole), QStringList{"2 → 1"});
    }

    void learningIsCancelledAndResumed()
    {
        const Sandbox box;
        MockModel mock;
        saveProfile(mock.profile());
        mock.queue({mock.saying(agreeableReply("Write a report")), {200, {}, {}, MockModel::Response::Stalled}});
        Driver app;
        openMemory(app, box.copyExampleWithMemory());
        startLearningOnOneBug(app);
        QTRY_COMPARE(mock.posts().size(), 2);
        app.click("cancelMemoryWork");
        app.click("startMemoryWork");
        QTRY_VERIFY_WITH_TIMEOUT(app.rowsOf("entryList").contains("Count the days by hand."), 60000);
        QCOMPARE(mock.prompts("bug-report").size(), 1);
    }

    void learnsByCopyAndPaste()
    {
        const Sandbox box;
        saveProfile({.id = "chat", .provider = "exchange", .endpoint = box.path("tray")});
        Driver app;
        openMemory(app, box.copyExampleWithMemory());
        startLearningOnOneBug(app);
        for (int turn = 0; turn < 60; ++turn) {
            QTRY_VERIFY(app.find("pasteMemoryWorkReply")->isVisible() || !app.rowsOf("entryList").isEmpty());
            if (!app.rowsOf("entryList").isEmpty())
                break;
            app.click("copyMemoryWorkPrompt");
            QApplication::clipboard()->setText(agreeableReply(QApplication::clipboard()->text()));
            app.click("pasteMemoryWorkReply");
        }
        QVERIFY(app.rowsOf("entryList").contains("Count the days by hand."));
    }

    void importsPastBugsAndSharesOne()
    {
        const Sandbox box;
        box.copyExample("sources/old-1");
        box.write(
            "past/bugs.jsonl",
            R"({"id": "old-1", "project": "old", "faults": [{"file": "lending/fines.py", "start": 14, "end": 25, "lines": [21]}]})");
        QVERIFY(box.shell("mkdir past/old new; cp -r sources/old-1/reports past/old/old-1"));
        Driver app;
        openMemory(app, box.path("new"));
        app.showMemory(1);
        app.click("importSolved");
        app.type("pastBugs", box.path("past"));
        app.type("pastSources", box.path("sources"));
        app.click("confirmPastBugs");
        QTRY_COMPARE(app.rowsOf("solvedList", ItemList::DetailRole), QStringList{"fine_for"});
        app.click("shareSolved");
        QVERIFY(app.acceptFileList().contains("lending/fines.py"));
        QTRY_VERIFY(app.textOf("solvedDetails").contains("shared in"));
        QVERIFY(QFile::exists(box.path("new/.faultline/solved/old-1.pack")));
    }
};

JOURNEY_MAIN(MemoryTest)
#include "tst_memory.moc"
