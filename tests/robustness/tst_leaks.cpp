#include "harness/Machines.h"
#include "harness/MockModel.h"
#include "investigation/saving/SavedFile.h"

using namespace faultline;

namespace {

/// A project whose failure runs through an ignored file, and quotes it. Every secret starts with "made-up".
void writeProjectWithSecrets(const Sandbox& box, bool hasCoverage)
{
    writeProject(box, "=== .gitignore\n"
                      "local_*\n"
                      ".env\n"
                      "README.md\n"
                      "=== .env\nTOKEN=made-up-token\n"
                      "=== README.md\n"
                      "These are my own notes on the made-up-readme, which nobody else is to see.\n"
                      "=== local_settings.py\n"
                      "PASSWORD = \"made-up-password\"\n"
                      "def dsn():\n"
                      "    raise KeyError(\"made-up-literal\") # made-up-comment\n"
                      "=== local_unused.py\n"
                      "def token():\n"
                      "    return \"made-up-unused\"\n"
                      "=== app.py\n"
                      "import local_settings\n"
                      "def connect():\n"
                      "    return \"public-code\" + local_settings.dsn()\n"
                      "=== test_app.py\n"
                      "import app\n"
                      "def test_connect():\n"
                      "    app.connect()\n");
    box.write("p/junit.xml",
              junit({"test_app#test_connect!Traceback (most recent call last):\n"
                     "  File \"test_app.py\", line 3, in test_connect\n"
                     "  File \"app.py\", line 3, in connect\n"
                     "  File \"local_settings.py\", line 3, in dsn\n"
                     "    raise KeyError(\"made-up-literal\") # made-up-comment\n"
                     "KeyError: 'made-up-literal' for made-up-password, made-up-pa...rd and made-up-token"}));
    if (hasCoverage)
        box.write("p/lcov.info", lcov("test_connect", "app.py", {3}) + lcov("test_connect", "local_settings.py", {3}));
}

QByteArray allSentTo(const MockModel& mock)
{
    QByteArray sent;
    for (const MockModel::Received& post : mock.posts())
        sent += post.body;
    return sent;
}

void addEvidence()
{
    QTest::addColumn<bool>("hasCoverage");
    QTest::addColumn<bool>("isCheckout");
    QTest::newRow("coverage") << true << true;
    QTest::newRow("results alone") << false << true;
    QTest::newRow("no checkout") << true << false;
}

} // namespace

#define VERIFY_ONLY_PUBLIC(bytes)                                                                                      \
    do {                                                                                                               \
        const QByteArray all = unpacked(bytes);                                                                        \
        QVERIFY(all.contains("public-code"));                                                                          \
        QVERIFY2(!all.contains("made-up"), all.mid(all.indexOf("made-up"), 60));                                       \
    } while (false)

class LeaksTest : public QObject {
    Q_OBJECT

private Q_SLOTS:
    void noFileOrExportHoldsIgnoredText_data() { addEvidence(); }

    void noFileOrExportHoldsIgnoredText()
    {
        QFETCH(bool, hasCoverage);
        QFETCH(bool, isCheckout);
        const Sandbox box;
        writeProjectWithSecrets(box, hasCoverage);
        QVERIFY(!isCheckout || box.commit("p"));
        box.write("p/.faultline/entries/local_a.md", "---\nstep: review\nstatus: approved\n---\nmade-up-advice");
        const CliRun saving = runCliProcess(box, {"locate", "--save", "../a.faultline"});
        VERIFY_ONLY_PUBLIC(readFile(box.path("a.faultline")));
        // On the user's own screen, nothing is hidden.
        VERIFY_CONTAINS(saving.out, "made-up-literal");
        const CliRun reading = runCliProcess(box, {"locate", "../a.faultline"});
        VERIFY_CONTAINS(reading.out, "connect");
        VERIFY_CONTAINS(reading.err, "The ranking may differ");

        box.write("fix.diff", "--- a/local_settings.py\n+++ b/local_settings.py\n@@ -1 +1 @@\n"
                              "-PASSWORD = \"made-up-password\"\n+PASSWORD = \"made-up-new\"\n");
        const QString id =
            runCliProcess(box, {"confirm", "--method", "connect", "--patch", "../fix.diff", "--share"}).out.trimmed();
        VERIFY_ONLY_PUBLIC(readFile(box.path("p/.faultline/solved/" + id + ".pack")) +
                           readFile(box.path("p/.faultline/solved/" + id + ".md")));
        QString exports;
        for (const char* format : {"markdown", "html", "json", "sarif", "csv"})
            exports += runCliProcess(box, {"locate", "--level", "line", "--format", format}).out;
        VERIFY_ONLY_PUBLIC(exports.toUtf8());
    }

