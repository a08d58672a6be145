#include "collect/RememberedPlans.h"
#include "collect/RunPlan.h"
#include "harness/Driver.h"
#include "harness/MockModel.h"
#include "investigation/exports/EvidenceText.h"
#include "investigation/saving/InvestigationStore.h"
#include "investigation/saving/SavedFile.h"
#include "llm/Profiles.h"
#include "llm/ReplyCache.h"
#include "memory/SolvedStore.h"
#include "memory/StaticMemory.h"
#include "support/Application.h"
#include "support/Database.h"
#include "support/Text.h"

#include <QDir>
#include <QSettings>
#include <QTest>

using namespace faultline;

namespace {

const QString fixtures = FAULTLINE_SOURCE_DIR "/tests/stored/";
const ModelRequest request = {"system", "user"};

ClassRef firstClassOf(const SourceIndex& sources)
{
    return {&sources.file("marks.py"), 0};
}

CliRun evaluate(const Sandbox& box, const QStringList& more)
{
    return cli(QStringList{"evaluate", box.path("bugs"), "--sources", box.path("sources"), "--ranker",
                           box.path("my.ranker"), "--features", "--clues", box.path("clues")} +
               more);
}

void showEntries(Driver& app, const QString& project)
{
    app.window.session().memory.open(project);
    QTRY_VERIFY(!app.window.session().memory.entries().isEmpty());
    app.showMemory();
}

} // namespace

/// Each folder of tests/stored holds every format as a release wrote it, and never changes.
class StoredTest : public QObject {
    Q_OBJECT

private Q_SLOTS:
    void recordsANewFixture()
    {
        const QString name = qEnvironmentVariable("FAULTLINE_RECORD");
        if (name.isEmpty())
            QSKIP("Set FAULTLINE_RECORD to a new name once a stored format has changed");
        QVERIFY(!QFileInfo::exists(fixtures + name));
        const Sandbox box;
        box.copyMarks();
        QVERIFY(box.shell("mv marks project; mkdir -p bugs/p sources; cp -r project/reports bugs/p/a; mkdir sources/a; "
                          "cp project/marks.py sources/a; cp " FAULTLINE_SOURCE_DIR
                          "/resources/builtin.ranker my.ranker"));
        const QString project = box.path("project");
        qputenv("USER", "test");
        qputenv("GIT_CONFIG_GLOBAL", "/dev/null");
        const QString id = cli({"memory", "add", "--project", project, "--step", "methods", "--text", "Look at sums",
                                "--raise", "average"})
                               .out.trimmed();
        QCOMPARE(cli({"memory", "approve", id, "--project", project}).status, 0);
        QCOMPARE(cli({"confirm", "--project", project, "--method", "average", "--share"}).status, 0);
        const MockModel mock;
        QCOMPARE(cli(QStringList{"locate", "--project", project, "--engine", "memfl", "--save", box.path("a.faultline"),
                                 "--task", "Find it", "--answer", "Division"} +
                     mock.options())
                     .status,
                 0);

        const OpenedInvestigation saved = openSavedFile(box.path("a.faultline"), Task());
        Investigation investigation =
            box.investigate("project", {.settings = {Engine::Memfl}, .edits = {.reviewText = "Mine"}});
        restoreRecords(encodeRecords(saved.investigation), investigation);
        InvestigationStore().add(investigation, Task(), {Level::Line, {"marks.py", 9}, {"A note"}});
        StaticMemory memory(investigation.bug().sources());
        memory.keepModels(firstClassOf(memory.sources()),
                          {.brief = "By a model",
                           .detail = "More",
                           .sourceHash = memory.summaryOf(firstClassOf(memory.sources())).sourceHash});
        memory.saveEdited({}, {"Edited"});
        cacheReply("model", request, {"Cached"});
        saveProfile({.id = "mine", .model = "small", .maxCost = 0.25});
        rememberPlan({.projectFolder = project, .runner = "pytest", .command = "pytest -x"});
        rememberPath(project, "/app", "tests");
        box.write("bugs/bugs.jsonl",
                  R"({"id": "a", "project": "p", "faults": [{"file": "marks.py", "start": 4, "end": 9, "lines": [9]}]})"
                  "\n");
        QCOMPARE(evaluate(box, {"--save", box.path("run.json")}).status, 0);
        {
            Driver app;
            showEntries(app, project);
            app.click("editEntry");
            app.type("entryText", "Unsaved");
        }
        QSettings().sync();
        QVERIFY(box.shell("mv .home home; rm -r home/XDG_DATA_HOME/faultline/received project/reports; cp -r . " +
                          fixtures + name));
    }

