#include "collect/runners/GoBatch.h"
#include "collect/runners/GoCoverage.h"
#include "collect/runners/GoTests.h"
#include "collect/runners/GoValues.h"
#include "platform/Shell.h"
#include "platform/System.h"
#include "support/Tr.h"

#include <QDir>
#include <QRegularExpression>
#include <QStandardPaths>

namespace faultline {
namespace {

constexpr int maxBatches = 3;

/// The folders that go.work uses. Detection starts no program, so this follows the file's grammar itself.
QStringList workspaceFolders(const QString& text)
{
    static const QRegularExpression token(R"re(//.*|"((?:[^"\\\n]|\\.)*)"|`([^`]*)`|([()\n]|(?:(?!//)[^\s()])+))re");
    QStringList folders;
    QString directive;
    bool isInBlock = false;
    for (const QRegularExpressionMatch& match : token.globalMatch(text)) {
        const QString word = match.captured(1) + match.captured(2) + match.captured(3);
        if (word == "(" || word == ")")
            isInBlock = word == "(";
        else if (word == "\n" && !isInBlock)
            directive.clear();
        else if (directive.isEmpty())
            directive = word;
        else if (directive == "use" && !word.trimmed().isEmpty())
            folders << word;
    }
    return folders;
}

QString detectGo(const ProjectFiles& files)
{
    if (!files.has("go.work"))
        return files.has("go.mod") ? "go test ./..." : QString();
    QStringList patterns;
    for (const QString& folder : workspaceFolders(files.textOf("go.work"))) {
        const QString path = QDir::cleanPath(folder);
        patterns << (path == "." || path.startsWith("..") || path.startsWith('/') ? path : "./" + path) + "/...";
    }
    return patterns.isEmpty() ? QString() : "go test " + joinCommand(patterns);
}

/// Of the goroutines that Go lists at a time-out, those in a test's code, and of these the busy ones if there are any.
QString stackOfHang(const QString& output)
{
    QStringList goroutines = output.section("panic: test timed out", 1).split("\n\n").filter("_test.go:");
    if (const QStringList busy = goroutines.filter(QRegularExpression(R"(^goroutine \d+ \[runn)")); !busy.isEmpty())
        goroutines = busy;
    return goroutines.isEmpty() ? QString() : "panic: test timed out\n\n" + goroutines.join("\n\n");
}

class GoSuite : public IsolatedSuite {
public:
    explicit GoSuite(Run& run)
        : m_run(run), m_command(run), m_packages(m_command.listPackages(run.plan().needsCoverage)),
          m_tests(run, m_command, m_packages)
    {
    }

    void collect()
    {
        const QList<IsolatedTest> units = m_tests.runAll();
        for (const IsolatedTest& unit : units) {
            if (unit.test.passes() && !unit.selector.contains('/'))
                m_measured[unit.group].waiting << unit.selector;
        }
        runInOwnProcesses(m_run, *this, units);
    }

    Outcome runAlone(const IsolatedTest& unit) override { return m_tests.runAlone(unit); }

    Attempt measure(const IsolatedTest& unit, int seconds) override
    {
        Measured& measured = m_measured[unit.group];
        if (!measured.program)
            measured.program = build(m_packages[unit.group]);
        if (measured.program->isEmpty())
            return {};
        if (measured.waiting.contains(unit.selector) && measured.batches++ < maxBatches)
            measureTogether(unit.group, seconds);
        if (measured.lines.contains(unit.selector))
            return {.lines = measured.lines.take(unit.selector)};
        measured.waiting.remove(unit.selector);
        // Go's own limit comes first, as that prints where the test was.
        const GoCoverage::Measured alone =
            m_coverage->measure(launchFor(unit.group, {unit.selector}, seconds), seconds ? seconds + 10 : 0);
        Attempt attempt{.timedOut = alone.ended.timedOut || alone.ended.output.contains("panic: test timed out")};
        if (const QString name = unit.selector.section('/', 0, 0); alone.lines.contains(name))
            attempt.lines = alone.lines[name];
        if (isTimeOut(unit.test))
            attempt.stack = stackOfHang(alone.ended.output);
        return attempt;
    }

private:
    struct Measured {
        /// Empty if it cannot be built.
        std::optional<QString> program;
        /// Passing tests, which can share a process.
        QSet<QString> waiting;
        int batches = 0;
        QHash<QString, LineSet> lines;
    };

    QString build(const GoPackage& package)
    {
        if (!m_coverage)
            m_coverage.emplace(m_run, m_command, m_packages);
        const QString program = m_run.newFolder() + '/' + package.importPath.section('/', -1) + ".test";
        if (m_run.launch(m_command.build(package.importPath, program, m_coverage->overlay())).succeeded())
            return program;
        m_run.results().warn(Tr::tr("Some tests cannot be built with coverage, so only their outcomes are known."),
                             package.importPath);
        return {};
    }

    void measureTogether(int package, int seconds)
    {
        Measured& measured = m_measured[package];
        const GoCoverage::Measured all = m_coverage->measure(launchFor(package, measured.waiting.values(), 0), seconds);
        const qsizetype before = measured.waiting.size();
        for (const auto& [name, lines] : all.lines.asKeyValueRange()) {
            if (measured.waiting.remove(name) && !all.mixed.contains(name))
                measured.lines[name] = lines;
        }
        // Only tests that a crash cut off are worth another try together.
        if (all.ended.succeeded() || before == measured.waiting.size())
            measured.waiting.clear();
    }

    Launch launchFor(int package, const QStringList& tests, int seconds) const
    {
        return m_command.start(*m_measured[package].program, m_packages[package], tests,
                               {"-test.count=1", QString("-test.timeout=%1s").arg(seconds)});
    }

    Run& m_run;
    const GoCommand m_command;
    const QList<GoPackage> m_packages;
    GoTests m_tests;
    std::optional<GoCoverage> m_coverage;
    QMap<int, Measured> m_measured;
};

void collectGo(Run& run)
{
    if (run.plan().watched.isEmpty())
        GoSuite(run).collect();
    else
        recordGoValues(run);
}

QList<ToolCache> goCaches()
{
    const QString usual = QStandardPaths::writableLocation(QStandardPaths::GenericCacheLocation) + "/go-build";
    return {{"GOCACHE", qEnvironmentVariable("GOCACHE", usual)}};
}

ToolAdvice goAdvice()
{
    ToolAdvice advice;
    advice.installCommands = {{"go", installCommandFor("golang-go")}};
    advice.causes << KnownCause{R"(missing go\.sum entry|updates to go\.mod needed|no required module provides)",
                                [](const QString&, const QStringList&) {
                                    return withCure(Tr::tr("Go's list of modules is out of date."), "go mod tidy");
                                }};
    advice.complaintPattern = R"(\.go:\d+:\d+: )";
    return advice;
}

} // namespace

Runner goRunner()
{
    return {.id = "go",
            .title = "Go",
            .description =
                Tr::tr("Faultline runs this command for the outcomes, and then a build with counters for each "
                       "test's coverage. It writes nothing into the project."),
            .sourcePattern = R"(\.go$)",
            .buildFiles = {"go.mod"},
            .detect = detectGo,
            .collect = collectGo,
            .needsProcessPerTest = true,
            .caches = goCaches,
            .runBatch = runGoBatch,
            .commandPattern = R"(^(?:\S*/)?go[\d.]* test(?: |$))",
            .advice = goAdvice()};
}

} // namespace faultline
