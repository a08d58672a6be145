// Takes the manual's pictures, and with --all every page in light, dark, German and Chinese, to look over.
#include "harness/Driver.h"
#include "support/Application.h"

#include <QApplication>
#include <QDialog>
#include <QDir>
#include <QSettings>
#include <QTest>

using namespace faultline;

namespace {

/// Walks through the window, and calls `shoot` with the name of each view.
void tour(Driver& app, const QString& project, const std::function<void(const QString&)>& shoot)
{
    const auto show = [&](int page) { app.press(Qt::Key(Qt::Key_0 + page), Qt::ControlModifier); };
    shoot("start");
    if (!app.import(project))
        qFatal("%s did not open", qPrintable(project));
    shoot("triage");
    app.click("stage2");
    shoot("condensation");
    app.clickRow("failureList", 0);
    QTest::keyClick(app.find("compareTests"), Qt::Key_Space);
    shoot("review");
    app.clickRow("testMethods", 0);
    shoot("compare");
    app.clickRow("suspectList", 0);
    app.press(Qt::Key_F7);
    shoot("calls");
    app.press(Qt::Key_F6);
    app.click("pinpointChoices");
    app.type("pinpointCommand", "/usr/bin/python3 -m pytest");
    shoot("pinpoint-choices");
    app.click("pinpointChoices");
    app.click("startPinpoint");
    shoot("mutants");
    app.press(Qt::Key_R, Qt::ControlModifier);
    shoot("run");
    app.window.findChild<QDialog*>()->reject();
    app.press(Qt::Key_P, Qt::ControlModifier | Qt::ShiftModifier);
    shoot("commands");
    app.window.findChild<QDialog*>()->reject();
    show(5);
    if (app.find("learn")->isEnabled()) {
        app.click("learn");
        app.click("startMemoryWork");
    }
    if (QTest::qWaitFor([&] { return !app.rowsOf("entryList").isEmpty(); }))
        app.clickRow("entryList", 0);
    for (int page = 3; const char* name : {"heatmap", "spectrum", "memory", "insights", "models"}) {
        show(page++);
        shoot(name);
    }
    show(3);
    for (const QString view : {"1", "2"}) {
        app.click("mapView" + view);
        shoot("heatmap" + view);
    }
    show(2);
    app.pick("levelChoice", int(Level::Line));
    shoot("lines");
    show(6);
    for (int chart = 1; chart < 7; ++chart) {
        app.clickRow("chartList", chart);
        shoot(QString("chart%1").arg(chart));
    }
    show(1);
    app.click("open-bills");
    shoot("regression");
    app.press(Qt::Key_F6);
    shoot("pinpoint-plan");
    app.click("startPinpoint");
    shoot("pinpoint");
    app.trigger("lesson2");
    shoot("lesson");
    app.press(Qt::Key_F11);
    shoot("presentation");
    show(2);
    shoot("presentation-triage");
    app.press(Qt::Key_F11);
}

void tourTeaching(Driver& app, const Sandbox& box, const std::function<void(const QString&)>& shoot)
{
    const auto shootDialog = [&](const char* action) {
        app.trigger(action);
        shoot(action);
        app.window.findChild<QDialog*>()->reject();
        QTest::qWait(50);
    };
    app.trigger("lesson6");
    for (int step = 1; step <= 9; ++step) {
        shoot(QString("run%1").arg(step));
        app.click(step < 9 ? "nextStep" : "revealAnswer");
    }
    shoot("run-answer");
    const QString project = box.copyExampleWithMemory("class/lending");
    app.window.session().memory.open(project);
    for (const char* action : {"makeHomework", "markHandIns", "showManual", "showGlossary", "showAbout"})
        shootDialog(action);
    cli({"homework", "--project", project, "--solved", "all", "--practice", "--hints", "ranking,heat,reasons,method",
         "--out", box.path("Week 3.homework")});
    app.window.open({{}, {box.path("Week 3.homework")}});
    shoot("homework-start");
    app.click("hint-ranking");
    app.click("hint-reasons");
    app.clickRow("exerciseSuspects", 1);
    app.click("pickLine");
    app.click("checkPick");
    shoot("homework");
}

} // namespace

int main(int argc, char** argv)
{
    const QApplication application(argc, argv);
    const QStringList arguments = QApplication::arguments();
    if (arguments.size() < 2)
        qFatal("Usage: faultline-screenshots FOLDER [--all [PROJECT]]");
    const QString& folder = arguments[1];
    const bool takesAll = arguments.value(2) == "--all";
    const QStringList inManual = {"triage", "compare", "pinpoint", "lesson",  "insights",
                                  "memory", "run",     "heatmap",  "homework"};
    QDir().mkpath(folder);
    for (const QString& look : takesAll ? QStringList{"light", "dark", "de", "zh_CN"} : QStringList{"light"}) {
        const Sandbox box;
        installLanguage(look == "light" || look == "dark" ? "en" : look);
        QSettings().setValue("window/theme", look == "dark" ? 2 : 1);
        Driver app;
        const auto shoot = [&](const QString& name) {
            const bool isDone = app.settle();
            // Panes fill themselves on worker threads.
            QTest::qWait(600);
            QWidget* shown = app.window.findChild<QDialog*>();
            if (!shown || !shown->isVisible())
                shown = &app.window;
            if (!takesAll && !inManual.contains(name))
                return;
            if (!isDone || !shown->grab().save(folder + '/' + (takesAll ? look + '-' : QString()) + name + ".png"))
                qFatal("No picture of %s", qPrintable(name));
        };
        tour(app, arguments.size() > 3 ? arguments[3] : box.copyExampleWithMemory(), shoot);
        tourTeaching(app, box, shoot);
    }
}
