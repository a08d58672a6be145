#include "ranking/signals/KinSignals.h"

#include "ranking/Runs.h"
#include "ranking/signals/Vocabulary.h"
#include "support/Spans.h"
#include "support/Text.h"
#include "support/Tr.h"

#include <cmath>
#include <set>

namespace faultline {
namespace {

/// `kin` are positions among the passing tests. The columns' names start with `prefix`.
void addKin(SignalTable& table, const PassingTests& passing, const std::vector<int>& kin, const std::string& prefix)
{
    const SearchSpace& space = table.space;
    const PassingTests::Set kinSet = passing.setOf(kin);
    const Values byKin =
        passing.perLine([&](const PassingTests::Set& group) { return PassingTests::countShared(group, kinSet); });
    const Values kinRuns = space.most(byKin);
    const Values allRuns = space.most(passing.perLine(&PassingTests::count));
    const Values focus =
        space.perMethod([&](int m) { return (kinRuns[m] + 1) / std::sqrt((allRuns[m] + 1) * double(kin.size() + 1)); });
    table.addForMethods((prefix + "Share").c_str(),
                        space.perMethod([&](int m) { return (kinRuns[m] + 1) / (allRuns[m] + 2); }),
                        SignalTable::Compared);
    table.addForMethods((prefix + "Focus").c_str(), focus, SignalTable::Compared);
    table.addForMethods((prefix + "FileFocus").c_str(), space.mostInFile(focus), SignalTable::Compared);
    const Values fewest = space.least(byKin);
    table.addForMethods((prefix + "Runs").c_str(),
                        space.perMethod([&](int m) { return (fewest[m] + 0.5) / double(kin.size() + 1); }));
    table.addForLines((prefix + "Runs").c_str(), byKin, SignalTable::Compared);
}

/// Says `sentence` with links to the kin that run the method, if they are a good part of the tests that do.
SignalTable::Describe describerOfKin(const SearchSpace& space, const PassingTests& passing, const std::vector<int>& kin,
                                     const QString& sentence)
{
    std::set<int> tests;
    for (const int position : kin)
        tests.insert(passing.tests()[position]);
    return [&space, tests, sentence](int method, int line) {
        std::vector<int> running =
            line < 0 ? passingTestsOn(space.bug, coveredLinesOf(space.bug, space.methods[method].method))
                     : std::vector<int>();
        const size_t all = running.size();
        std::erase_if(running, [&](int test) { return !tests.contains(test); });
        Reason reason{running.empty() || 4 * running.size() < all
                          ? QString()
                          : sentence.arg(grouped(int(running.size())), grouped(int(all)))};
        for (const int test : atMost(3, running))
            reason.links << linkToTest(space.bug, test);
        return reason;
    };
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

} // namespace

void measureKin(SignalTable& table, const PassingTests& passing)
{
    const SearchSpace& space = table.space;
    const std::vector<int> sameClass = inSameClass(space, passing);
    table.signal(describerOfKin(space, passing, sameClass,
                                Tr::tr("A failing test's class or file has %1 of the %2 passing tests that run it")));
    addKin(table, passing, sameClass, "class");
    const std::vector<int> sameWords = namedAlike(space, passing);
    table.signal(
        describerOfKin(space, passing, sameWords,
                       Tr::tr("Tests named much like a failing one make up %1 of the %2 passing tests that run it")));
    addKin(table, passing, sameWords, "name");
}

} // namespace faultline
