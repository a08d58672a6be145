#include "harness/Sandbox.h"
#include "investigation/exports/EvidenceText.h"
#include "investigation/saving/InvestigationStore.h"
#include "support/Database.h"

#include <QDir>
#include <QTest>

using namespace faultline;

class StoreTest : public QObject {
    Q_OBJECT

private Q_SLOTS:
    void reopensWholeEvenWithoutTheProject()
    {
        const Sandbox box;
        box.copyExample();
        const StageInputs inputs{
            .settings = {.formula = findFormula("gp13")},
            .edits = {.reviewText = "It's '); -- daily_rate", .verdicts = {{"lending/desk.py#Desk", false}}}};
        const Investigation original = box.investigate("lending", inputs);
        const QJsonObject expected = everythingOf(original);
        const StoredAs stored = InvestigationStore().add(original, Task());
        const qint64 id = stored.id;
        InvestigationStore().update(stored, {importBug(box.path("lending"), {}, Task()), inputs},
                                    {Level::Line, {"lending/fines.py", 21}});
        QVERIFY(InvestigationStore().open(id, Task()).changedFiles.isEmpty());

        box.write("lending/lending/fines.py", "# moved\n");
        QCOMPARE(InvestigationStore().open(id, Task()).changedFiles, QStringList{"lending/fines.py"});
        QVERIFY(QDir(box.path("lending")).removeRecursively());
        OpenedInvestigation reopened = InvestigationStore().open(id, Task());
        reopened.investigation.run(Stage::Confirmation, Task());
        QVERIFY(reopened.investigation.inputs() == inputs);
        QCOMPARE(everythingOf(reopened.investigation), expected);
        QCOMPARE(evidenceAsJson(reopened.investigation.bug().evidence()), evidenceAsJson(original.bug().evidence()));
        QCOMPARE(reopened.view.level, Level::Line);
        QCOMPARE(reopened.view.location.line, 21);
    }

    void replacesOnlyAnUneditedTwin()
    {
        const Sandbox box;
        box.copyExample();
        const InvestigationStore store;
        store.add(box.investigate("lending"), Task());
        const StoredAs second = store.add(box.investigate("lending"), Task());
        QCOMPARE(store.entries().size(), 1);
        store.update(second, box.investigate("lending", {.edits = {.reviewText = "mine"}}), {});
        const qint64 third = store.add(box.investigate("lending"), Task()).id;
        QCOMPARE(store.entries().size(), 2);
        store.remove(third);
        QVERIFY(store.open(second.id, Task()).changedFiles.isEmpty());
        VERIFY_CONTAINS(errorOf([&] { store.open(third, Task()); }), "no longer there");
    }

    void keepsWorkOnWhatAnotherWindowReplaced()
    {
        const Sandbox box;
        box.copyExample();
        const InvestigationStore store;
        const Investigation investigation = box.investigate("lending");
        const StoredAs first = store.add(investigation, Task());
        store.add(investigation, Task());
        QCOMPARE(store.update(first, investigation, {}).id, first.id);
        QCOMPARE(store.entries().size(), 1);
        const qint64 again = store.update(first, investigation, {.notes = {"mine"}}).id;
        QCOMPARE(store.open(again, Task()).view.notes.text, "mine");
    }

    void setsADamagedStoreAside()
    {
        const Sandbox box;
        box.copyExample();
        const InvestigationStore store(box.path("data/store.sqlite"));
        int setAside = 0;
        for (const int kept : {0, 200, 4096}) {
            store.add(box.investigate("lending"), Task());
            const QByteArray damaged = readFile(box.path("data/store.sqlite")).left(kept).leftJustified(40960, 'x');
            box.write("data/store.sqlite", damaged);
            VERIFY_CONTAINS(errorOf([&] { store.entries(); }), "set aside as store.sqlite.damaged-");
            const QFileInfoList aside = QDir(box.path("data")).entryInfoList({"*.damaged-*"});
            QCOMPARE(aside.size(), ++setAside);
            QCOMPARE(readFile(aside.last().filePath()), damaged);
            QVERIFY(store.entries().isEmpty());
        }
    }

    void leavesANewerStoreUntouched()
    {
        const Sandbox box;
        const QString path = box.path("store.sqlite");
        Database(path, QList<QStringList>()).run("PRAGMA user_version = 99");
        const QByteArray before = readFile(path);
        VERIFY_CONTAINS(errorOf([&] { InvestigationStore(path).entries(); }),
                        "store.sqlite: it was written by a newer");
        QCOMPARE(readFile(path), before);
    }

    void reportsDamagedEvidence()
    {
        const Sandbox box;
        box.copyExample();
        const QString path = box.path("store.sqlite");
        const qint64 id = InvestigationStore(path).add(box.investigate("lending"), Task()).id;
        Database(path, QList<QStringList>(2)).run("DELETE FROM evidence_parts WHERE position = 1");
        VERIFY_CONTAINS(errorOf([&] { InvestigationStore(path).open(id, Task()); }), "damaged");
    }
};

QTEST_GUILESS_MAIN(StoreTest)
#include "tst_store.moc"
