#include "collect/CommandLog.h"
#include "collect/runners/CargoBuild.h"
#include "collect/runners/CargoTests.h"
#include "collect/runners/GdbValues.h"
#include "collect/runners/LlvmCounters.h"
#include "platform/System.h"
#include "support/Error.h"
#include "support/Tr.h"

#include <QStandardPaths>

namespace faultline {
namespace {

/// The frames of the output's panic. Empty if there are several panics, as all but one were caught or in other threads.
QString backtraceIn(const QString& output)
{
    static const QRegularExpression frames(R"(stack backtrace:\n(?: +(?:\d+:|at) .*\n)+)");
    return output.count("panicked at") == 1 ? frames.match(output).captured() : QString();
}

class CargoSuite : public IsolatedSuite {
public:
    CargoSuite(Run& run, const CargoBuild& build) : m_run(run), m_tests(run, build.targets) {}

    void collect()
    {
        const QList<IsolatedTest> units = m_tests.runAll();
        if (m_run.plan().needsCoverage && !units.isEmpty())
            buildWithCoverage();
        runInOwnProcesses(m_run, *this, units);
    }

    Outcome runAlone(const IsolatedTest& unit) override { return m_tests.runAlone(unit); }

    Attempt measure(const IsolatedTest& unit, int seconds) override
    {
        const auto target = std::ranges::find(m_measured, unit.test.className, &CargoTarget::name);
        if (target == m_measured.end())
            return {};
        Launch launch = m_tests.launchOf(unit, *target);
        launch.environment.insert(m_counters.startAfresh());
        launch.environment["RUST_BACKTRACE"] = unit.test.fails() ? "1" : "0";
        launch.seconds = seconds;
        launch.stopRequest = StopRequest::Kill;
        const ProcessResult ended =
            target->kind == CargoTarget::Documentation ? launchRustdoc(launch) : launchProgram(launch);
        const QString stack =
            unit.test.fails()
                ? withAbsoluteFrames(backtraceIn(ended.output), target->launch.environment.value("CARGO_MANIFEST_DIR"))
                : QString();
        const QString text = unit.test.failures.value(0).text;
        // The ordinary run has the user's own variables, and so as a rule no backtrace.
        const bool lacksStack = text.contains("panicked at") && !text.contains("stack backtrace:");
        // A documentation test with `no_run` or `compile_fail` is only compiled.
        const bool runsNothing = target->kind == CargoTarget::Documentation && ended.succeeded() &&
                                 ended.output.contains(QRegularExpression(R"( - compile(?: fail)? \.\.\. )"));
        return {.timedOut = ended.timedOut,
                .lines = runsNothing ? LineSet() : m_counters.lines(stack),
                .stack = lacksStack ? stack : QString()};
    }

private:
    void buildWithCoverage()
    try {
        const CargoBuild build = buildWithCargo(m_run, CargoBuild::Coverage);
        m_measured = build.targets;
        for (const QString& program : build.programs)
            m_counters.addProgram(program);
    } catch (const Error& error) {
        m_run.results().warn(Tr::tr("Some tests cannot be built with coverage, so only their outcomes are known."),
                             error.message().simplified());
    }

    ProcessResult launchProgram(const Launch& launch) const
    {
        // A process that a test starts with no variables leaves its counters in the project.
        const auto strays = [&] { return QDir(launch.folder).entryList({"default*.profraw"}); };
        const auto removeStrays = qScopeGuard([&, before = strays()] {
            for (const QString& name : strays()) {
                if (!before.contains(name))
                    QDir(launch.folder).remove(name);
            }
        });
        return m_run.launchQuietly(launch);
    }

    /// Rustdoc builds a program for the test, and keeps it only with an option that is not yet stable.
    ProcessResult launchRustdoc(Launch launch)
    {
        QDir(m_docPrograms).removeRecursively();
        launch.command << rustCoverageFlags() << "-Zunstable-options"
                       << "--persist-doctests" << m_docPrograms;
        launch.environment["RUSTC_BOOTSTRAP"] = "1";
        // It needs the time for compiling too.
        launch.seconds += launch.seconds ? 10 : 0;
        const ProcessResult ended = launchProgram(launch);
        m_counters.addProgramsBelow(m_docPrograms);
        return ended;
    }

