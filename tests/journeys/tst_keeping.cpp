#include "harness/Driver.h"
#include "harness/MockModel.h"
#include "llm/Profiles.h"

#include <QTest>

using namespace faultline;

namespace {

/// After the built-in engine and the seven formulas.
constexpr int firstModel = 8;

bool reopen(Driver& app)
{
    if (!QTest::qWaitFor([&] { return app.rowsOf("recentList").size() == 1; }))
        return false;
    app.clickRow("recentList", 0);
    return app.settle();
}

bool hasOpinion(Driver& app)
{
    return app.window.session().document.investigation()->opinion(Stage::Confirmation);
}

} // namespace

/// What the user and a model have worked out is still there afterwards.
class KeepingTest : public QObject {
    Q_OBJECT

private Q_SLOTS:
    void eachGroupKeepsItsAnswersAndFindings()
    {
        const Sandbox box;
        const MockModel mock;
        saveProfile(mock.profile());
        const auto choose = [](Driver& app, int group) {
            app.pick("groupChoice", group);
            return app.settle();
        };
        {
            Driver app;
            QVERIFY(app.import(box.copyMarks()));
            app.pick("engineChoice", firstModel);
            QVERIFY(app.settle());
            app.window.session().pinpoint.start({.features = true}, std::nullopt);
            QVERIFY(app.settle());
            QVERIFY(choose(app, 2) && !hasOpinion(app));
            app.click("runAllStages");
            QVERIFY(app.settle() && hasOpinion(app));
            QVERIFY(choose(app, 0) && hasOpinion(app));
            QVERIFY(choose(app, 1));
        }
        const qsizetype sent = mock.posts().size();
        Driver app;
        QVERIFY(reopen(app) && !hasOpinion(app));
        QVERIFY(choose(app, 2) && hasOpinion(app));
        QVERIFY(!app.window.session().document.investigation()->clues());
        QVERIFY(choose(app, 0) && hasOpinion(app));
        QVERIFY(app.window.session().document.investigation()->clues());
        QCOMPARE(mock.posts().size(), sent);
    }

    void twoWindowsKeepEachOthersWork()
    {
        const Sandbox box;
        {
            Driver first;
            QVERIFY(first.import(box.copyExample()));
            QTRY_COMPARE(InvestigationStore().entries().size(), 1);
            Driver onlyLooking;
            Driver alsoWriting;
            QVERIFY(reopen(onlyLooking) && reopen(alsoWriting));
            const auto write = [](Driver& app, const QString& text, int line) {
                app.window.session().document.setNotes({text, {{{"lending/fines.py", line}, text}}});
                const auto isStored = [&] {
                    const InvestigationStore store;
                    return store.open(store.entries().first().id, Task()).view.notes.text.endsWith(text);
                };
                return QTest::qWaitFor(isStored, 20000);
            };
            QVERIFY(write(first, "One", 21));
            QVERIFY(write(alsoWriting, "Tw", 22) && write(alsoWriting, "Two", 22));
            onlyLooking.window.session().triage.dismiss(Level::Method);
            QVERIFY(onlyLooking.settle());
            first.window.session().document.selection().goTo({"lending/fines.py", 3});
        }
        Driver app;
        QVERIFY(reopen(app));
        QCOMPARE(app.window.session().document.notes().text, "One\nTwo");
        QCOMPARE(app.window.session().document.notes().atLines.values(), QStringList({"One", "Two"}));
        QCOMPARE(app.rowsOf("suspectList", ItemList::TagRole).count("ruled out"), 1);
    }

    void steppingKeepsTheAnswersThatCameInAFile()
    {
        const Sandbox box;
        MockModel mock;
        mock.answerWith(favouring("open_days_between", 29));
        cli(QStringList{"locate", "--project", box.copyExample(), "--engine", "memfl", "--save",
                        box.path("a.faultline")} +
            mock.options());
        Driver app;
        app.drop({box.path("a.faultline")});
        QVERIFY(app.settle());
        for (const Qt::Key key : {Qt::Key_F10, Qt::Key_F5}) {
            app.click("stage1");
            app.press(key);
            QVERIFY(app.settle());
            QCOMPARE(app.rowsOf("suspectList").first(), "OpeningDays.open_days_between");
        }
    }

    void aRefusalHoldsOnTheCommandLineToo()
    {
        const Sandbox box;
        const MockModel mock("ollama");
        Profile cloud = mock.profile();
        cloud.name = "Cloud";
        cloud.model = "big:120b-cloud";
        saveProfile(cloud);
        Driver app;
        QVERIFY(app.import(box.copyExample()));
        app.pick("engineChoice", firstModel);
        QVERIFY(app.settle());
        QCOMPARE(mock.posts().size(), 0);
        VERIFY_CONTAINS(app.textOf("consentWhere"), "https://ollama.com");
        app.click("refuseConsent");
        const QStringList words = {"summarize", "--profile", "Cloud", "--project"};
        VERIFY_CONTAINS(cli(words + QStringList{box.path("lending")}).err, "You chose not to send");
        QCOMPARE(mock.posts().size(), 0);
        QCOMPARE(cli(words + QStringList{box.copyMarks()}).status, 0);
        QVERIFY(!mock.posts().isEmpty());
    }
};

JOURNEY_MAIN(KeepingTest)
#include "tst_keeping.moc"