    void opensWhatAReleaseStored_data()
    {
        QTest::addColumn<QString>("name");
        for (const QString& name : QDir(fixtures).entryList(QDir::Dirs | QDir::NoDotAndDotDot))
            QTest::newRow(qPrintable(name)) << name;
    }

    void opensWhatAReleaseStored()
    {
        QFETCH(QString, name);
        const Sandbox box;
        const QString project = box.path("project");
        QVERIFY(box.shell("cp -r " + fixtures + name + "/. .; mv home .home"));
        // The project lay elsewhere then. No migration runs here.
        for (const QString table : {"investigations", "solved"}) {
            const QString path = dataFolder() + '/' + table + ".sqlite";
            const int version = Database::readOnly(path).valueOf("PRAGMA user_version").toInt();
            Database(path, QList<QStringList>(version)).run("UPDATE " + table + " SET project = ?", {project});
        }
        QVERIFY(box.shell(
            QString(
                "sed -Ei 's/project-[0-9a-f]{16}/%1/; s/^[0-9a-f]{16}=/%2=/' .home/XDG_CONFIG_HOME/faultline/*.conf")
                .arg(idOfProject(project), fingerprintOf(project.toUtf8()))));

        OpenedInvestigation reopened = InvestigationStore().open(InvestigationStore().entries().value(0).id, Task());
        QCOMPARE(reopened.view.notes.text, "A note");
        QCOMPARE(reopened.view.location.line, 9);
        QVERIFY(reopened.investigation.edits().reviewText == "Mine");
        OpenedInvestigation saved = openSavedFile(box.path("a.faultline"), Task());
        QCOMPARE(saved.view.notes.exercise.answer, "Division");
        for (Investigation* each : {&reopened.investigation, &saved.investigation}) {
            QCOMPARE(each->memory().approved.value(0).advice.text, "Look at sums");
            QVERIFY(!each->opinion(Stage::Confirmation)->hypotheses.isEmpty());
            each->run(Stage::Confirmation, Task());

            QCOMPARE(evidenceAsJson(each->bug().evidence())["coverage"],
                     evidenceAsJson(box.import({"bugs/p/a"}))["coverage"]);
            QCOMPARE(each->confirmation()->suspects(Level::Method, 1, Task()).front().name(), "average");
        }

        QStringList problems;
        const SolvedStore solved(project);
        for (const bool isShared : {true, false}) {
            const SolvedRecord record = solved.list(problems).value(0);
            QCOMPARE(record.isShared, isShared);
            QCOMPARE(record.culprits(), QStringList{"average"});
            QCOMPARE(solved.open(record, Task())->symptoms().size(), saved.investigation.bug().symptoms().size());
            QDir(project + "/.faultline/solved").removeRecursively();
        }
        const StaticMemory memory(reopened.investigation.bug().sources());
        QCOMPARE(memory.summaryOf({}).brief, "Edited");
        QCOMPARE(memory.summaryOf(firstClassOf(memory.sources())).brief, "By a model");
        QCOMPARE(cachedReply("model", request).value_or(ModelReply()).text, "Cached");
        QCOMPARE(savedProfiles().value(0).maxCost, 0.25);
        QCOMPARE(rememberedPlan(project).value_or(RunPlan()).command, "pytest -x");
        QCOMPARE(rememberedPaths(project).value("/app"), "tests");
        QCOMPARE(evaluate(box, {"--save", box.path("now.json")}).status, 0);
        QCOMPARE(QDir(box.path("clues")).entryList(QDir::Files).size(), 1);
        QCOMPARE(cli({"evaluate", "--compare", box.path("run.json"), box.path("now.json")}).status, 0);

        Driver app;
        showEntries(app, project);
        QTRY_COMPARE(app.textOf("entryText"), "Unsaved");
    }
};

JOURNEY_MAIN(StoredTest)
#include "tst_stored.moc"
