#include "experiments/TestOrder.h"

#include "experiments/SharedState.h"
#include "experiments/SmallestSubset.h"
#include "support/Text.h"
#include "support/Tr.h"

namespace faultline {
namespace {

// A test that fails at random gets through both with a chance of 0.2% at most.
constexpr int failuresInCompany = 6;
constexpr int passesAlone = 5;

constexpr int runsForRate = 20;
constexpr int leastRuns = 5;
constexpr std::chrono::seconds timeForRepeats(20);
constexpr int maxCompaniesTried = 80;

/// In the order of the test tool, or else of the reports.
Trial togetherWith(QList<int> others, bool usesToolsOrder, const FailureProbe& probe)
{
    others << probe.lead();
    std::sort(others.begin(), others.end());
    Trial trial{.usesToolsOrder = usesToolsOrder};
    for (const int test : std::as_const(others))
        trial.tests << probe.nameOf(test);
    trial.tests.removeDuplicates();
    return trial;
}

/// Those of `order` before the lead, the nearest first.
QList<int> testsBefore(const QStringList& order, const FailureProbe& probe)
{
    QHash<QString, int> numbers;
    for (int test = 0; test < int(probe.bug().evidence().cases().size()); ++test)
        numbers[probe.nameOf(test)] = test;
    QList<int> tests;
    for (const QString& name : order.mid(0, std::max<qsizetype>(0, order.indexOf(probe.leadName()))))
        tests.prepend(numbers.value(name));
    return tests;
}

/// The nearest first.
QList<int> testsAround(const FailureProbe& probe, bool withLater)
{
    const std::span<const TestCase> cases = probe.bug().evidence().cases();
    QList<int> tests;
    for (int test = 0; test < (withLater ? int(cases.size()) : probe.lead()); ++test) {
        if (test != probe.lead() && (cases[test].passes() || cases[test].fails()))
            tests << test;
    }
    std::ranges::stable_sort(tests, {}, [&](int test) { return std::abs(test - probe.lead()); });
    return tests;
}

Cause causeOfOrder(QList<int> spoilers, const FailureProbe& probe)
{
    std::sort(spoilers.begin(), spoilers.end());
    Cause cause{.kind = Cause::Order};
    QStringList shortNames;
    for (const int test : std::as_const(spoilers)) {
        cause.tests << probe.nameOf(test);
        shortNames << probe.bug().evidence().tests[test].name;
    }
    cause.summary = Tr::tr("%1 passes alone, and fails when it is run with %2.")
                        .arg(probe.bug().evidence().tests[probe.lead()].name, firstFew(shortNames));
    const SharedState shared = findSharedState(probe.bug(), spoilers, probe.lead());
    cause.lines = shared.lines;
    if (!shared.name.isEmpty())
        cause.summary += ' ' + Tr::tr("The code that they run shares `%1`, which may be why.").arg(shared.name);
    return cause;
}

} // namespace

Cause findFlakiness(FailureProbe& probe, const Trial& trial, int times)
{
    const QDeadlineTimer enough(timeForRepeats);
    FailureProbe::Tally tally = probe.tallyOf(trial);
    while (tally.runs() < (tally.isMixed() ? runsForRate : times) &&
           (tally.runs() < leastRuns || !enough.hasExpired())) {
        probe.task().report(Tr::tr("Running the test again, to see whether it fails at random"));
        probe.run(trial);
        tally = probe.tallyOf(trial);
    }
    if (!tally.isMixed())
        return {};
    return {Cause::Flaky,
            Tr::tr("%1 fails at random: in %2 of %3 runs of the same code.")
                .arg(probe.bug().evidence().tests[probe.lead()].name, grouped(tally.failed), grouped(tally.runs()))};
}

Cause findSpoilingTests(FailureProbe& probe, QStringList& notes)
{
    const Trial alone{.tests = probe.failing()};
    // A report may be sorted by name, so the tool's own order comes first. But the run may have been shuffled.
    for (const bool usesToolsOrder : {true, false}) {
        QList<int> company = testsAround(probe, usesToolsOrder);
        if (company.isEmpty())
            continue;
        probe.task().report(Tr::tr("It passes alone. Trying it with %n other test(s)", nullptr, int(company.size())));
        const TrialResult withAll = probe.run(togetherWith(company, usesToolsOrder, probe));
        if (probe.verdictOn(withAll) != FailureProbe::Fails)
            continue;
        // A tool that shuffles would put fewer tests in another order, so where it can, the one that failed is kept.
        const QList<int> before = testsBefore(withAll.order, probe);
        const auto trialWith = [&](const QList<int>& others) {
            Trial trial = togetherWith(others, usesToolsOrder, probe);
            if (!before.isEmpty()) {
                const QSet<QString> chosen(trial.tests.begin(), trial.tests.end());
                trial = {.tests = withAll.order};
                trial.tests.removeIf([&](const QString& name) { return !chosen.contains(name); });
            }
            return trial;
        };
        const auto spoils = [&](const QList<int>& others) {
            probe.task().report(
                Tr::tr("It passes alone. Trying it with %n other test(s)", nullptr, int(others.size())));
            return probe.judge(trialWith(others)) == FailureProbe::Fails;
        };
        // A later test may still spoil it, by what its file does on import.
        if (!before.isEmpty() && spoils(before))
            company = before;
        const QList<int> spoilers = fewestOf(company, spoils, maxCompaniesTried);
        const Trial together = trialWith(spoilers);
        probe.task().report(Tr::tr("Checking that it is no chance"));
        if (!probe.repeats(alone, FailureProbe::Passes, passesAlone))
            return findFlakiness(probe, alone, runsForRate);
        if (!probe.repeats(together, FailureProbe::Fails, failuresInCompany))
            return findFlakiness(probe, together, runsForRate);
        return causeOfOrder(spoilers, probe);
    }
    const Cause flaky = findFlakiness(probe, alone, runsForRate);
    if (!flaky)
        notes << Tr::tr("%1 did not fail here, neither with the other tests nor in %2 runs alone. It may fail seldom, "
                        "or only where the reports were made.")
                     .arg(probe.leadName(), grouped(probe.tallyOf(alone).runs()));
    return flaky;
}

} // namespace faultline
