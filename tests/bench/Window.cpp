#include "bench/Window.h"

#include "MainWindow.h"
#include "harness/Sandbox.h"
#include "support/Application.h"
#include "triage/SuspectsPane.h"

#include <QAction>
#include <QApplication>
#include <QElapsedTimer>
#include <QLineEdit>
#include <QPushButton>
#include <QScrollBar>
#include <QTableView>
#include <QTest>
#include <QToolButton>
#include <QWindow>

#include <sys/resource.h>

namespace faultline {

namespace {

/// Not QTest::qWaitFor, which sleeps for 10 ms at a time.
void waitUntil(const std::function<bool()>& isDone)
{
    const QDeadlineTimer deadline(std::chrono::minutes(5));
    QTimer waker;
    waker.start(2);
    while (!isDone()) {
        if (deadline.hasExpired())
            qFatal("The window never finished");
        QCoreApplication::processEvents(QEventLoop::WaitForMoreEvents);
    }
}

} // namespace

void print(const QString& what, qint64 value, const char* unit)
{
    QTextStream(stdout) << what.leftJustified(52) << QString::number(value).rightJustified(7) << ' ' << unit
                        << Qt::endl;
}

void showFirstWindow()
{
    setUpApplication();
    MainWindow window;
    window.show();
    waitUntil([&] { return window.windowHandle()->isExposed(); });
    window.repaint();
    std::_Exit(0);
}

void measureWindow(const QStringList& bug)
{
    const Sandbox box;
    MainWindow window;
    window.resize(1440, 900);
    window.show();
    QTest::qWait(200);

    QElapsedTimer sinceTick;
    qint64 longestStall = 0;
    QString step;
    QString stalledAt;
    QTimer ticker;
    QObject::connect(&ticker, &QTimer::timeout, [&] {
        if (const qint64 stall = sinceTick.restart(); stall > longestStall)
            std::tie(longestStall, stalledAt) = std::pair(stall, step);
    });
    sinceTick.start();
    ticker.start(2);
    Session& session = window.session();
    const auto measure = [&](const char* what, const std::function<void()>& start) {
        QElapsedTimer timer;
        timer.start();
        step = what;
        start();
        waitUntil([&] { return !session.status.isBusy(); });
        if (!session.document.results())
            qFatal("There is no ranking");
        window.repaint();
        print(what, timer.elapsed(), "ms");
        QTest::qWait(10);
    };
    measure("window, import until the ranking shows", [&] { session.imports.import({bug.first(), bug.mid(1)}); });
    QList<StoredInvestigation> saved;
    QObject::connect(&session.autosaver, &Autosaver::listed, &ticker, [&](const auto& entries) { saved = entries; });
    waitUntil([&] { return !saved.isEmpty(); });
    rusage usage{};
    getrusage(RUSAGE_SELF, &usage);
    print("window, peak memory once saved", usage.ru_maxrss / 1024, "MB");
    measure("window, next suspect", [&] { window.findChild<SuspectsPane*>()->step(1); });
    measure("window, change of level", [&] { session.document.selection().setLevel(Level::Line); });
    const auto goToEnd = [&] {
        const Suspect& first = session.document.results()->suspects(Level::Line).front();
        session.document.selection().goTo({first.file(), first.method.file->lineCount - 1});
    };
    measure("window, go to the end of the file", goToEnd);
    measure("window, first suspect", [&] { window.findChild<SuspectsPane*>()->step(-1000000); });
    measure("window, not this", [&] { session.triage.dismiss(Level::Line); });
    if (session.document.investigation()->bug().evidence().hasPerTestCoverage()) {
        auto* tests = window.findChild<QTableView*>("spectrumTable");
        measure("spectrum, open the page", [&] {
            window.findChild<QAction*>("page3")->trigger();
            waitUntil([&] { return tests->isVisible(); });
        });
        measure("spectrum, scroll down",
                [&] { tests->verticalScrollBar()->triggerAction(QScrollBar::SliderPageStepAdd); });
        measure("spectrum, scroll to the last test",
                [&] { window.findChild<QScrollBar*>("spectrumTestBar")->triggerAction(QScrollBar::SliderToMaximum); });
        measure("spectrum, flip a test", [&] { window.findChild<QPushButton*>("flipTest")->click(); });
    }
    measure("heatmap, open the page", [&] { window.findChild<QAction*>("page2")->trigger(); });
    measure("heatmap, go to the end of the file", goToEnd);
    measure("heatmap, the whole project", [&] { window.findChild<QToolButton*>("mapView1")->click(); });
    measure("insights, open the page", [&] { window.findChild<QAction*>("page5")->trigger(); });
    window.findChild<QAction*>("page1")->trigger();
    QTest::qWait(1000);
    measure("window, reopen", [&] { session.imports.reopen(saved.first().id); });
    const auto choose = [&](Engine engine, const char* formula) {
        StageInputs inputs = session.document.investigation()->inputs();
        inputs.settings.engine = engine;
        inputs.settings.formula = findFormula(formula);
        session.document.setInputs(inputs);
        session.stages.run(Stage::Condensation, Stage::Confirmation);
    };
    measure("window, change to a bare formula", [&] { choose(Engine::Spectrum, "ochiai"); });
    measure("window, change of formula", [&] { choose(Engine::Spectrum, "dstar"); });
    print("longest stall (" + stalledAt + ')', longestStall, "ms");
}

void measureMemoryPage()
{
    const Sandbox box;
    const QString project = box.copyExampleWithMemory("remembered");
    for (int number = 0; number < 1000; ++number) {
        const QString name = "helper" + QString::number(number);
        const Entry entry = Entry::propose({allSteps[number % allSteps.size()],
                                            name + " often ranks high, but has not been at fault.",
                                            {.lower = {name}}},
                                           {"bench"});
        box.write("remembered/.faultline/entries/" + entry.id + ".md", entry.toText().toUtf8());
    }
    MainWindow window;
    window.resize(1440, 900);
    window.show();
    QTest::qWait(200);
    const auto measure = [&](const char* what, const std::function<void()>& act) {
        QElapsedTimer timer;
        timer.start();
        act();
        QCoreApplication::processEvents();
        window.repaint();
        print(what, timer.elapsed(), "ms");
    };
    MemoryDocument& memory = window.session().memory;
    measure("1,000 entries, read in the background", [&] {
        memory.open(project);
        waitUntil([&] { return memory.entries().size() == 1000; });
    });
    measure("1,000 entries, fill the list after a change", [&] { Q_EMIT memory.entriesChanged(); });
    measure("1,000 entries, open the page", [&] { window.findChild<QAction*>("page4")->trigger(); });
    auto* search = window.findChild<QLineEdit*>("entrySearch");
    measure("1,000 entries, filter", [&] { search->setText("helper7 high"); });
    measure("1,000 entries, clear the filter", [&] { search->clear(); });
}

} // namespace faultline
