#pragma once

#include "investigation/ScoreScale.h"
#include "ranking/WhatIf.h"

namespace faultline {

/// All that the spectrum page shows, as the user has altered it.
struct SpectrumTable {
    /// For a worker thread.
    explicit SpectrumTable(std::shared_ptr<const Bug> bug);

    void setFile(const QString& path);
    /// After a change to `whatIf` or `formula`.
    void rerank();
    /// Moves the passing tests that ran the line in front of the other passing ones.
    void bringForwardTestsOf(LineId line);
    /// Null for a line that no failing test ran.
    const WhatIf::Line* rankedAs(LineId line) const { return m_places[line] < 0 ? nullptr : &ranking[m_places[line]]; }
    /// With the tests as they really were; 0 if it has none.
    int realRankOf(LineId line) const { return m_realRanks[line]; }
    const TestCase& testAt(int column) const { return whatIf.bug().evidence().tests[tests[column]]; }

    ScoreScale scale() const { return {*formula, ranking.empty() ? 1 : ranking.front().score}; }

    WhatIf whatIf;
    const Formula* formula = &formulas().front();
    /// The columns: failing tests, then passing ones by how like the first of those they are.
    std::vector<int> tests;
    std::vector<WhatIf::Line> ranking;
    QString file;
    QStringList text;
    /// The long comments that have not been opened, from first line to last.
    QMap<int, int> folded;

private:
    std::vector<int> m_places;
    std::vector<int> m_realRanks;
    const Formula* m_realFormula = nullptr;
};

} // namespace faultline
