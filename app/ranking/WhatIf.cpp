#include "ranking/WhatIf.h"

#include "ranking/Suspects.h"

namespace faultline {

WhatIf::WhatIf(std::shared_ptr<const Bug> bug) : m_bug(std::move(bug))
{
    for (int line = 0; line < m_bug->lines().size(); ++line)
        m_runs.push_back({m_bug->counts(line).passingRuns, m_bug->counts(line).failingRuns, 0});
    for (int test = 0; test < int(m_bug->evidence().tests.size()); ++test)
        ++m_totals[realStateOf(test)];
}

WhatIf::State WhatIf::realStateOf(int test) const
{
    const TestCase& real = m_bug->evidence().tests[test];
    return real.fails() ? Failing : real.passes() ? Passing : Off;
}

void WhatIf::set(int test, State state)
{
    const auto move = [before = stateOf(test), state](std::array<int, 3>& counts) {
        --counts[before];
        ++counts[state];
    };
    move(m_totals);
    m_bug->evidence().spectrum.rows[test].forEach([&](LineId line) { move(m_runs[line]); });
    if (state == realStateOf(test))
        m_states.remove(test);
    else
        m_states[test] = state;
}

std::vector<WhatIf::Line> WhatIf::ranking(const Formula& formula) const
{
    std::vector<Line> lines;
    for (LineId id = 0; id < m_runs.size(); ++id) {
        if (m_runs[id][Failing] > 0)
            lines.push_back({id, formula(counts(id))});
    }
    const LineTable& table = m_bug->lines();
    std::ranges::sort(lines, [&](const Line& a, const Line& b) {
        if (a.score != b.score)
            return a.score > b.score;
        const LineTable::Line& first = table[a.id];
        const LineTable::Line& second = table[b.id];
        return first.file != second.file ? table.files()[first.file] < table.files()[second.file]
                                         : first.number < second.number;
    });
    numberRanks(lines);
    return lines;
}

} // namespace faultline
