#include "collect/runners/CTestSuite.h"

#include "collect/OwnProcess.h"
#include "collect/runners/CTestListing.h"
#include "collect/runners/CrashStack.h"
#include "collect/runners/GdbValues.h"
#include "collect/runners/NativeFrameworks.h"
#include "support/Files.h"
#include "support/Folders.h"
#include "support/Tr.h"

#include <QElapsedTimer>
#include <QRegularExpression>

namespace faultline {
namespace {

/// CMake refuses a much longer pattern.
constexpr qsizetype maxFilterLength = 6000;

/// One CTest test whose cases are told apart, or a row of others that go through CTest together.
struct Group {
    CTestEntry entry;
    const NativeFramework* framework = &ctestFramework();
    /// How many of its cases can run.
    qsizetype size = 0;
};

class CTestSuite : public IsolatedSuite {
public:
    CTestSuite(Run& run, const CMakeBuilds& builds, const QStringList& ctestOptions) : m_run(run), m_builds(builds)
    {
        m_run.announce(Tr::tr("Listing the tests"));
        for (const CTestEntry& entry : listCTests(run, builds.ordinary, ctestOptions, m_aside)) {
            if (entry.needsCTest() || !addCases(entry))
                m_units << wholeUnit(entry.name);
            m_launches[entry.name] = entry.launch;
        }
        if (builds.measured.isEmpty())
            return;
        for (const CTestEntry& entry : listCTests(run, builds.measured, ctestOptions, m_aside))
            m_measuredLaunches[entry.name] = entry.launch;
    }

    QList<IsolatedTest> runAll()
    {
        m_run.announce(Tr::tr("Running the tests"));
        QMap<int, QList<IsolatedTest>> groups;
        for (const IsolatedTest& unit : chosenTests(m_run.plan(), m_units))
            groups[unit.group] << unit;
        QList<IsolatedTest> done;
        for (const QList<IsolatedTest>& units : std::as_const(groups))
            done << runGroup(units);
        if (m_timeOuts >= maxTimeOuts)
            warnOfIncompleteRun(m_run.results());
        return done;
    }

    Outcome runAlone(const IsolatedTest& unit) override
    {
        m_timeOuts = 0;
        return runGroup({{{}, unit.group, unit.selector}}).value(0, {{.outcome = Outcome::Skipped}}).test.outcome;
    }

    Attempt measure(const IsolatedTest& unit, int seconds) override
    {
        const Group& group = m_groups[unit.group];
        const bool isWhole = group.framework == &ctestFramework();
        if (!m_builds.counters || (!isWhole && !m_measuredLaunches.contains(group.entry.name)))
            return {};
        Launch launch = narrowed(isWhole ? ctestIn(m_builds.measured) : m_measuredLaunches[group.entry.name],
                                 *group.framework, {unit.selector});
        launch.environment.insert(m_builds.counters->startAfresh());
        launch.environment["FAULTLINE_STACK"] = m_stack;
        QFile::remove(m_stack);
        launch.seconds = seconds;
        launch.stopRequest = StopRequest::SaveCoverage;
        Attempt attempt{.timedOut = m_run.launchQuietly(launch).timedOut};
        if (const CrashStack stack = unit.test.fails() ? readCrashStack(m_run, m_stack) : CrashStack();
            !stack.text.isEmpty())
            attempt.stack =
                (attempt.timedOut ? unit.test.failures[0].message : describeCrash(stack.cause)) + '\n' + stack.text;
        attempt.lines = m_builds.counters->lines(attempt.stack);
        return attempt;
    }

    void debug(const IsolatedTest& unit)
    {
        const Group& group = m_groups[unit.group];
        recordValuesWithGdb(m_run, "gdb",
                            group.framework == &ctestFramework()
                                ? m_launches[unit.selector]
                                : narrowed(group.entry.launch, *group.framework, {unit.selector}),
                            unit.test);
    }

    const QList<IsolatedTest>& units() const { return m_units; }

private:
    static Launch ctestIn(const QString& buildFolder) { return {{"ctest", "--output-on-failure", "-j1"}, buildFolder}; }

    static Launch narrowed(Launch launch, const NativeFramework& framework, const QStringList& selectors)
    {
        QStringList arguments = launch.command.mid(1);
        if (framework.removeFilter)
            framework.removeFilter(arguments);
        launch.command = launch.command.first(1) + framework.pick(selectors) + arguments;
        return launch;
    }

