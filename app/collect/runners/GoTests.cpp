#include "collect/runners/GoTests.h"

#include "platform/Shell.h"
#include "support/Text.h"
#include "support/Tr.h"

#include <QJsonDocument>
#include <QJsonObject>
#include <QRegularExpression>

namespace faultline {
namespace {

constexpr qsizetype maxCrashedRows = 100;

/// For Launch::onOutput. Each line keeps its end.
std::function<void(const QString&)> byLine(std::function<void(const QString&)> take)
{
    return [take = std::move(take), rest = QString()](const QString& text) mutable {
        qsizetype start = 0;
        for (qsizetype end; (end = text.indexOf('\n', start)) >= 0; start = end + 1)
            take(std::exchange(rest, {}) + text.mid(start, end + 1 - start));
        rest = (rest + text.mid(start)).right(1 << 20);
    };
}

} // namespace

GoTests::GoTests(Run& run, const GoCommand& command, const QList<GoPackage>& packages)
    : m_run(run), m_command(command), m_packages(packages)
{
    chooseTests();
}

void GoTests::chooseTests()
{
    QList<IsolatedTest> units;
    for (int index = 0; index < m_packages.size(); ++index) {
        const GoPackage& package = m_packages[index];
        for (const QString& file : package.isTested ? package.testFiles : QStringList()) {
            const QString text = decodeText(m_run.shownBytes(package.folder + '/' + file));
            for (const QRegularExpressionMatch& match : goTestFunction().globalMatch(text)) {
                if (m_command.picks(match.captured(1)))
                    units << IsolatedTest{{package.importPath, match.captured(1)}, index};
            }
        }
        m_indexOf[package.importPath] = index;
        // A package without tests can still fail to build.
        if (package.isTested && m_run.isWhole())
            m_states.insert(index, {});
    }
    for (const IsolatedTest& unit : chosenTests(m_run.plan(), units))
        m_states[unit.group].wanted << unit.test.name;
}

void GoTests::takeEventLine(const QString& line)
{
    const QJsonObject event = QJsonDocument::fromJson(line.toUtf8()).object();
    const QString action = event["Action"].toString();
    const QString output = event.isEmpty() ? line : event["Output"].toString();
    const auto state = m_states.find(m_indexOf.value(event["Package"].toString(), -1));
    m_run.log(output);
    if (action == "start")
        m_canMark = true;
    if (state == m_states.end()) {
        m_looseOutput = (m_looseOutput + output).left(100'000);
        return;
    }
    state->progress.takeEvent(action, event["Test"].toString(), output);
    if (!event.contains("Test") && (action == "pass" || action == "fail" || action == "skip"))
        state->verdict = action;
}

QList<int> GoTests::runCommand(const Launch& command, const QList<int>& packages)
{
    QElapsedTimer silent;
    silent.start();
    bool isStopped = false;
    Launch launch = command;
    launch.stopRequest = StopRequest::Interrupt;
    launch.onOutput = byLine([&](const QString& line) {
        silent.start();
        if (!isStopped)
            takeEventLine(line);
    });
    launch.isOverdue = [&] {
        for (const int package : packages) {
            State& state = m_states[package];
            state.hangs = state.verdict.isEmpty() && state.progress.isStalled(m_run.limits());
            if (state.hangs)
                isStopped = true;
        }
        return isStopped || TimeLimits::isPast(m_run.limits().silentBuild(), double(silent.elapsed()) / 1000);
    };
    m_run.log("$ " + joinCommand(launch.command).left(4000) + '\n');
    const ProcessResult ended = m_run.launchQuietly(launch);
    if (ended.timedOut && !isStopped)
        m_run.results().addRunFailure(wholeRunName, hangMessage(m_run.limits().silentBuild()) + '\n' + m_looseOutput);
    QList<int> interrupted;
    for (const int package : packages) {
        State& state = m_states[package];
        if (isStopped && !state.hangs && state.verdict.isEmpty()) {
            interrupted << package;
            state.progress = {};
        } else if (state.verdict != "pass" && state.verdict != "skip" && (!ended.timedOut || isStopped)) {
            runRestOfPackage(package);
        }
    }
    if (!ended.succeeded() && !ended.timedOut && std::ranges::all_of(packages, [&](int package) {
            return m_states[package].verdict == "pass" || m_states[package].verdict == "skip";
        }))
        m_run.results().addRunFailure("The test command", m_looseOutput);
    return interrupted;
}

void GoTests::failOutsideTests(int package, const QString& text)
{
    m_run.results().addRunFailure(m_packages[package].importPath, text);
}

/// For a package that did not pass: finds what is to blame, and runs the tests that a panic or a hang cut off.
void GoTests::runRestOfPackage(int package)
{
    State& state = m_states[package];
    GoProgress& progress = state.progress;
    const QString firstOutput = progress.looseOutput();
    bool isSerial = false;
    QStringList crashedRows;
    // The limit only guards against blame that never reaches a wanted test.
    for (qsizetype rounds = state.wanted.size() + maxCrashedRows + 1; state.hangs || !progress.isComplete(); --rounds) {
        QString crashed;
        if (state.hangs) {
            ++m_timeOuts;
            if (progress.runningTests() == 0) {
                failOutsideTests(package, hangMessage(m_run.limits().betweenTests()) + '\n' + progress.looseOutput());
                return;
            }
            progress.blameHang(m_run.limits().test);
        } else {
            crashed = progress.blameCrash(isSerial);
            if (crashed.isEmpty() && (progress.runningTests() == 0 || isSerial))
                break;
            // Several tests were running, so from now on they run one at a time.
            if (crashed.isEmpty())
                isSerial = true;
        }
        QStringList rest = state.wanted;
        rest.removeIf([&](const QString& test) { return progress.hasEnded(test); });
        // A table's later rows are run too, without those that panic. Go can skip them since 1.20.
        if (crashed.contains('/') && m_canMark && !crashedRows.contains(crashed) &&
            crashedRows.size() < maxCrashedRows) {
            crashedRows << crashed;
            rest << crashed.section('/', 0, 0);
        }
        if (rest.isEmpty())
            break;
        if (m_timeOuts >= maxTimeOuts || rounds == 0) {
            warnOfIncompleteRun(m_run.results());
            break;
        }
        QStringList flags = m_command.skipping(crashedRows);
        if (isSerial)
            flags << "-test.parallel=1";
        state.hangs = runProgram(package, rest, flags, progress).timedOut;
    }
    // Go keeps what the compiler and vet said apart from the package.
    if (std::ranges::none_of(progress.results(), &TestCase::fails))
        failOutsideTests(package, (progress.results().isEmpty() ? m_looseOutput : QString()) + firstOutput);
}

ProcessResult GoTests::runProgram(int package, const QStringList& tests, QStringList flags, GoProgress& progress)
{
    std::optional<QString>& program = m_states[package].program;
    if (!program) {
        program = m_run.newFolder() + '/' + m_packages[package].importPath.section('/', -1) + ".test";
        m_run.launchOrFail(Tr::tr("The tests do not build."),
                           m_command.build(m_packages[package].importPath, *program));
    }
    flags << (m_canMark ? "-test.v=test2json" : "-test.v=true");
    Launch launch = m_command.start(*program, m_packages[package], tests, flags);
    launch.stopRequest = StopRequest::Kill;
    launch.onOutput = byLine([&](const QString& line) { progress.takeLine(line, m_canMark); });
    launch.isOverdue = [&] { return progress.isStalled(m_run.limits()); };
    progress.startProcess();
    return m_run.launch(launch);
}

QList<IsolatedTest> GoTests::runAll()
{
    m_run.announce(Tr::tr("Running the tests"));
    QList<int> left = m_states.keys();
    if (m_run.isWhole())
        left = runCommand(m_command.test(), left);
    while (!left.isEmpty() && m_timeOuts < maxTimeOuts) {
        // Each package has its own choice of tests, unless they all run.
        const QList<int> next = m_run.isWhole() ? std::exchange(left, {}) : QList{left.takeFirst()};
        QStringList paths;
        for (const int package : next)
            paths << m_packages[package].importPath;
        left << runCommand(m_command.test(paths, m_run.isWhole() ? QStringList() : m_states[next[0]].wanted), next);
    }
    if (!left.isEmpty())
        warnOfIncompleteRun(m_run.results());
    const QList<IsolatedTest> units = outcomes();
    if (units.isEmpty() && m_looseOutput.contains(QRegularExpression(R"(\.go:\d+:\d+: |\[(?:build|setup) failed\])")))
        m_run.fail(Tr::tr("The tests do not build."), m_command.words(), m_looseOutput);
    return units;
}

QList<IsolatedTest> GoTests::runBuilt(const Programs& programs)
{
    m_canMark = programs.canMark;
    m_timeOuts = maxTimeOuts - 1;
    for (const auto& [package, state] : m_states.asKeyValueRange()) {
        state.program = programs.paths[package];
        const ProcessResult ended = runProgram(package, state.wanted, {}, state.progress);
        state.hangs = ended.timedOut;
        if (!ended.succeeded())
            runRestOfPackage(package);
    }
    return outcomes();
}

QList<IsolatedTest> GoTests::outcomes() const
{
    QList<IsolatedTest> units;
    for (const auto& [package, state] : m_states.asKeyValueRange()) {
        for (TestCase& test : state.progress.results()) {
            test.className = m_packages[package].importPath;
            if (m_run.isWhole() || state.wanted.contains(test.name.section('/', 0, 0)))
                units << IsolatedTest{test, package, test.name, true};
        }
    }
    return units;
}

Outcome GoTests::runAlone(const IsolatedTest& unit)
{
    GoProgress progress;
    const ProcessResult ended = runProgram(unit.group, {unit.selector}, {}, progress);
    return progress.outcomeOf(unit.selector).value_or(ended.succeeded() ? Outcome::Skipped : Outcome::Failed);
}

} // namespace faultline