    void noPromptHoldsIgnoredText_data() { addEvidence(); }

    void noPromptHoldsIgnoredText()
    {
        QFETCH(bool, hasCoverage);
        QFETCH(bool, isCheckout);
        const Sandbox box;
        writeProjectWithSecrets(box, hasCoverage);
        QVERIFY(!isCheckout || box.commit("p"));
        QCOMPARE(runCliProcess(box, {"confirm", "--method", "connect", "--method", "dsn"}).status, 0);
        const QList<QStringList> commands = {{"summarize"},
                                             {"locate", "--engine", "memfl"},
                                             {"locate", "--engine", "hierarchical"},
                                             {"locate", "--engine", "agent", "--views", "--comparisons", "4"},
                                             {"learn"}};
        const MockModel mock;
        for (const QStringList& command : commands) {
            const qsizetype before = mock.posts().size();
            const CliRun run = runCliProcess(box, command + mock.options() + QStringList{"--no-cache"});
            QVERIFY2(mock.posts().size() > before, qPrintable(run.err));
        }
        VERIFY_ONLY_PUBLIC(allSentTo(mock));
    }

    void sharingLeavesOutWhatHasBecomeIgnored()
    {
        const Sandbox box;
        writeProjectWithSecrets(box, true);
        QVERIFY(box.shell("mv p/.gitignore ."));
        const QString id = runCliProcess(box, {"confirm", "--method", "connect"}).out.trimmed();
        QVERIFY(box.shell("mv .gitignore p"));
        QCOMPARE(runCliProcess(box, {"memory", "share", id}).status, 0);
        VERIFY_ONLY_PUBLIC(readFile(box.path("p/.faultline/solved/" + id + ".pack")) +
                           readFile(box.path("p/.faultline/solved/" + id + ".md")));
    }

    void eachSaveGoesByTheRulesOfItsOwnTime()
    {
        const Sandbox box;
        writeProjectWithSecrets(box, true);
        QVERIFY(box.shell("mv p/.gitignore .; git init -q p"));
        const SavePlan plan = planSave(box.investigate("p"), {}, Task());
        QVERIFY(plan.files.included.contains("local_settings.py"));
        const QString path = box.path("a.faultline");
        saveInvestigation(path, plan, Task());
        QVERIFY(unpacked(readFile(path)).contains("made-up-comment"));
        QVERIFY(box.shell("mv .gitignore p"));
        saveInvestigation(path, plan, Task());
        VERIFY_ONLY_PUBLIC(readFile(path));
    }

    void savingAndSharingAskGitAboutEachFileOnce()
    {
        const Sandbox box;
        writeProjectWithSecrets(box, true);
        QVERIFY(box.commit("p"));
        // This git notes the paths that it is asked about.
        box.write("bin/git", "#!/bin/sh\nPATH=${PATH#*:}\n"
                             "case $* in *check-ignore*) tee -a ../asked | git \"$@\";; *) git \"$@\";; esac\n");
        QVERIFY(box.shell("chmod +x bin/git"));
        const auto timesAsked = [&](const QStringList& arguments) {
            box.write("asked", "");
            runCliProcess(box, arguments, Machine::Usual,
                          {"env", "PATH=" + box.path("bin") + ':' + qEnvironmentVariable("PATH")});
            return readFile(box.path("asked")).count("local_settings.py");
        };
        QCOMPARE(timesAsked({"locate", "--save", "../a.faultline"}), timesAsked({"locate"}) + 1);
        QCOMPARE(timesAsked({"confirm", "--method", "connect", "--share"}), 1);
    }