    IsolatedTest wholeUnit(const QString& name)
    {
        if (m_groups.isEmpty() || m_groups.last().framework != &ctestFramework())
            m_groups << Group{{.launch = ctestIn(m_builds.ordinary)}};
        return {{{}, name}, int(m_groups.size()) - 1, name};
    }

    bool addCases(const CTestEntry& entry)
    {
        const QString program = entry.launch.command[0];
        if (!m_frameworks.contains(program))
            m_frameworks[program] = frameworkOf(program);
        const NativeFramework* framework = m_frameworks[program];
        const QList<NativeFramework::Case> cases =
            framework ? casesOf(*framework, entry.launch) : QList<NativeFramework::Case>();
        if (cases.isEmpty())
            return false;
        m_groups << Group{entry, framework, std::ranges::count(cases, false, &NativeFramework::Case::isDisabled)};
        for (const NativeFramework::Case& found : cases) {
            TestCase test{found.suite.isEmpty() ? fileNameOf(program) : found.suite, found.name,
                          found.isDisabled ? Outcome::Skipped : Outcome::Passed};
            // A program may be listed twice, with other arguments, and two programs may share their cases.
            if (m_names.contains(test.fullName()))
                test.className.prepend(entry.name + '/');
            m_names << test.fullName();
            m_units << IsolatedTest{test, int(m_groups.size()) - 1, found.selector, found.isDisabled};
        }
        return true;
    }

    QList<NativeFramework::Case> casesOf(const NativeFramework& framework, Launch launch) const
    {
        // gtest_discover_tests has listed them already, one to a test.
        static const QRegularExpression single(R"(^--gtest_filter=([\w/]+)\.([\w/]+)$)");
        // These send the results where we do not hear them.
        static const QRegularExpression quiet("-r|-o|--reporter.*|--out.*|--gtest_brief.*|-silent|-xml|-junitxml|-tap");
        if (launch.command.indexOf(quiet) >= 0)
            return {};
        if (const auto match = single.match(launch.command.value(1)); match.hasMatch())
            return {{match.captured(1), match.captured(2), match.captured(1) + '.' + match.captured(2)}};
        launch.command << framework.listArguments;
        launch.environment.insert(m_aside);
        launch.seconds = m_run.plan().secondsPerTest;
        launch.outputFile = m_listing;
        m_run.launchQuietly(launch);
        return framework.casesIn(readText(m_listing, 256 << 20));
    }

    /// Runs the next of a group's units, as CTest starts its program if they are all of them.
    ProcessResult launchFor(const Group& group, const QStringList& waiting, int& limit)
    {
        QStringList selectors;
        for (qsizetype length = 0; selectors.size() < waiting.size() && length < maxFilterLength;
             length += selectors.last().size() + 3)
            selectors << waiting[selectors.size()];
        Launch launch = waiting.size() == group.size ? group.entry.launch
                                                     : narrowed(group.entry.launch, *group.framework, selectors);
        launch.command << group.framework->namingArguments;
        launch.environment.insert(m_aside);
        launch.stopRequest = StopRequest::Kill;
        QElapsedTimer sinceStart;
        sinceStart.start();
        bool hasStarted = false;
        launch.onOutput = [&](const QString& text) {
            if (text.contains(group.framework->signOfStart)) {
                hasStarted = true;
                sinceStart.start();
            }
        };
        limit = launch.seconds;
        launch.isOverdue = [&] {
            const int own = hasStarted ? m_run.limits().test : m_run.limits().betweenTests();
            const bool isPast = TimeLimits::isPast(own, double(sinceStart.elapsed()) / 1000);
            if (isPast)
                limit = own;
            return isPast;
        };
        return m_run.launch(launch);
    }

