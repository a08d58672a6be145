// Measures the command line and the real window. Each measurement has a process of its own, for its peak memory.
#include "bench/Generated.h"
#include "bench/Window.h"
#include "experiments/Workspace.h"

#include <QApplication>
#include <QElapsedTimer>
#include <QStandardPaths>
#include <QTextStream>

#include <spawn.h>
#include <sys/resource.h>
#include <sys/wait.h>

using namespace faultline;

namespace {

struct Cost {
    qint64 milliseconds = 0;
    qint64 megabytes = 0;
};

/// Runs a shell command, which gets `arguments` as "$@".
Cost costOf(const QString& command, const QStringList& arguments)
{
    QByteArrayList words = {"sh", "-ec", command.toUtf8(), "sh"};
    for (const QString& argument : arguments)
        words << argument.toUtf8();
    std::vector<char*> pointers(words.size() + 1);
    std::ranges::transform(words, pointers.begin(), [](QByteArray& word) { return word.data(); });
    QElapsedTimer timer;
    timer.start();
    pid_t child = 0;
    int status = 0;
    rusage usage{};
    if (posix_spawnp(&child, "sh", nullptr, nullptr, pointers.data(), environ) != 0 ||
        wait4(child, &status, 0, &usage) != child || status != 0)
        qFatal("This failed: %s", words.join(' ').constData());
    return {timer.elapsed(), usage.ru_maxrss / 1024};
}

qint64 measure(const QString& what, int runs, const QString& command, const QStringList& arguments)
{
    std::vector<Cost> costs(runs);
    std::ranges::generate(costs, [&] { return costOf(command + " >/dev/null 2>&1", arguments); });
    std::ranges::sort(costs, {}, &Cost::milliseconds);
    print(runs > 1 ? QString("%1, median of %2").arg(what).arg(runs) : what, costs[runs / 2].milliseconds, "ms");
    print(what + ", peak memory", costs[runs / 2].megabytes, "MB");
    return costs[runs / 2].milliseconds;
}

/// Gives the time of `locate`.
qint64 measureBug(const QString& title, const QStringList& bug, int runs)
{
    QTextStream(stdout) << "\n## " << title << Qt::endl;
    const Sandbox home;
    const QString cli = QCoreApplication::applicationDirPath() + "/faultline-cli";
    const qint64 time = measure("locate", runs, R"("$@")", QStringList{cli, "locate", "--project"} + bug);
    const Cost window = costOf(R"("$@")", QStringList{QCoreApplication::applicationFilePath(), "--window"} + bug);
    print("window, peak memory with both open", window.megabytes, "MB");
    return time;
}

/// The least that reading can cost, and what FLITSR takes for a plain Ochiai ranking.
void measureRivals(const QString& archive, qint64 ours)
{
    const qint64 least = measure("zstd -dc | wc -l", 9, R"(zstd -dc "$1" | wc -l)", {archive});
    print("locate, against that", 100 * ours / least, "%");
    if (QStandardPaths::findExecutable("flitsr").isEmpty()) {
        QTextStream(stdout) << "FLITSR is not on the path, so it was skipped." << Qt::endl;
        return;
    }
    const Sandbox box;
    costOf(R"sh(tar -xf "$1" -C "$2"; ln -s "$(dirname "$(find "$2" -name spectra.csv)")" "$2/run")sh",
           {archive, box.path()});
    measure("FLITSR", 1, R"(flitsr "$1" --sbfl -m ochiai)", {box.path("run")});
}

/// From nothing to the end of one test that does nothing, with one file changed.
void measureSandbox()
{
    QTextStream(stdout) << "\n## The sandbox, on 100,000 files" << Qt::endl;
    const Sandbox box;
    for (int file = 0; file < 100'000; ++file)
        box.write(QString("p/%1/%2.py").arg(file / 100).arg(file), "x = 1\n");
    Trial trial{.tests = {"nothing"}, .secondsPerTest = 60};
    trial.changes.write("0/0.py", "x = 2\n");
    std::vector<qint64> times(5);
    for (qint64& time : times) {
        QElapsedTimer timer;
        timer.start();
        Workspace workspace({box.path("p"), "custom", "grep -q 2 0/0.py # {test}", "echo nothing"}, {}, Task());
        if (!workspace.run({trial}, QDeadlineTimer::Forever, Task()).value(0).tests.value("nothing").passed)
            qFatal("The test did not see the change");
        time = timer.elapsed();
    }
    std::ranges::sort(times);
    print("open it and run a test, median of 5", times[2], "ms");
}

void measureLargeBugs(const QString& only)
{
    const auto measureShape = [&](const QString& title, auto generate, const Shape& shape) {
        const Sandbox box;
        return title.contains(only) ? measureBug(title, generate(box, shape), 3) : 0;
    };
    const qint64 tenth = measureShape("A tenth of the next, in LCOV", generateLcov, {10'000, 3, 1000, 10, 200});
    const qint64 whole = measureShape("100,000 tests, 1 million lines, 10,000 files, 0.2% dense, in LCOV", generateLcov,
                                      {100'000, 3, 10'000, 10, 200});
    if (tenth && whole)
        print("locate, against a tenth of the data", 100 * whole / tenth, "%");
    measureShape("26,000 coverage.py contexts", generateCoveragePy, {26'000, 3, 300, 20, 100});
    measureShape("5,000 failing tests", generateLcov, {10'000, 5000, 300, 20, 100});
    measureShape("A file of 50,000 lines", generateLcov, {1000, 3, 1, 4550, 500});
}

} // namespace

int main(int argc, char** argv)
{
    if (qEnvironmentVariableIsEmpty("DISPLAY"))
        qputenv("QT_QPA_PLATFORM", "offscreen");
    qputenv("QT_LOGGING_RULES", "default.warning=false");
    const QApplication application(argc, argv);
    const QStringList arguments = QApplication::arguments().mid(1);
    if (arguments.value(0) == "--first-window") {
        showFirstWindow();
    } else if (arguments.value(0) == "--window") {
        measureWindow(arguments.mid(1));
    } else if (arguments.value(0) == "--sandbox") {
        measureSandbox();
    } else if (arguments.value(0) == "--large") {
        measureLargeBugs(arguments.value(1));
    } else {
        const Sandbox box;
        measure("start to the first window", 5, R"("$1" --first-window)", {QApplication::applicationFilePath()});
        const QStringList bug = arguments.isEmpty() ? generateMatrix(box) : arguments;
        const qint64 time = measureBug(arguments.isEmpty() ? "7,700 tests by 12,000 lines" : bug.last(), bug, 9);
        if (bug.last().endsWith(".tar.zst"))
            measureRivals(bug.last(), time);
        measureMemoryPage();
    }
}