    Run& m_run;
    CargoTests m_tests;
    QList<CargoTarget> m_measured;
    LlvmCounters m_counters{m_run};
    const QString m_docPrograms = m_run.newFolder();
};

void recordRustValues(Run& run)
{
    // Rust's own script starts gdb with the printers for its library.
    for (const char* program : {"gdb", "rust-gdb"}) {
        if (QStandardPaths::findExecutable(program).isEmpty())
            throw Error(ErrorCode::ToolMissing, missingProgram(program));
    }
    const CargoBuild build = buildWithCargo(run, CargoBuild::Debugging);
    const CargoTests tests(run, build.targets);
    for (const IsolatedTest& unit : tests.chosen().mid(0, 1)) {
        if (build.targets[unit.group].kind == CargoTarget::Documentation)
            throw Error(ErrorCode::NothingToDo, Tr::tr("Values cannot be recorded in a documentation test."));
        recordValuesWithGdb(run, "rust-gdb", tests.launchOf(unit, build.targets[unit.group]), unit.test);
    }
}

void readCargoOutput(Run& run)
{
    QStringList words = run.command();
    if (!words.contains("--no-fail-fast"))
        words.insert(words.contains("--") ? words.indexOf("--") : words.size(), "--no-fail-fast");
    const ProcessResult ended = runUnaided(run, {words});
    run.results().adoptReports(resultsInOutput(run, ended));
    accountForStatus(run, ended);
}

void collectCargo(Run& run)
{
    if (!run.plan().watched.isEmpty())
        return recordRustValues(run);
    const CargoBuild build = buildWithCargo(run, CargoBuild::Ordinary);
    if (build.hasOwnRunner)
        readCargoOutput(run);
    else
        CargoSuite(run, build).collect();
}

QList<ToolCache> cargoCaches()
{
    return {{"CARGO_HOME",
             qEnvironmentVariable("CARGO_HOME", QDir::homePath() + "/.cargo"),
             {"registry", "git", "config", "config.toml"}}};
}

ToolAdvice cargoAdvice()
{
    ToolAdvice advice;
    advice.installCommands = {{"cargo", installCommandFor("cargo")}, {"rust-gdb", installCommandFor("rust-gdb")}};
    advice.causes << KnownCause{R"(but --offline was specified|you're using offline mode|in the offline mode)",
                                [](const QString&, const QStringList&) {
                                    return withCure(Tr::tr("Cargo has not yet downloaded all that the project needs."),
                                                    Tr::tr("run %1, or for an earlier commit allow the network (%2)")
                                                        .arg("cargo fetch", "--allow-network"));
                                }};
    advice.causes << KnownCause{
        "can't find crate for `profiler_builtins`", [](const QString&, const QStringList&) {
            return withCure(Tr::tr("This Rust compiler was built without support for coverage."),
                            Tr::tr("use the one from rustup, or on Debian 12 the package %1").arg("cargo-web"));
        }};
    advice.complaintPattern = R"(^error\[E\d+\]|^ +--> \S+\.rs:)";
    advice.errorHeadingPattern = "error: ";
    return advice;
}

} // namespace

Runner cargoRunner()
{
    return {.id = "cargo",
            .title = "Cargo",
            .description = Tr::tr("Faultline runs the tests of this command for the outcomes, and then each by itself, "
                                  "in a build of its own with coverage. Cargo writes to its usual folder too."),
            .sourcePattern = R"(\.rs$)",
            .buildFiles = {"Cargo.toml"},
            .projectMarks = {"Cargo.lock"},
            .buildFolderMarks = {"CACHEDIR.TAG"},
            .detect = [](const ProjectFiles& files) { return QString(files.has("Cargo.toml") ? "cargo test" : ""); },
            .collect = collectCargo,
            .needsProcessPerTest = true,
            .caches = cargoCaches,
            .commandPattern = R"(^(?:\S*/)?cargo (?:[-+]\S+ )*t(?:est)?(?: |$))",
            .advice = cargoAdvice()};
}

} // namespace faultline
