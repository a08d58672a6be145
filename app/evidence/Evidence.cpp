#include "evidence/Evidence.h"

#include "support/Text.h"
#include "support/Tr.h"

namespace faultline {

QString Warning::toString() const
{
    return items.isEmpty() ? text : text + ' ' + Tr::tr("(%1)").arg(firstFew(items));
}

TestTotals Evidence::totals() const
{
    TestTotals totals{.total = int(cases().size()) + unnamedPassed + unnamedSkipped, .skipped = unnamedSkipped};
    for (const TestCase& test : cases()) {
        totals.failed += test.outcome == Outcome::Failed;
        totals.skipped += test.outcome == Outcome::Skipped;
        totals.flaky += test.outcome == Outcome::Flaky;
    }
    return totals;
}

int Evidence::coveredLines() const
{
    int count = 0;
    for (int id = 0; id < spectrum.lines.size(); ++id)
        count += spectrum.lines[id].ran;
    return count;
}

std::vector<int> Evidence::failingTests() const
{
    std::vector<int> failing;
    for (int test = 0; test < int(tests.size()); ++test) {
        if (tests[test].fails())
            failing.push_back(test);
    }
    return failing;
}

bool Evidence::hasPerTestCoverage() const
{
    return !std::ranges::all_of(spectrum.rows, &LineSet::isEmpty);
}

bool Evidence::hasSpectrum() const
{
    return std::ranges::any_of(failingTests(), [&](int test) { return !spectrum.rows[test].isEmpty(); });
}

QString Evidence::summary() const
{
    const TestTotals counts = totals();
    QStringList parts = {Tr::tr("%1 failed").arg(grouped(counts.failed)),
                         Tr::tr("%1 passed").arg(grouped(counts.passed()))};
    if (counts.skipped)
        parts << Tr::tr("%1 skipped").arg(grouped(counts.skipped));
    if (counts.flaky)
        parts << Tr::tr("%1 flaky").arg(grouped(counts.flaky));
    if (runFailures)
        parts << Tr::tr("%n error(s) outside tests", nullptr, runFailures);
    if (hasPerTestCoverage())
        parts << Tr::tr("per-test coverage");
    else
        parts << (hasCoverage ? Tr::tr("whole-run coverage") : Tr::tr("no coverage"));
    return parts.join(" · ");
}

QString Evidence::coverageSummary() const
{
    const QString covered = grouped(coveredLines());
    const QStringList parts = {knowsCoverableLines
                                   ? Tr::tr("%1 of %2 lines ran").arg(covered, grouped(spectrum.lines.size()))
                                   : Tr::tr("%1 lines ran").arg(covered),
                               Tr::tr("%n file(s)", nullptr, int(spectrum.lines.files().size())),
                               Tr::tr("%n test name(s)", nullptr, contexts)};
    return parts.join(" · ");
}

} // namespace faultline
