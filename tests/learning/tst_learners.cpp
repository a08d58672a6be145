#include "evaluation/Evaluation.h"
#include "harness/MockModel.h"
#include "harness/Sandbox.h"
#include "learning/Learning.h"
#include "memory/Entries.h"

#include <QDir>
#include <QTest>

using namespace faultline;

namespace {

CliRun learn(const QString& project, const QStringList& options = {})
{
    return cli(QStringList{"learn", "--project", project, "--format", "json"} + options);
}

} // namespace

class LearnersTest : public QObject {
    Q_OBJECT

private Q_SLOTS:
    void aReplayRanksAsTheStagesDo()
    {
        const Sandbox box;
        const QList<ApprovedEntry> approved = {
            {"a", {PromptStep::Methods, {}, {.test = "due", .lower = {"Desk"}, .keepMethods = 2}}},
            {"b", {PromptStep::Shortlist, {}, {.raise = {"lending/members.py"}, .factor = 3, .keepClasses = 2}}}};
        QStringList problems;
        int moved = 0;
        for (const SolvedBug& solved : solvedBugsOf(box.copyExampleWithMemory(), problems)) {
            const Replay replay(solved, nullptr, Task());
            for (const QList<ApprovedEntry>& given : {QList<ApprovedEntry>(), approved}) {
                Investigation investigation(solved.open(Task()), {.memory = {given}});
                investigation.run(Stage::Confirmation, Task());
                QCOMPARE(replay.rankWith(given),
                         worstCaseRank(investigation.confirmation()->suspects(Level::Method, 0, Task()), solved));
            }
            moved += replay.rankWith({}) != replay.rankWith(approved);
        }
        QVERIFY(moved > 2);
    }

    void proposesOnlyWhatHelpsOtherBugsAndNeverTwice()
    {
        const Sandbox box;
        const QString project = box.copyExampleWithMemory();
        const QStringList ids = learn(project).column("entries", "id");
        QVERIFY(!ids.isEmpty());
        QVERIFY(approvedAmong(Entries::read(project).list).isEmpty());
        for (const QString& id : ids) {
            const QString tried = cli({"memory", "try", id, "--project", project}).out;
            QVERIFY2(tried.contains(" 0 worse") && !tried.contains(" 0 better"), qPrintable(tried));
            QVERIFY(!tried.contains(Entries::read(project).named(id).origin.bugs.first()));
        }
        cli(QStringList{"memory", "reject", "--project", project} + ids);
        for (const QString& text : learn(project).column("entries", "text"))
            QVERIFY(!cli({"memory", "list", "--status", "rejected", "--project", project}).out.contains(text));
    }

    void proposesNothingThatLuckCouldExplain()
    {
        const Sandbox box;
        const QString project = box.copyExampleWithMemory();
        // Lowering it helps two bugs and harms none, but the ranker did not suspect it often enough to tell.
        const QString id =
            cli({"memory", "add", "--project", project, "--step", "methods", "--lower", "Desk.lend", "--factor", "10"})
                .out.trimmed();
        const QString tried = cli({"memory", "try", id, "--project", project}).out;
        QVERIFY2(tried.contains(" 0 worse") && !tried.contains(" 0 better"), qPrintable(tried));
        QVERIFY(box.shell("rm -r lending/.faultline/entries"));
        const QStringList texts = learn(project).column("entries", "text");
        QCOMPARE(texts.size(), 1);
        VERIFY_CONTAINS(texts.first(), "Desk._due_date");
    }

    void learnsNothingFromOneBug()
    {
        const Sandbox box;
        const QString project = box.copyExample();
        QCOMPARE(learn(project).status, 1);
        cli({"confirm", "--project", project, "--method", "Desk.take_back"});
        VERIFY_CONTAINS(learn(project).err, "Nothing new");
    }

    void aModelRefinesEachStepUntilNothingChanges_data()
    {
        QTest::addColumn<QString>("provider");
        for (const char* provider : {"openai", "anthropic", "ollama"})
            QTest::newRow(provider) << provider;
    }

    void aModelRefinesEachStepUntilNothingChanges()
    {
        QFETCH(QString, provider);
        const Sandbox box;
        const QString project = box.copyExampleWithMemory();
        MockModel mock(provider);
        const QStringList options = mock.options() << "--batch"
                                                   << "2"
                                                   << "--summaries"
                                                   << "builtin";
        QVERIFY(learn(project, options + QStringList{"--estimate"}).status == 0 && mock.posts().isEmpty());
        const CliRun run = learn(project, options);
        VERIFY_CONTAINS(run.err, "2 rounds");
        QCOMPARE(mock.prompts("bug-report").size(), 2);
        VERIFY_CONTAINS(mock.prompts("bug-report").first(), "+++ b/lending/");
        QVERIFY(!mock.prompts("confirmation").join(' ').contains("+++"));
        VERIFY_CONTAINS(mock.prompts("confirmation").last(), "Count the days by hand.");
        VERIFY_CONTAINS(mock.prompts("refine").join(' ').toLower(), "recall");
        VERIFY_CONTAINS(mock.prompts("refine").join(' '), "A slip in counting.");
        QVERIFY(run.column("entries", "step").contains("review") &&
                run.column("entries", "step").contains("shortlist"));
        QCOMPARE(run.column("entries", "status").count("proposed"), run.column("entries", "id").size());
    }

    void resumesAndProposesAChangeToWhatItLearnedBefore()
    {
        const Sandbox box;
        const QString project = box.copyExampleWithMemory();
        MockModel mock;
        const QStringList options = mock.options() << "--batch"
                                                   << "1"
                                                   << "--rounds"
                                                   << "1"
                                                   << "--summaries"
                                                   << "builtin";
        mock.queue({mock.saying(agreeableReply("Write a report")), mock.failing(401, "no")});
        QCOMPARE(learn(project, options).status, 1);
        QVERIFY(Entries::read(project).list.isEmpty());
        const QStringList ids = learn(project, options).column("entries", "id");
        QCOMPARE(mock.prompts("bug-report").size(), 1);

        cli(QStringList{"memory", "approve", "--project", project} + ids);
        mock.answerWith([](const QString& prompt) { return agreeableReply(prompt).replace("by hand", "twice"); });
        QCOMPARE(learn(project, options).column("entries", "id"), ids);
        const Entry entry = Entries::read(project).named(ids.first());
        QCOMPARE(entry.advice.text + entry.latest().text, "Count the days by hand.Count the days twice.");
    }

    void learnsByCopyAndPaste()
    {
        const Sandbox box;
        const QString project = box.copyExampleWithMemory();
        const QStringList options = {"--provider", "exchange", "--endpoint", box.path("tray"), "--batch",
                                     "1",          "--rounds", "1",          "--summaries",    "builtin"};
        CliRun run = learn(project, options);
        QCOMPARE(run.status, 3);
        for (int turn = 0; turn < 12 && run.status == 3; ++turn) {
            for (const QString& name : QDir(box.path("tray")).entryList({"*.prompt.md"}))
                box.write("tray/" + name.section('.', 0, 0) + ".reply.md",
                          agreeableReply(readFile(box.path("tray/" + name))).toUtf8());
            run = learn(project, options);
        }
        QCOMPARE(run.column("entries", "text").value(0), "Count the days by hand.");
    }
};

QTEST_GUILESS_MAIN(LearnersTest)
#include "tst_learners.moc"
