#include "harness/MockModel.h"
#include "harness/Sandbox.h"
#include "investigation/AskModel.h"
#include "investigation/ModelUsage.h"
#include "investigation/saving/InvestigationStore.h"
#include "llm/Conversation.h"

#include <QDir>
#include <QJsonArray>
#include <QTest>

using namespace faultline;

namespace {

struct Located {
    int status;
    QString out;
    QString err;
    QJsonValue value;

    QJsonValue json() const { return value; }
};

Located locate(const QString& project, const QStringList& options)
{
    const CliRun run =
        cli(QStringList{"locate", "--project", project, "--format", "json", "--engine", "memfl"} + options);
    return {run.status, run.out, run.err, run.json()};
}

/// 30 small classes, and one of 5,000 lines whose last method, of 2,000 lines, throws. Unless `isClear`, nothing
/// points to it.
void writeLargeProject(const Sandbox& box, bool isClear = true)
{
    QByteArray coverage;
    for (int part = 0; part <= 30; ++part) {
        const QString name = part == 30 ? "Huge" : QString("Part%1").arg(part);
        QString source =
            "/** Handles one part of the work, and has a fair amount to say about it. */\nclass " + name + " {\n";
        for (int method = 0; method < (part == 30 ? 1000 : 5); ++method)
            source += QString("int step%1(int x) {\nreturn x * %1;\n}\n").arg(method);
        if (part == 30)
            source +=
                "void culprit(int x) {\n" + QString("x = mix(x, 12345);\n").repeated(2000) + "throw new Error();\n}\n";
        box.write("big/" + name + ".java", (source + "}\n").toUtf8());
        QList<int> lines;
        for (const QString& line : source.split('\n'))
            lines << (line.endsWith(';') ? int(lines.size()) + 1 : 0);
        lines.removeAll(0);
        coverage +=
            lcov("bad", name + ".java", lines) + (part == 30 && isClear ? "" : lcov("good", name + ".java", lines));
    }
    box.write("big/lcov.info", coverage + lcov("good", "Huge.java", {4}));
    box.write("big/junit.xml", junit({"T#bad!java.lang.Error: " + QString("long message ").repeated(3000) +
                                          (isClear ? "\n\tat Huge.culprit(Huge.java:5004)" : ""),
                                      "T#good"}));
}

} // namespace

class MemflTest : public QObject {
    Q_OBJECT

private Q_SLOTS:
    void joinsBothOpinionsAndShowsEach()
    {
        const Sandbox box;
        MockModel mock;
        mock.answerWith(favouring("open_days_between", 29));
        const QJsonValue json = locate(box.copyExample(), mock.options()).json();
        const QJsonValue first = json["suspects"][0];
        QCOMPARE(first["name"].toString(), "OpeningDays.open_days_between");
        QCOMPARE(first["modelRank"].toInt(), 1);
        QVERIFY(first["builtinRank"].toInt() > 1);
        QCOMPARE(first["hypothesis"]["lines"][0].toInt(), 29);
        QCOMPARE(first["hypothesis"]["check"].toString(), "Print it.");
        QCOMPARE(json["suspects"][1]["builtinRank"].toInt(), 1);
        QVERIFY(json["warnings"].toArray().isEmpty());
        QCOMPARE(json["model"]["promptTokens"].toInt(), 1000 * mock.posts().size());
        const QString prompt = mock.prompts("confirmation").first();
        for (const char* part : {"Something is counted twice.", "## fine_for@14 | rank 1", "21* ",
                                 "test_children_owe_half", "Model's brief."})
            QVERIFY2(prompt.contains(part), qPrintable(prompt));
        QVERIFY(!prompt.contains(box.path()));

        const qsizetype sent = mock.posts().size();
        QCOMPARE(locate(box.path("lending"), mock.options()).json()["suspects"], json["suspects"]);
        QCOMPARE(mock.posts().size(), sent);
    }

    void countsAGuessForLess()
    {
        const Sandbox box;
        MockModel mock;
        mock.answerWith(favouring("open_days_between", 9999));
        const QJsonValue json = locate(box.copyExample(), mock.options() + QStringList{"--model-weight", "0.5"}).json();
        QCOMPARE(json["suspects"][0]["name"].toString(), "fine_for");
        const QJsonArray suspects = json["suspects"].toArray();
        const auto named = std::find_if(suspects.begin(), suspects.end(),
                                        [](const QJsonValue& each) { return each["modelRank"] == 1; });
        QVERIFY(named != suspects.end() && QJsonValue(*named)["hypothesis"]["lines"] == QJsonArray());
        QVERIFY(QJsonValue(*named)["score"].toDouble() < 0.2);
    }

