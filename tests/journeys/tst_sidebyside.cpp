#include "harness/Driver.h"
#include "harness/Machines.h"
#include "harness/MockModel.h"
#include "harness/Projects.h"

#include <QSemaphore>
#include <QSignalSpy>

using namespace faultline;

/// One kind of work does not cancel another, and both programs share what they remember.
class SideBySideTest : public QObject {
    Q_OBJECT

private Q_SLOTS:
    void pinpointAModelAndAFailedImportLeaveEachOtherBe()
    {
        NEEDS_SANDBOX();
        const Sandbox box;
        QSemaphore mayAnswer;
        MockModel mock;
        mock.answerWith([&](const QString& prompt) {
            if (mayAnswer.tryAcquire(1, 120'000))
                mayAnswer.release();
            return agreeableReply(prompt);
        });
        const QSemaphoreReleaser letTheMockEnd(mayAnswer);
        Driver app;
        const QString project = box.copyExample();
        QVERIFY(app.import(project));
        Session& session = app.window.session();
        session.modelAccess.save(mock.profile());

        session.pinpoint.start({.mutants = 80}, ChosenPlan{{project, "pytest", "/usr/bin/python3 -m pytest"}});
        session.stages.useModel("mock");
        QTRY_VERIFY(session.model.askingStage());
        const QSignalSpy refusals(&session.imports, &ImportController::importFailed);
        session.imports.import({box.path("nowhere")});
        QTRY_COMPARE(refusals.size(), 1);

        QTRY_VERIFY_WITH_TIMEOUT(!session.pinpoint.isRunning(), 100'000);
        QVERIFY(session.document.investigation()->clues());
        QVERIFY(session.model.askingStage());
        mayAnswer.release();
        QTRY_VERIFY(session.document.investigation()->isDone(Stage::Confirmation));
        QVERIFY(app.settle());
        QVERIFY(session.document.investigation()->isModelBacked(Stage::Confirmation));
        app.press(Qt::Key_2, Qt::ControlModifier);
        VERIFY_CONTAINS(app.textOf("stage4"), "A possible fix");
        QCOMPARE(mock.prompts("review").size(), 1);
    }

    void pinpointSendsNothingMoreOnceTheModelIsSwitchedOff()
    {
        const Sandbox box;
        QSemaphore mayAnswer;
        MockModel mock;
        const QSemaphoreReleaser letTheMockEnd(mayAnswer, 100);
        Driver app;
        QVERIFY(app.import(box.copyExample()));
        Session& session = app.window.session();
        session.modelAccess.save(mock.profile());
        session.stages.useModel("mock");
        QTRY_VERIFY(session.document.investigation()->isDone(Stage::Confirmation));
        mock.answerWith([&](const QString& prompt) {
            mayAnswer.tryAcquire(1, 60'000);
            return agreeableReply(prompt);
        });
        session.pinpoint.start({.comparisons = 40}, {});
        QTRY_VERIFY(session.pinpoint.isRunning());
        app.pick("engineChoice", 0);
        QVERIFY(!session.pinpoint.isRunning());
        QVERIFY(!session.document.investigation()->clues());
    }

    void theWindowUsesTheCommandLinesCommands()
    {
        const Sandbox box;
        box.write("p/a.py", "def f():\n    return 1\n");
        box.write("p/test_a.py", "import a, os\ndef test_a(): assert a.f() and 'BREAK' not in os.environ\n");
        const QString breaking = "BREAK=1 /usr/bin/python3 -m pytest";
        const QString plain = "/usr/bin/python3 -m pytest";
        for (const auto& [command, out] : {std::pair(breaking, "broken"), {plain, "fine"}})
            cli({"collect", "--project", box.path("p"), "--command", command, "--out", box.path(out)});

        Driver app;
        app.window.session().imports.import({box.path("p"), {box.path("broken")}});
        QTRY_COMPARE(app.rowsOf("suspectList").value(0), "f");
        app.press(Qt::Key_R, Qt::ControlModifier | Qt::ShiftModifier);
        QTRY_VERIFY_WITH_TIMEOUT(app.textOf("bannerText").startsWith("Still failing: "), 60'000);
        app.press(Qt::Key_R, Qt::ControlModifier);
        QTRY_COMPARE(app.textOf("runCommand"), plain);
    }
};

JOURNEY_MAIN(SideBySideTest)
#include "tst_sidebyside.moc"
