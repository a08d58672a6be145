#include "collect/runners/CargoTests.h"

#include "collect/RecordedNames.h"
#include "reports/logs/Tools.h"
#include "support/Files.h"
#include "support/Text.h"
#include "support/Tr.h"

#include <QDir>
#include <QElapsedTimer>
#include <QRegularExpression>

namespace faultline {
namespace {

constexpr qsizetype maxTestsNamed = 5000;

const QRegularExpression& lineOfDocTest()
{
    static const QRegularExpression pattern(R"(^(.+?) - .*\(line (\d+)\)$)");
    return pattern;
}

/// A documentation test is named by its line, which an edit moves. One that is gone is stood for by those of its item.
void followMovedDocTests(QList<IsolatedTest>& units, const QStringList& wanted)
{
    const auto itemOf = [](const QString& name) { return name.left(name.lastIndexOf("(line ")); };
    for (const QString& name : wanted.filter(lineOfDocTest())) {
        if (std::ranges::count(units, name, [](const IsolatedTest& unit) { return recordedName(unit.test); }) > 0)
            continue;
        for (IsolatedTest unit : QList(units)) {
            if (unit.selector == unit.test.name && itemOf(recordedName(unit.test)) == itemOf(name)) {
                unit.test.name = name.mid(unit.test.className.size() + 1);
                units << unit;
            }
        }
    }
}

} // namespace

QString withAbsoluteFrames(QString text, const QString& folder)
{
    return text.replace("  at ./", "  at " + folder + '/');
}

CargoTests::CargoTests(Run& run, const QList<CargoTarget>& targets) : m_run(run), m_targets(targets)
{
    run.announce(Tr::tr("Listing the tests"));
    const QString listing = run.newFolder() + "/tests";
    for (const CargoTarget& target : targets) {
        QStringList& names = m_listed.emplaceBack();
        const auto isWanted = [&](const QString& name) {
            return name == target.name || name.startsWith(target.name + '.');
        };
        if (!run.plan().only.isEmpty() && std::ranges::none_of(run.plan().only, isWanted))
            continue;
        if (target.kind == CargoTarget::Whole) {
            names << target.name;
            continue;
        }
        Launch launch = target.forAll({"--list"});
        launch.outputFile = listing;
        launch.seconds = run.limits().silentBuild();
        if (const ProcessResult ended = run.launchQuietly(launch); !ended.succeeded())
            run.results().addRunFailure(target.name,
                                        attemptFrom(ended, launch.seconds).failure.message + '\n' + ended.output);
        for (const QString& line : readText(listing, 256 << 20).split('\n')) {
            if (line.endsWith(": test") || line.endsWith(": benchmark"))
                names << line.left(line.lastIndexOf(": "));
        }
    }
}

QList<IsolatedTest> CargoTests::chosen() const
{
    QList<IsolatedTest> units;
    for (int index = 0; index < m_targets.size(); ++index) {
        const CargoTarget& target = m_targets[index];
        for (const QString& name : m_listed[index]) {
            TestCase test{target.name, name};
            if (const QRegularExpressionMatch place = lineOfDocTest().match(name); place.hasMatch())
                test.definition = {QDir(target.launch.folder).filePath(place.captured(1)), place.captured(2).toInt()};
            units << IsolatedTest{test, index, name};
        }
    }
    followMovedDocTests(units, m_run.plan().only);
    return chosenTests(m_run.plan(), units);
}

Launch CargoTests::launchOf(const IsolatedTest& unit, const CargoTarget& target) const
{
    return target.forSome({unit.selector}, m_listed[unit.group], false);
}

CargoTests::Pass CargoTests::launch(Launch launch, const CargoTarget& target, const QStringList& waiting)
{
    QElapsedTimer sinceVerdict;
    sinceVerdict.start();
    bool hasStarted = target.kind != CargoTarget::Documentation;
    launch.stopRequest = StopRequest::Kill;
    launch.onOutput = [&](const QString& text) {
        if (text.contains(" ... ") || (!hasStarted && text.contains("running "))) {
            hasStarted = true;
            sinceVerdict.start();
        }
    };
    launch.isOverdue = [&] {
        return TimeLimits::isPast(hasStarted ? m_run.limits().test : m_run.limits().silentBuild(),
                                  double(sinceVerdict.elapsed()) / 1000);
    };
    Pass pass{m_run.launch(launch)};
    const QString output = withAbsoluteFrames(withoutControlCodes(pass.ended.output), launch.folder);
    const ToolRuns runs = target.kind == CargoTarget::Whole ? ToolRuns() : cargoLog().read(output.split('\n'));
    pass.isComplete = !runs.empty() && runs.back().totals;
    for (const ToolRun& run : runs) {
        for (const TestCase& test : run.tests) {
            // The reader fails the test that was running when the output ended.
            if (!run.totals && test.fails() &&
                !output.contains(QRegularExpression("test " + QRegularExpression::escape(test.name) +
                                                    R"((?: - [a-z ]+)? \.\.\. FAILED)")))
                pass.fatal = test.name;
            pass.results[test.name] = test;
        }
    }
    const auto isOpen = [&](const QString& name) { return !pass.results.contains(name); };
    if (!pass.isComplete && pass.fatal.isEmpty() && std::ranges::count_if(waiting, isOpen) == 1)
        pass.fatal = *std::ranges::find_if(waiting, isOpen);
    if (pass.fatal.isEmpty())
        return pass;

    ProcessResult own = pass.ended;
    own.output = pass.results.value(pass.fatal).failures.value(0, {.text = output.right(6000)}).text;
    Attempt attempt = attemptFrom(own, m_run.limits().test);
    // Cargo goes by the exit status, even if the harness did not get to its end.
    pass.results[pass.fatal] = {.outcome = attempt.outcome, .failures = {attempt.failure}};
    if (attempt.timedOut)
        ++m_timeOuts;
    return pass;
}

/// The units are of one target.
void CargoTests::runTarget(QList<IsolatedTest>& units, bool areAll)
{
    const CargoTarget& target = m_targets[units[0].group];
    QStringList waiting;
    for (const IsolatedTest& unit : std::as_const(units))
        waiting << unit.selector;
    waiting.removeDuplicates();
    QHash<QString, TestCase> results;
    std::optional<ProcessResult> firstFailed;
    bool isSerial = false;
    for (int crashes = 0; !waiting.isEmpty() && m_timeOuts < maxTimeOuts && crashes <= maxCrashes;) {
        const bool runsAll = std::exchange(areAll, false);
        const QStringList next = runsAll ? waiting : waiting.mid(0, maxTestsNamed);
        const Pass pass =
            launch(runsAll ? target.forAll() : target.forSome(next, m_listed[units[0].group], isSerial), target, next);
        if (!pass.ended.succeeded() && !firstFailed)
            firstFailed = pass.ended;
        QSet<QString> settled;
        for (const QString& name : next) {
            // What a test prints past the harness can garble a line, but the failures are named again at the end.
            if (!pass.results.contains(name) && !pass.isComplete)
                continue;
            const TestCase result = pass.results.value(name);
            if (result.fails() || !results.value(name).fails())
                results[name] = result;
            // Only there is it said why a test failed, so one that fails before a crash is run again.
            if (pass.isComplete || !result.fails() || name == pass.fatal)
                settled << name;
        }
        waiting.removeIf([&](const QString& name) { return settled.contains(name); });
        if (pass.ended.succeeded() && !pass.isComplete)
            break;
        if (!pass.isComplete && std::exchange(isSerial, true) && settled.isEmpty())
            break;
        crashes += int(!pass.isComplete);
    }
    if (!waiting.isEmpty())
        warnOfIncompleteRun(m_run.results());
    if (firstFailed && std::ranges::none_of(results, &TestCase::fails)) {
        const Failure failure = attemptFrom(*firstFailed, m_run.limits().test).failure;
        m_run.results().addRunFailure(target.name, failure.message + '\n' + failure.text);
    }
    for (IsolatedTest& unit : units) {
        const TestCase result = results.value(unit.selector, {.outcome = Outcome::Skipped});
        unit.isKnown = true;
        unit.test.outcome = result.outcome;
        unit.test.failures = result.fails() ? result.failures : QList<Failure>();
    }
}

QList<IsolatedTest> CargoTests::runAll()
{
    m_run.announce(Tr::tr("Running the tests"));
    QMap<int, QList<IsolatedTest>> byTarget;
    for (const IsolatedTest& unit : chosen())
        byTarget[unit.group] << unit;
    QList<IsolatedTest> done;
    for (QList<IsolatedTest>& units : byTarget) {
        runTarget(units, m_run.isWhole());
        done << units;
    }
    return done;
}

Outcome CargoTests::runAlone(const IsolatedTest& unit)
{
    const CargoTarget& target = m_targets[unit.group];
    return launch(launchOf(unit, target), target, {unit.selector})
        .results.value(unit.selector, {.outcome = Outcome::Skipped})
        .outcome;
}

} // namespace faultline
