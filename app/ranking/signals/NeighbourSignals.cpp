// What sets the failing tests apart from the passing tests that are most like them.
#include "ranking/Runs.h"
#include "ranking/signals/KinSignals.h"
#include "ranking/signals/PassingTests.h"
#include "ranking/signals/SignalTable.h"
#include "support/Spans.h"
#include "support/Text.h"
#include "support/Tr.h"

#include <cmath>
#include <numeric>

namespace faultline {
namespace {

using Set = PassingTests::Set;

/// Likeness by coverage: the share of the failing tests' lines that a passing test runs too, rare lines counting more.
void measureNearest(SignalTable& table, const PassingTests& passing)
{
    const SearchSpace& space = table.space;
    Values groupWeights(passing.groups().size());
    for (int line = 0; line < int(space.lines.size()); ++line)
        groupWeights[passing.groupOf(line)] += space.lineOchiai[line];
    const float whole = std::accumulate(groupWeights.begin(), groupWeights.end(), 1e-9F);
    Values likeness(passing.tests().size());
    for (size_t group = 0; group < groupWeights.size(); ++group) {
        const float share = groupWeights[group] / whole;
        PassingTests::forEach(passing.groups()[group], [&](int test) { likeness[test] += share; });
    }

    const std::vector<int> nearest = highest(likeness, likeness.size());
    const auto missedBy = [&](size_t count) {
        const Set tests = passing.setOf(atMost(count, nearest));
        const double size = std::max(1, PassingTests::count(tests));
        const Values missed =
            passing.perLine([&](const Set& group) { return 1 - PassingTests::countShared(group, tests) / size; });
        return space.perLine([&](int line) {
            return space.lineOchiai[line] > 0
                       ? missed[line] * float(space.bug.counts(*space.lines[line].id).failingRuns) /
                             float(space.bug.symptoms().size())
                       : 0;
        });
    };
    const Values byOne = missedBy(1);
    const Values byFive = missedBy(5);
    const Values byTwenty = missedBy(20);
    const QList<Link> links =
        nearest.empty() ? QList<Link>() : QList{linkToTest(space.bug, passing.tests()[nearest[0]])};
    table.signal([&space, byOne, links](int method, int line) {
        const int shown = line < 0 ? space.bestLine(method, byOne) : line;
        if (byOne[shown] == 0 || links.isEmpty())
            return Reason();
        return Reason{Tr::tr("The passing test that runs the most similar code does not run line %1")
                          .arg(space.countedAt(shown).line),
                      QList{linkTo(space.countedAt(shown))} + links};
    });
    const Values closestRunner = passing.perLine([&](const Set& group) {
        const auto runner =
            std::ranges::find_if(nearest, [&](int test) { return group[test / 64] >> (test % 64) & 1; });
        return runner == nearest.end() ? 0 : likeness[*runner] / likeness[nearest[0]];
    });
    // Passing tests clear a line in proportion to how like the failing ones they are.
    Values clearing(likeness.size());
    for (const int test : nearest) {
        const float share = likeness[test] / likeness[nearest[0]];
        clearing[test] = share * share * share * share;
    }
    const Values cleared = passing.perLine([&](const Set& group) {
        float sum = 0;
        PassingTests::forEach(group, [&](int test) { sum += clearing[test]; });
        return sum;
    });
    const Values uncleared =
        space.perLine([&](int line) { return space.lineOchiai[line] > 0 ? 1 / (1 + cleared[line]) : 0; });
    table.addForMethods("uncleared", space.most(uncleared), SignalTable::Compared);
    table.addForLines("missedByOne", byOne);
    table.addForLines("missedByFive", byFive, SignalTable::Compared);
    table.addForLines("missedByTwenty", byTwenty, SignalTable::Compared);
    table.addForMethods("missedByOne", space.total(byOne), SignalTable::Compared);
    table.addForMethods("missedByFive", space.most(byFive));
    table.addForMethods("missedByTwenty", space.most(byTwenty), SignalTable::Compared);
    table.addForMethods("enteredByFive", space.least(byFive));
    table.addForMethods("closestRunner", space.least(closestRunner));
}

Reason describePath(const SearchSpace& space, int method)
{
    const std::vector<LineSet>& rows = space.bug.evidence().spectrum.rows;
    const std::vector<LineId> lines = coveredLinesOf(space.bug, space.methods[method].method);
    const std::vector<int> entering = passingTestsOn(space.bug, lines);
    for (const Symptom* symptom : space.symptoms) {
        std::vector<LineId> path = lines;
        std::erase_if(path, [&](LineId line) { return !rows[symptom->test].contains(line); });
        if (path.empty())
            continue;
        const auto same = int(std::ranges::count_if(entering, [&](int test) {
            return std::ranges::all_of(path, [&](LineId line) { return rows[test].contains(line); });
        }));
        // Where one line says as much, the count of its runs is the plainer reason.
        const auto saysAsMuch = [&](LineId line) { return space.bug.counts(line).passingRuns == same; };
        if (2 * same >= int(entering.size()) || std::ranges::any_of(path, saysAsMuch))
            return {};
        return {Tr::tr("A failing test's path through it is rare: its lines are run together in %1 of the %2 passing "
                       "tests that enter it")
                    .arg(grouped(same), grouped(int(entering.size()))),
                {space.linkToTest(*symptom)}};
    }
    return {};
}

/// Each line may be well tested and still the combination that a failing test runs be new.
void measurePaths(SignalTable& table, const PassingTests& passing)
{
    const SearchSpace& space = table.space;
    const Values samePath = space.perMethod([&](int method) {
        int most = 0;
        for (const Symptom* symptom : space.symptoms) {
            const LineSet& ran = space.bug.evidence().spectrum.rows[symptom->test];
            std::optional<Set> runAll;
            for (int line = space.methods[method].begin; line < space.methods[method].end; ++line) {
                if (!space.lines[line].id || !ran.contains(*space.lines[line].id))
                    continue;
                if (runAll)
                    std::ranges::transform(*runAll, passing.running(line), runAll->begin(), std::bit_and());
                else
                    runAll = passing.running(line);
            }
            most = std::max(most, runAll ? PassingTests::count(*runAll) : 0);
        }
        return most;
    });
    const Values entering = space.most(passing.perLine(&PassingTests::count));
    table.signal([&space](int method, int) { return describePath(space, method); });
    const Values failing = space.most(space.perLine(
        [&](int line) { return space.lines[line].id ? space.bug.counts(*space.lines[line].id).failingRuns : 0; }));
    table.addForMethods("path", space.perMethod([&](int m) {
        return failing[m] / std::sqrt(float(space.bug.symptoms().size()) * (failing[m] + samePath[m]) + 1e-6);
    }),
                        SignalTable::Compared);
    table.addForMethods("pathRarity",
                        space.perMethod([&](int m) { return std::log((entering[m] + 1) / (samePath[m] + 1)); }),
                        SignalTable::Compared);
}

} // namespace

void measureNeighbours(SignalTable& table)
{
    const PassingTests passing(table.space);
    measureNearest(table, passing);
    measureKin(table, passing);
    measurePaths(table, passing);
}

} // namespace faultline