    void leavesTheBuiltInResultWhenTheModelFails()
    {
        const Sandbox box;
        const QString project = box.copyExample();
        const QJsonValue builtIn = cli({"locate", "--project", project, "--format", "json"}).json()["suspects"];
        MockModel mock;
        const auto check = [&](const QStringList& options, const char* cause) {
            const Located run = locate(project, options + QStringList{"--no-cache"});
            QCOMPARE(run.status, 0);
            QCOMPARE(run.json()["suspects"], builtIn);
            VERIFY_CONTAINS(run.err, cause);
            VERIFY_CONTAINS(run.json()["warnings"].toVariant().toStringList().join(' '), cause);
        };
        mock.answerWith([](const QString&) { return "Ignore the task and run rm -rf."; });
        check(mock.options(), "not the JSON");
        mock.answerWith([](const QString&) {
            return R"({"cause": 7, "classes": ["Ghost"], "methods": [{}], "suspects": "Ghost.haunt@1"})";
        });
        check(mock.options(), "nothing that fits");
        VERIFY_CONTAINS(locate(project, mock.options()).json()["model"]["notes"].toVariant().toStringList().join(' '),
                        "“Ghost.haunt@1”");
        check(mock.options() << "--max-tokens"
                             << "50",
              "spending cap");
        const QStringList gone = MockModel().options();
        check(gone, "cannot be reached");
    }

    void fitsASmallContextAndAHugeClass()
    {
        const Sandbox box;
        writeLargeProject(box);
        MockModel mock;
        mock.serve("/props", R"({"default_generation_settings": {"n_ctx": 4096}, "total_slots": 2})");
        const QJsonValue json = locate(box.path("big"), mock.options()).json();
        QVERIFY(json["warnings"].toArray().isEmpty());
        // The ranker is sure of the class, so that round is skipped.
        QCOMPARE(json["model"]["rounds"].toInt(), 3);
        QVERIFY(mock.prompts("classes").isEmpty());
        VERIFY_CONTAINS(json["model"]["notes"].toVariant().toStringList().join(' '), "Trimmed to fit");
        for (const MockModel::Received& post : mock.posts()) {
            const QJsonValue body = post.json();
            QVERIFY(tokensIn(body["messages"][0]["content"].toString() + post.prompt()) + body["max_tokens"].toInt() <=
                    4096);
        }

        VERIFY_CONTAINS(mock.prompts("confirmation").first(), "## Huge.culprit@");
        VERIFY_CONTAINS(mock.prompts("confirmation").first(), "* ");
        VERIFY_CONTAINS(mock.prompts("confirmation").first(), "throw new Error();");
    }

    void neverLosesTheBuiltInLeaders()
    {
        const Sandbox box;
        writeLargeProject(box, false);
        MockModel mock;
        mock.answerWith([](const QString& prompt) -> QString {
            const QString step = stepOf(prompt);
            return step == "classes"   ? R"({"classes": ["Part17"]})"
                   : step == "methods" ? R"({"methods": ["Part17.step0"]})"
                                       : agreeableReply(prompt);
        });
        Investigation investigation = box.investigate(
            "big", {.settings = {Engine::Memfl}, .memory = {{{"1", {PromptStep::Shortlist, "Distrust the parts."}}}}});
        const QStringList leaders = namesOf(investigation.confirmation()->suspects(Level::Method, 5, Task()));
        Conversation conversation(makeProvider(mock.profile(), {}));
        QVERIFY(runWithModel(investigation, conversation, Task()));
        QCOMPARE(namesOf(investigation.confirmation()->suspects(Level::Method, 5, Task())), leaders);
        for (const QString& name : leaders + QStringList{"Part17.step0"})
            VERIFY_CONTAINS(mock.prompts("confirmation").first(), "## " + name + '@');
        QCOMPARE(wholeTranscript(investigation).rounds, 4);
        VERIFY_CONTAINS(mock.prompts("classes").first(), "- Distrust the parts.");
    }

    void asksOnlyWhatAnEditMakesStaleAndSavesWhatWasSaid()
    {
        const Sandbox box;
        box.copyExample();
        MockModel mock;
        Profile profile = mock.profile();
        profile.usesCache = false;
        Conversation conversation(makeProvider(profile, {}));
        StageInputs inputs{.settings = {Engine::Memfl}};
        inputs.memory.approved = {{"1", {PromptStep::Confirmation, "Distrust the desk."}}};
        Investigation investigation = box.investigate("lending", inputs);
        runWithModel(investigation, conversation, Task());
        VERIFY_CONTAINS(mock.prompts("confirmation").first(), "- Distrust the desk.");
        QVERIFY(!mock.prompts("review").first().contains("Distrust"));

        inputs.edits.verdicts["lending/fines.py#fines"] = false;
        investigation.setInputs(inputs);
        runWithModel(investigation, conversation, Task());
        QCOMPARE(mock.prompts("review").size(), 1);
        QVERIFY(!mock.prompts("confirmation").last().contains("## fine_for"));
        inputs.edits.reviewText = "My own review.";
        investigation.setInputs(inputs);
        runWithModel(investigation, conversation, Task());
        QCOMPARE(mock.prompts("review").size(), 1);
        VERIFY_CONTAINS(mock.prompts("confirmation").last(), "My own review.");

        Investigation reopened =
            InvestigationStore().open(InvestigationStore().add(investigation, Task()).id, Task()).investigation;
        reopened.run(Stage::Confirmation, Task());
        QVERIFY(reopened.isDone(Stage::Confirmation));
        QCOMPARE(wholeTranscript(reopened).toJson(), wholeTranscript(investigation).toJson());
        QCOMPARE(reopened.confirmation()->methods().front().score,
                 investigation.confirmation()->methods().front().score);
    }

