#include "collect/Rerun.h"

#include "collect/RecordedNames.h"
#include "collect/Run.h"
#include "support/Text.h"
#include "support/Tr.h"

#include <QRegularExpression>

namespace faultline {
namespace {

/// The tests that `name` stands for. A log may leave out a test's package or file, or join its parts in another way.
std::vector<TestCase> testsNamed(const QString& name, const std::vector<TestCase>& tests)
{
    static const QRegularExpression separators(R"([^\w]+)", QRegularExpression::UseUnicodePropertiesOption);
    const auto wordsOf = [](const QString& text) { return ' ' + text.split(separators, Qt::SkipEmptyParts).join(' '); };
    std::vector<TestCase> found;
    std::ranges::copy_if(tests, std::back_inserter(found), [&](const TestCase& test) {
        return standForEachOther(test.fullName(), name) || test.className == name;
    });
    if (const QString words = wordsOf(name); found.empty())
        std::ranges::copy_if(tests, std::back_inserter(found),
                             [&](const TestCase& test) { return wordsOf(test.fullName()).endsWith(words); });
    // A log of several jobs has one test several times, and numbers the later ones.
    static const QRegularExpression number(R"( \(\d+\)$)");
    return found.empty() && name.contains(number) ? testsNamed(QString(name).remove(number), tests) : found;
}

bool hasRun(const std::vector<TestCase>& tests)
{
    return std::ranges::any_of(tests, [](const TestCase& test) { return test.outcome != Outcome::Skipped; });
}

/// The tests that were asked for and did not run.
QStringList missingNames(const RunPlan& plan, const Evidence& evidence)
{
    QStringList missing = plan.only;
    missing.removeIf([&](const QString& name) { return hasRun(testsNamed(name, evidence.tests)); });
    return missing;
}

/// Those of the plan's tests of which running them alone has not settled whether they still fail.
QStringList unsettledNames(const RunPlan& plan, const RunResults& alone)
{
    QStringList names = plan.only;
    names.removeIf([&](const QString& name) {
        const std::vector<TestCase> tests = testsNamed(name, alone.tests());
        const Reruns earlier = plan.earlierReruns.value(name);
        return std::ranges::any_of(tests, &TestCase::fails) ||
               (hasRun(tests) && earlier.runs > 0 && earlier.failed == earlier.runs);
    });
    return names;
}

Evidence runAllTests(Run& run)
{
    RunPlan plan = run.plan();
    plan.only.clear();
    plan.needsCoverage = false;
    plan.reruns = 0;
    plan.budgetSeconds = 0;
    run.announce(Tr::tr("Running all the tests, as a test may fail only among the others"));
    Run whole(plan, run.newFolder(), {.onLog = [&](const QString& text) { run.log(text); }}, run.task());
    runnerWithId(plan.runner)->collect(whole);
    return whole.results().evidence();
}

/// Gives each of `names` the outcome that it has in a run of all the tests.
void settle(const QStringList& names, const Evidence& all, Run& run)
{
    RunResults& results = run.results();
    for (const QString& name : names) {
        const std::vector<TestCase> tests = testsNamed(name, all.tests);
        for (const TestCase& test : tests) {
            if (const TestCase* alone = results.find(test.fullName()); test.fails() && alone && alone->passes())
                results.warn(Tr::tr("Some tests pass alone, and still fail among the others."), test.fullName());
            results.overrule(test);
        }
        if (tests.empty() && all.unnamedPassed > 0 && all.runFailures == 0) {
            results.record({.name = name});
            results.warn(Tr::tr("The output does not name passing tests. These count as passing because it no longer "
                                "lists them as failing."),
                         name);
        }
    }
    QSet<QString> asked;
    for (const QString& name : run.plan().only) {
        for (const TestCase& test : testsNamed(name, all.tests))
            asked << test.fullName();
    }
    for (const TestCase& test : all.cases()) {
        if (test.fails() && !asked.contains(test.fullName()))
            results.warn(Tr::tr("Other tests fail."), test.fullName());
    }
    for (const TestCase& failure : std::span(all.tests).last(all.runFailures))
        results.addRunFailure(failure.name, failure.failures[0].text);
}

} // namespace

QStringList failingNames(const Evidence& evidence)
{
    QStringList names;
    for (const TestCase& test : evidence.cases()) {
        if (test.fails())
            names << recordedName(test);
    }
    names.removeDuplicates();
    return names;
}

void skipFailuresBeyond(const QStringList& kept, Evidence& evidence)
{
    evidence.tests.resize(evidence.cases().size());
    evidence.spectrum.rows.resize(evidence.tests.size());
    evidence.runFailures = 0;
    for (size_t index = 0; index < evidence.tests.size(); ++index) {
        if (TestCase& test = evidence.tests[index]; test.fails() && !kept.contains(recordedName(test))) {
            test.outcome = Outcome::Skipped;
            test.failures.clear();
            evidence.spectrum.rows[index] = {};
        }
    }
}

QHash<QString, Reruns> rerunsOf(const Evidence& evidence)
{
    QHash<QString, Reruns> reruns;
    for (const TestCase& test : evidence.cases()) {
        if (test.fails())
            reruns[recordedName(test)] = test.reruns;
    }
    return reruns;
}

void rerunFailures(Run& run)
{
    const RunPlan& plan = run.plan();
    const Runner& runner = *runnerWithId(plan.runner);
    if (runner.canPickTests(plan))
        runner.collect(run);
    if (const QStringList unsettled = unsettledNames(plan, run.results());
        !unsettled.isEmpty() && run.results().runFailures().empty())
        settle(unsettled, runAllTests(run), run);
}

bool isCured(const RunPlan& plan, const Evidence& evidence)
{
    return evidence.failingTests().empty() && evidence.totals().flaky == 0 && missingNames(plan, evidence).isEmpty();
}

QString describeRerun(const RunPlan& plan, const Evidence& evidence)
{
    if (isCured(plan, evidence)) {
        const QString cured = plan.only.size() == 1 ? Tr::tr("The test that failed now passes.")
                              : plan.only.size() == 2
                                  ? Tr::tr("Both tests that failed now pass.")
                                  : Tr::tr("All %1 tests that failed now pass.").arg(grouped(plan.only.size()));
        const auto wasUnsteady = [](const Reruns& earlier) {
            return earlier.failed > 0 && earlier.failed < earlier.runs;
        };
        return std::ranges::none_of(plan.earlierReruns, wasUnsteady)
                   ? cured
                   : cured + ' ' +
                         Tr::tr("Some tests failed only now and then, so passing once does not show them mended.");
    }
    QStringList failing;
    QStringList flaky;
    for (const TestCase& test : evidence.tests) {
        if (test.fails())
            failing << test.name;
        else if (test.outcome == Outcome::Flaky)
            flaky << test.name;
    }
    QStringList parts;
    if (!failing.isEmpty())
        parts << Tr::tr("Still failing: %1.").arg(firstFew(failing));
    if (!flaky.isEmpty())
        parts << Tr::tr("Flaky: %1.").arg(firstFew(flaky));
    if (const QStringList missing = missingNames(plan, evidence); !missing.isEmpty())
        parts << Tr::tr("Not run: %1.").arg(firstFew(missing));
    if (const int passed = evidence.totals().passed() - int(flaky.size()))
        parts << Tr::tr("Passing: %1.").arg(grouped(passed));
    return parts.join(' ');
}

} // namespace faultline
