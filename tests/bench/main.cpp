// Measures the command line and the real window on one bug: a given one, or a generated one of like size.
#include "MainWindow.h"
#include "harness/Sandbox.h"
#include "triage/SuspectsPane.h"

#include <QAction>
#include <QApplication>
#include <QElapsedTimer>
#include <QLineEdit>
#include <QProcess>
#include <QPushButton>
#include <QRandomGenerator>
#include <QScrollBar>
#include <QTableView>
#include <QTest>

#include <sys/resource.h>

using namespace faultline;

namespace {

/// 7,700 tests by 12,000 lines in 200 files: a GZoltar matrix of 185 MB.
QStringList generateBug(const Sandbox& box)
{
    constexpr int tests = 7700;
    QByteArray spectra = "name\n";
    int columns = 0;
    for (int file = 0; file < 200; ++file) {
        const QByteArray name = "Part" + QByteArray::number(file);
        QByteArray source = "class " + name + " {\n";
        for (int method = 0, line = 2; method < 60; ++method, line += 5) {
            source += "int step" + QByteArray::number(method) + "(int x) {\nif (x > 1)\nx = next(x);\nreturn x;\n}\n";
            for (int offset = 1; offset <= 3 && method < 20; ++offset, ++columns)
                spectra += "app$" + name + "#step():" + QByteArray::number(line + offset) + '\n';
        }
        box.write("project/app/" + name + ".java", source + "}\n");
    }
    box.write("reports/spectra.csv", spectra);
    QFile matrix(box.write("reports/matrix.txt", {}));
    if (!matrix.open(QIODevice::WriteOnly))
        qFatal("Cannot write the matrix");
    QRandomGenerator random(1);
    for (int test = 0; test < tests; ++test) {
        QByteArray row;
        for (int column = 0; column < columns; column += 12)
            row += QByteArray(random.bounded(3) == 0 ? "1 " : "0 ").repeated(12);
        matrix.write(row + (test < 8 ? "-\n" : "+\n"));
    }
    return {box.path("project"), box.path("reports")};
}

void print(const char* what, qint64 value, const char* unit)
{
    QTextStream(stdout) << QString(what).leftJustified(52) << QString::number(value).rightJustified(7) << ' ' << unit
                        << Qt::endl;
}

long peakMegabytes(int who)
{
    rusage usage{};
    getrusage(who, &usage);
    return usage.ru_maxrss / 1024;
}

void measureCommandLine(const QStringList& bug)
{
    std::vector<qint64> times;
    for (int run = 0; run < 5; ++run) {
        QElapsedTimer timer;
        timer.start();
        QProcess process;
        process.start(QCoreApplication::applicationDirPath() + "/faultline-cli",
                      QStringList{"locate", "--project"} + bug);
        if (!process.waitForFinished(-1) || process.exitCode() != 0)
            qFatal("%s", process.readAllStandardError().constData());
        times.push_back(timer.elapsed());
    }
    std::ranges::sort(times);
    print("locate, median of 5", times[2], "ms");
    print("locate, peak memory", peakMegabytes(RUSAGE_CHILDREN), "MB");
}

void measureWindow(const QStringList& bug)
{
    MainWindow window;
    window.resize(1440, 900);
    window.show();
    QTest::qWait(200);

    QElapsedTimer sinceTick;
    qint64 longestStall = 0;
    QTimer ticker;
    QObject::connect(&ticker, &QTimer::timeout, [&] { longestStall = std::max(longestStall, sinceTick.restart()); });
    sinceTick.start();
    ticker.start(2);
    Session& session = window.session();
    const auto measure = [&](const char* what, const std::function<void()>& start) {
        QElapsedTimer timer;
        timer.start();
        start();
        if (!QTest::qWaitFor([&] { return !session.job().isRunning(); }, 600000) || !session.results())
            qFatal("There is no ranking");
        window.repaint();
        print(what, timer.elapsed(), "ms");
    };
    measure("window, import until the ranking shows", [&] { session.import({bug.first(), bug.mid(1)}); });
    QList<SavedEntry> saved;
    QObject::connect(&session.archivist(), &Archivist::listed, &ticker, [&](const auto& entries) { saved = entries; });
    if (!QTest::qWaitFor([&] { return !saved.isEmpty(); }, 600000))
        qFatal("It was not saved");
    print("window, peak memory once saved", peakMegabytes(RUSAGE_SELF), "MB");
    measure("window, next suspect", [&] { window.findChild<SuspectsPane*>()->step(1); });
    measure("window, change of level", [&] { session.selection().setLevel(Level::Line); });
    measure("window, not this", [&] { session.dismiss(Level::Line); });
    if (session.investigation()->bug().evidence().hasPerTestCoverage()) {
        auto* tests = window.findChild<QTableView*>("spectrumTests");
        measure("spectrum, open the page", [&] {
            window.findChild<QAction*>("page3")->trigger();
            if (!QTest::qWaitFor([&] { return tests->isVisible(); }, 60000))
                qFatal("There is no spectrum");
        });
        measure("spectrum, scroll down",
                [&] { tests->verticalScrollBar()->triggerAction(QScrollBar::SliderPageStepAdd); });
        measure("spectrum, scroll to the last test",
                [&] { tests->horizontalScrollBar()->triggerAction(QScrollBar::SliderToMaximum); });
        measure("spectrum, flip a test", [&] { window.findChild<QPushButton*>("flipTest")->click(); });
    }
    measure("window, reopen", [&] { session.reopen(saved.first().id); });
    print("window, longest stall of the GUI thread", longestStall, "ms");
}

void measureMemoryPage(const Sandbox& box)
{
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
    Notebook& notebook = window.session().notebook();
    measure("1,000 entries, read in the background", [&] {
        notebook.open(project);
        if (!QTest::qWaitFor([&] { return notebook.entries().size() == 1000; }, 60000))
            qFatal("The entries were not read");
    });
    measure("1,000 entries, fill the list after a change", [&] { Q_EMIT notebook.entriesChanged(); });
    measure("1,000 entries, open the page", [&] { window.findChild<QAction*>("page4")->trigger(); });
    auto* search = window.findChild<QLineEdit*>("entrySearch");
    measure("1,000 entries, filter", [&] { search->setText("helper7 high"); });
    measure("1,000 entries, clear the filter", [&] { search->clear(); });
}

} // namespace

int main(int argc, char** argv)
{
    if (qEnvironmentVariableIsEmpty("DISPLAY"))
        qputenv("QT_QPA_PLATFORM", "offscreen");
    const QApplication application(argc, argv);
    const Sandbox box;
    const QStringList bug = argc > 1 ? QApplication::arguments().mid(1) : generateBug(box);
    measureCommandLine(bug);
    measureWindow(bug);
    measureMemoryPage(box);
}