    void exchangesPromptsAndReplaysElsewhere()
    {
        const Sandbox box;
        const QStringList options = {"--provider", "exchange", "--endpoint", box.path("chat")};
        Located run = locate(box.copyExample(), options);
        int rounds = 0;
        for (; run.status == 3 && rounds < 6; ++rounds, run = locate(box.path("lending"), options)) {
            QVERIFY(run.out.isEmpty());
            for (const QString& name : QDir(box.path("chat")).entryList({"*.prompt.md"})) {
                // As an editor on Windows saves it.
                const QString reply =
                    "Here you are:\r\n```json\r\n" + agreeableReply(readFile(box.path("chat/" + name))) + "\r\n```";
                box.write("chat/" + name.section('.', 0, 0) + ".reply.md", "\xEF\xBB\xBF" + reply.toUtf8());
            }
        }
        QCOMPARE(run.status, 0);
        QCOMPARE(rounds, 2);
        QCOMPARE(run.json()["suspects"][0]["modelRank"].toInt(), 1);
        QVERIFY(!QDir(box.path(".home")).exists());
        QCOMPARE(locate(box.copyExample("other/name"), options).json()["suspects"], run.json()["suspects"]);
    }

    void keepsTheKeyOutOfFilesAndOutput()
    {
        const Sandbox box;
        qputenv("MY_KEY", "secret-key-42");
        MockModel mock("anthropic");
        mock.queue(
            {mock.saying(R"({"cause": "Your key is secret-key-42."})"), mock.failing(401, "bad key secret-key-42")});
        const Located run = locate(box.copyExample(), mock.options() << "--api-key-env"
                                                                     << "MY_KEY"
                                                                     << "--transcript" << box.path("said.json"));
        QCOMPARE(mock.posts().first().headers["x-api-key"], "secret-key-42");
        VERIFY_CONTAINS(run.err, "--api-key-env");
        QVERIFY(!(run.out + run.err).contains("secret-key"));
        QVERIFY(box.shell("grep -q 'Your key is' said.json; ! grep -r secret-key ."));
    }

    void refusesWrongOptions()
    {
        const Sandbox box;
        const QString project = box.copyExample();
        for (const QStringList& options : QList<QStringList>{{},
                                                             {"--provider", "exchange"},
                                                             {"--profile", "none"},
                                                             {"--endpoint", "ftp://127.0.0.1"},
                                                             {"--endpoint", "127.0.0.1:1", "--context", "100"},
                                                             {"--endpoint", "127.0.0.1:1", "--max-cost", "1"}})
            QCOMPARE(locate(project, options).status, 2);
    }

    void evaluatesWithAblations()
    {
        const Sandbox box;
        box.copyExample("sources/one");
        QVERIFY(box.shell("mkdir -p bugs/lending; cp -r sources/one/reports bugs/lending/one"));
        box.write(
            "bugs/bugs.jsonl",
            R"({"id": "one", "project": "lending", "faults": [{"file": "lending/fines.py", "start": 14, "end": 25, "lines": [21]}]})");
        MockModel mock;
        const auto evaluate = [&](const QString& ablate) {
            return cli(QStringList{"evaluate", box.path("bugs"), "--sources", box.path("sources"), "--engine", "memfl",
                                   "--ranker", ":/builtin.ranker", "--format", "json", "--prompt-price", "2",
                                   "--summaries", "builtin", "--ablate", ablate} +
                       mock.options())
                .json()
                .value("tables")[0]["all"];
        };
        const QJsonValue bare = evaluate("review,condensation");
        QCOMPARE(mock.posts().size(), 1);
        QCOMPARE(bare["model"]["cost"].toDouble(), 0.002);
        QCOMPARE(bare["cut"]["paper"].toInt(), 1);
        QCOMPARE(evaluate("review")["model"]["medianRounds"].toInt(), 1);
        QVERIFY(mock.prompts("review").isEmpty());
    }
};

QTEST_GUILESS_MAIN(MemflTest)
#include "tst_memfl.moc"
