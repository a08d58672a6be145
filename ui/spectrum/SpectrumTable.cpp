#include "spectrum/SpectrumTable.h"

#include "bug/TestLines.h"
#include "spectrum/CodeRows.h"

namespace faultline {

SpectrumTable::SpectrumTable(std::shared_ptr<const Bug> bug) : whatIf(std::move(bug))
{
    const Evidence& evidence = whatIf.bug().evidence();
    std::ranges::transform(whatIf.bug().symptoms(), std::back_inserter(tests), &Symptom::test);
    const LineSet first = tests.empty() ? LineSet() : evidence.spectrum.rows[tests.front()];
    std::vector<std::pair<double, int>> passing;
    for (int test = 0; test < int(evidence.tests.size()); ++test) {
        if (evidence.tests[test].passes())
            passing.emplace_back(-likenessOf(first, evidence.spectrum.rows[test]), test);
    }
    std::ranges::sort(passing);
    for (const auto& [likeness, test] : passing)
        tests.push_back(test);
    rerank();
}

void SpectrumTable::setFile(const QString& path)
{
    file = path;
    text = QString::fromUtf8(whatIf.bug().sources().textOf(path)).split('\n');
    if (text.last().isEmpty())
        text.removeLast();
    const SourceFile* parsed = whatIf.bug().sources().loadedFile(path);
    folded = parsed ? longCommentsIn(*parsed, text, whatIf.bug().lines()) : QMap<int, int>();
}

void SpectrumTable::bringForwardTestsOf(LineId line)
{
    const Bug& bug = whatIf.bug();
    std::stable_partition(tests.begin() + ptrdiff_t(bug.symptoms().size()), tests.end(),
                          [&](int test) { return bug.evidence().spectrum.rows[test].contains(line); });
}

void SpectrumTable::rerank()
{
    const size_t lineCount = whatIf.bug().lines().size();
    ranking = whatIf.ranking(*formula);
    m_places.assign(lineCount, -1);
    for (int place = 0; const WhatIf::Line& line : ranking)
        m_places[line.id] = place++;
    if (std::exchange(m_realFormula, formula) == formula)
        return;
    WhatIf real = whatIf;
    for (const int test : whatIf.altered())
        real.set(test, real.realStateOf(test));
    m_realRanks.assign(lineCount, 0);
    for (const WhatIf::Line& line : real.ranking(*formula))
        m_realRanks[line.id] = line.rank;
}

} // namespace faultline
