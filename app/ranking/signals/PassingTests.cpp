#include "ranking/signals/PassingTests.h"

#include <map>

namespace faultline {
namespace {

constexpr size_t maxTests = 16384;

std::vector<int> passingTestsOf(const Evidence& evidence)
{
    std::vector<int> all;
    for (int test = 0; test < int(evidence.tests.size()); ++test) {
        if (evidence.tests[test].passes() && !evidence.spectrum.rows[test].isEmpty())
            all.push_back(test);
    }
    std::ranges::stable_sort(
        all, {}, [&](int test) { return std::tie(evidence.tests[test].className, evidence.tests[test].name); });
    std::vector<int> kept(std::min(all.size(), maxTests));
    for (size_t index = 0; index < kept.size(); ++index)
        kept[index] = all[index * all.size() / kept.size()];
    return kept;
}

} // namespace

PassingTests::PassingTests(const Scene& scene) : m_tests(passingTestsOf(scene.bug.evidence()))
{
    const size_t words = m_tests.size() / 64 + 1;
    std::vector<Set> columns(scene.lines.size(), Set(words));
    // One word of all the columns at a time, which stays in the cache.
    std::vector<quint64> byId(scene.bug.lines().size());
    for (size_t word = 0; word < words; ++word) {
        std::ranges::fill(byId, 0);
        for (size_t test = word * 64; test < std::min(m_tests.size(), word * 64 + 64); ++test)
            scene.bug.evidence().spectrum.rows[m_tests[test]].forEach(
                [&](LineId id) { byId[id] |= quint64(1) << (test % 64); });
        for (size_t line = 0; line < columns.size(); ++line)
            columns[line][word] = scene.lineOchiai[line] > 0 ? byId[*scene.lines[line].id] : 0;
    }
    std::map<Set, int> known;
    for (Set& column : columns) {
        const auto [entry, isNew] = known.try_emplace(std::move(column), int(m_groups.size()));
        if (isNew)
            m_groups.push_back(entry->first);
        m_groupOfLine.push_back(entry->second);
    }
}

PassingTests::Set PassingTests::setOf(std::span<const int> positions) const
{
    Set set(m_tests.size() / 64 + 1);
    for (const int position : positions)
        set[position / 64] |= quint64(1) << (position % 64);
    return set;
}

int PassingTests::count(const Set& set)
{
    return countShared(set, set);
}

int PassingTests::countShared(const Set& a, const Set& b)
{
    int count = 0;
    for (size_t word = 0; word < a.size(); ++word)
        count += int(qPopulationCount(a[word] & b[word]));
    return count;
}

} // namespace faultline
