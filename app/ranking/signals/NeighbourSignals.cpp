// What sets the failing tests apart from the passing tests that are most like them.
#include "ranking/signals/PassingTests.h"
#include "ranking/signals/SignalTable.h"
#include "ranking/signals/Vocabulary.h"
#include "support/Text.h"
#include "support/Tr.h"

#include <cmath>
#include <numeric>

namespace faultline {
namespace {

using Set = PassingTests::Set;

template <typename Measure>
Values perGroup(const SearchSpace& space, const PassingTests& passing, Measure measure)
{
    Values byGroup;
    for (const Set& group : passing.groups())
        byGroup.push_back(float(measure(group)));
    return space.perLine([&](int line) { return byGroup[passing.groupOf(line)]; });
}

/// The positions of the `count` highest values above 0.
std::vector<int> highest(const Values& values, size_t count)
{
    std::vector<int> order(values.size());
    std::iota(order.begin(), order.end(), 0);
    std::erase_if(order, [&](int position) { return values[position] <= 0; });
    std::ranges::stable_sort(order, std::greater(), [&](int position) { return values[position]; });
    order.resize(std::min(order.size(), count));
    return order;
}

Link linkToPassing(const SearchSpace& space, const PassingTests& passing, int position)
{
    const int test = passing.tests()[position];
    return {space.bug.evidence().tests[test].name, {}, test};
}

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
        const Set tests = passing.setOf(std::span(nearest).first(std::min(count, nearest.size())));
        const double size = std::max(1, PassingTests::count(tests));
        const Values missed = perGroup(
            space, passing, [&](const Set& group) { return 1 - PassingTests::countShared(group, tests) / size; });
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
    const QList<Link> links = nearest.empty() ? QList<Link>() : QList{linkToPassing(space, passing, nearest[0])};
    table.signal([&space, byOne, links](int method, int line) {
        const int shown = line < 0 ? space.bestLine(method, byOne) : line;
        if (byOne[shown] == 0 || links.isEmpty())
            return Reason();
        return Reason{
            Tr::tr("The passing test most like the failing ones does not run line %1").arg(space.lines[shown].number),
            links};
    });
    const Values closestRunner = perGroup(space, passing, [&](const Set& group) {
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
    const Values cleared = perGroup(space, passing, [&](const Set& group) {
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

/// Passing tests that are kin to the failing ones say which code those are about.
void measureKin(SignalTable& table, const PassingTests& passing, const std::vector<int>& kin,
                const std::array<const char*, 4>& names, QString (*describe)(const QString& kin, const QString& all))
{
    const SearchSpace& space = table.space;
    const Set kinSet = passing.setOf(kin);
    const Values byKin =
        perGroup(space, passing, [&](const Set& group) { return PassingTests::countShared(group, kinSet); });
    const Values byAll = perGroup(space, passing, &PassingTests::count);
    const Values kinRuns = space.most(byKin);
    const Values allRuns = space.most(byAll);
    table.signal([byKin, byAll, kinRuns, allRuns, describe](int method, int line) {
        const auto ofKin = int(line < 0 ? kinRuns[method] : byKin[line]);
        const auto ofAll = int(line < 0 ? allRuns[method] : byAll[line]);
        return Reason{ofKin > 0 ? describe(grouped(ofKin), grouped(ofAll)) : QString()};
    });
    const Values focus =
        space.perMethod([&](int m) { return (kinRuns[m] + 1) / std::sqrt((allRuns[m] + 1) * double(kin.size() + 1)); });
    table.addForMethods(names[0], space.perMethod([&](int m) { return (kinRuns[m] + 1) / (allRuns[m] + 2); }),
                        SignalTable::Compared);
    table.addForMethods(names[1], focus, SignalTable::Compared);
    table.addForMethods(names[2], space.mostInFile(focus), SignalTable::Compared);
    table.addForMethods(
        names[3], space.least(space.perLine([&](int line) { return (byKin[line] + 0.5) / double(kin.size() + 1); })));
    table.addForLines(names[3], byKin, SignalTable::Compared);
}

std::vector<int> inSameClass(const SearchSpace& space, const PassingTests& passing)
{
    const std::vector<TestCase>& tests = space.bug.evidence().tests;
    QSet<QString> classes;
    for (const Symptom& symptom : space.bug.symptoms())
        classes.insert(tests[symptom.test].className);
    Values isSibling;
    for (const int test : passing.tests())
        isSibling.push_back(classes.contains(tests[test].className));
    return highest(isSibling, isSibling.size());
}

std::vector<int> namedAlike(const SearchSpace& space, const PassingTests& passing)
{
    const std::vector<TestCase>& tests = space.bug.evidence().tests;
    Vocabulary vocabulary;
    for (const Symptom* symptom : space.symptoms)
        vocabulary.wordsOf(tests[symptom->test].functionName());
    // The failing tests' words were numbered first.
    const int failingWords = vocabulary.size();
    std::vector<std::vector<int>> names;
    std::vector<int> uses(failingWords);
    for (const int test : passing.tests()) {
        for (const int word : names.emplace_back(vocabulary.wordsOf(tests[test].functionName()))) {
            if (word < failingWords)
                ++uses[word];
        }
    }
    Values likeness;
    for (const std::vector<int>& words : names) {
        double shared = 0;
        for (const int word : words)
            shared += word < failingWords ? std::log(1.0 + double(names.size()) / uses[word]) : 0;
        likeness.push_back(float(shared / std::sqrt(double(words.size() + 1))));
    }
    return highest(likeness, 8);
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
    const Values entering = space.most(perGroup(space, passing, &PassingTests::count));
    table.signal([samePath, entering](int method, int) {
        const QString all = grouped(int(entering[method]));
        if (samePath[method] == entering[method])
            return Reason();
        if (samePath[method] == 0)
            return Reason{Tr::tr("No passing test takes the failing path through it (%1 run it)").arg(all)};
        return Reason{Tr::tr("Only %1 of the %2 passing tests that run it take the failing path through it")
                          .arg(grouped(int(samePath[method])), all)};
    });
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
    measureKin(
        table, passing, inSameClass(table.space, passing), {"classShare", "classFocus", "classFileFocus", "classRuns"},
        [](const QString& kin, const QString& all) {
            return Tr::tr("The failing tests' own class is about it: %1 of the %2 passing tests that run it are there")
                .arg(kin, all);
        });
    measureKin(
        table, passing, namedAlike(table.space, passing), {"nameShare", "nameFocus", "nameFileFocus", "nameRuns"},
        [](const QString& kin, const QString& all) {
            return Tr::tr("Tests named like the failing ones run it: %1 of the %2 passing tests that do").arg(kin, all);
        });
    measurePaths(table, passing);
}

} // namespace faultline