    /// The units that have an outcome, after as many processes as cases that crash or hang make it need.
    QList<IsolatedTest> runGroup(QList<IsolatedTest> units)
    {
        const Group group = m_groups[units[0].group];
        const bool isWhole = group.framework == &ctestFramework();
        QList<IsolatedTest> more;
        for (qsizetype before = -1; m_timeOuts < maxTimeOuts;) {
            QStringList waiting;
            for (const IsolatedTest& unit : std::as_const(units)) {
                if (!unit.isKnown)
                    waiting << unit.selector;
            }
            if (waiting.isEmpty() || waiting.size() == before)
                break;
            before = waiting.size();
            int limit = 0;
            const ProcessResult ended = launchFor(group, waiting, limit);
            if (ended.timedOut)
                ++m_timeOuts;
            NativeFramework::Output reported = group.framework->readOutput(ended.output);
            // With a printer of its own, the program can be judged only as a whole.
            if (reported.results.isEmpty() && reported.running.isEmpty() && !isWhole && waiting.size() == group.size &&
                group.size > 1)
                return {judgedWhole(group, ended, limit)};
            if (!isWhole || ended.timedOut ||
                (!ended.succeeded() &&
                 std::ranges::count(reported.results, Outcome::Failed, &NativeFramework::Result::outcome) == 0))
                agreeWithStatus(group, waiting, ended, limit, reported, more);
            for (IsolatedTest& unit : units) {
                if (reported.results.contains(unit.selector) && !unit.test.fails())
                    take(reported.results[unit.selector], unit);
            }
        }
        if (m_timeOuts >= maxTimeOuts)
            units.removeIf([](const IsolatedTest& unit) { return !unit.isKnown; });
        for (IsolatedTest& unit : units) {
            if (!unit.isKnown)
                take({Outcome::Skipped}, unit);
        }
        return units + more.mid(0, 1);
    }

    static void take(const NativeFramework::Result& result, IsolatedTest& unit)
    {
        unit.isKnown = true;
        unit.test.outcome = result.outcome;
        unit.test.failures.clear();
        if (unit.test.fails())
            unit.test.failures << result.failure;
    }

    IsolatedTest judgedWhole(const Group& group, const ProcessResult& ended, int limit)
    {
        const Attempt attempt = attemptFrom(ended, limit);
        IsolatedTest unit = wholeUnit(group.entry.name);
        take({group.entry.isSkipped(ended) ? Outcome::Skipped : attempt.outcome, attempt.failure}, unit);
        return unit;
    }

    /// CTest goes by how the program ends, whatever it has printed.
    void agreeWithStatus(const Group& group, const QStringList& waiting, const ProcessResult& ended, int limit,
                         NativeFramework::Output& reported, QList<IsolatedTest>& more)
    {
        const auto fails = [&](const QString& selector) {
            return reported.results.value(selector).outcome == Outcome::Failed;
        };
        const bool isSkipped = !ended.timedOut && group.entry.isSkipped(ended);
        if (ended.succeeded() || isSkipped) {
            for (const QString& selector : waiting) {
                if (fails(selector) && !isSkipped)
                    m_run.results().warn(
                        Tr::tr("Some cases report a failure, but count as passing because their program exits with 0."),
                        selector);
                if (fails(selector) || selector == reported.running || (isSkipped && group.size == 1))
                    reported.results[selector] = {isSkipped ? Outcome::Skipped : Outcome::Passed};
            }
            return;
        }
        const QString blamed = waiting.contains(reported.running)      ? reported.running
                               : group.size == 1 && !fails(waiting[0]) ? waiting[0]
                                                                       : QString();
        ProcessResult own = ended;
        own.output = blamed == reported.running ? reported.runningOutput : ended.output;
        if (!blamed.isEmpty())
            reported.results[blamed] = {Outcome::Failed, attemptFrom(own, limit).failure};
        else if (group.framework == &ctestFramework())
            m_run.results().addRunFailure(wholeRunName, (ended.timedOut ? hangMessage(limit) + '\n' : QString()) +
                                                            ended.output.right(6000));
        else if (ended.timedOut || std::ranges::none_of(waiting, fails))
            more << judgedWhole(group, ended, limit);
    }

    Run& m_run;
    const CMakeBuilds m_builds;
    /// Keeps the counters of runs that are not measured out of the build.
    const QMap<QString, QString> m_aside = Counters::variablesFor(m_run.newFolder());
    const QString m_listing = m_run.newFolder() + "/cases";
    const QString m_stack = m_run.newFolder() + "/stack";
    QHash<QString, Launch> m_launches;
    QHash<QString, Launch> m_measuredLaunches;
    QList<Group> m_groups;
    QHash<QString, const NativeFramework*> m_frameworks;
    QSet<QString> m_names;
    QList<IsolatedTest> m_units;
    int m_timeOuts = 0;
};

} // namespace

void runCTestSuite(Run& run, const CMakeBuilds& builds, const QStringList& ctestOptions)
{
    CTestSuite suite(run, builds, ctestOptions);
    runInOwnProcesses(run, suite, suite.runAll());
}

void debugCTest(Run& run, const QString& buildFolder, const QStringList& ctestOptions)
{
    CTestSuite suite(run, {buildFolder}, ctestOptions);
    for (const IsolatedTest& unit : chosenTests(run.plan(), suite.units()).mid(0, 1))
        suite.debug(unit);
}

} // namespace faultline