    void goesByWhatGitIgnoresInTheProject()
    {
        const Sandbox box;
        writeProjectWithSecrets(box, true);
        const auto saved = [&] {
            runCliProcess(box, {"locate", "--save", "../a.faultline"});
            return readFile(box.path("a.faultline"));
        };
        // A checkout above it that ignores everything has no say.
        QVERIFY(box.shell("git init -q; echo '*' > .gitignore"));
        VERIFY_ONLY_PUBLIC(saved());
        // A file that is committed is not ignored, whatever the rules say.
        QVERIFY(box.shell("cd p; git init -q; git add -f local_settings.py"));
        QVERIFY(unpacked(saved()).contains("made-up-comment"));
    }

    void theCommandLineUsesOnlyAModelThatItWasGiven()
    {
        const Sandbox box;
        const MockModel mock;
        box.copyExample("p");
        box.write(".home/XDG_CONFIG_HOME/faultline/faultline.conf",
                  "[models]\nchosen=a\n[profiles]\na\\version=1\na\\name=Mock\na\\model=m\na\\endpoint=" +
                      mock.url().toUtf8());
        VERIFY_CONTAINS(runCliProcess(box, {"summarize"}).out, "[built-in]");
        QCOMPARE(runCliProcess(box, {"locate", "--engine", "memfl"}).status, 2);
        QCOMPARE(runCliProcess(box, {"summarize", "--model", "m"}).status, 2);
        QCOMPARE(mock.posts().size(), 0);
        QCOMPARE(runCliProcess(box, {"summarize", "--profile", "Mock"}).status, 0);
        QVERIFY(!mock.posts().isEmpty());
    }

    void aKeyGoesOnlyWhereItBelongs()
    {
        const Sandbox box;
        const MockModel mock;
        box.copyMarks();
        QVERIFY(box.shell("mv marks p"));
        const QStringList keys = {"env", "OPENAI_API_KEY=sk-for-openai", "MINE=key-of-mine"};
        const QStringList words = QStringList{"summarize", "--redo"} + mock.options();
        runCliProcess(box, words, Machine::Usual, keys);
        QCOMPARE(mock.posts().last().headers.value("authorization"), "");
        runCliProcess(box, words + QStringList{"--api-key-env", "MINE"}, Machine::Usual, keys);
        QCOMPARE(mock.posts().last().headers.value("authorization"), "Bearer key-of-mine");
        QCOMPARE(runCliProcess(box, words + QStringList{"--api-key-env", "UNSET"}).status, 2);
    }

    void ollamasCloudIsNotTakenForThisMachine()
    {
        const Sandbox box;
        MockModel mock("ollama");
        box.copyExample("p");
        mock.serve("/api/tags",
                   "{\"models\": [{\"name\": \"mine:latest\", \"remote_host\": \"https://ollama.com:443\"}]}");
        const QStringList words = {"summarize", "--provider", "ollama", "--endpoint", mock.url()};
        for (const QStringList& model : {QStringList(), QStringList{"--model", "mine"}})
            VERIFY_CONTAINS(runCliProcess(box, words + model).err, "Ollama passes its prompts on");
        QCOMPARE(mock.posts().size(), 0);
        VERIFY_CONTAINS(runCliProcess(box, words + QStringList{"--model", "big:120b-cloud"}).err,
                        "go to https://ollama.com");
    }

    void anExerciseHasNoTraceOfTheTeachersEdits()
    {
        const Sandbox box;
        box.copyExample("p");
        const auto exercise = [&](const QStringList& more) {
            runCliProcess(box, QStringList{"locate", "--save", "../a.faultline", "--task", "Why?"} + more);
            return readFile(box.path("a.faultline"));
        };
        const QByteArray natural = exercise({});
        box.replace("p/lending/fines.py", "days_late - GRACE_DAYS", "days_late - FIRST_WEEK_DAYS");
        QVERIFY(box.commit("p"));
        box.replace("p/lending/fines.py", "days_late - FIRST_WEEK_DAYS", "days_late - GRACE_DAYS");
        VERIFY_CONTAINS(runCliProcess(box, {"locate"}).out, "not committed");
        QVERIFY(exercise({}) == natural);
        const MockModel mock;
        QVERIFY(exercise(mock.options() + QStringList{"--engine", "memfl", "--since", "HEAD", "--features"}) ==
                natural);
    }
};

QTEST_GUILESS_MAIN(LeaksTest)
#include "tst_leaks.moc"
