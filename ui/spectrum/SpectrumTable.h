#pragma once

#include "ranking/WhatIf.h"

namespace faultline {

/// All that the spectrum page shows, as the user has altered it.
struct SpectrumTable {
    /// For a worker thread.
    explicit SpectrumTable(std::shared_ptr<const Bug> bug);

    void setFile(const QString& path);
    /// After a change to `whatIf` or `formula`.
    void rerank();
    /// Rows count from 0.
    std::optional<LineId> lineAt(int row) const { return whatIf.bug().lines().find(file, row + 1); }
    /// Null for a line that no failing test ran.
    const WhatIf::Line* rankedAs(LineId line) const { return m_places[line] < 0 ? nullptr : &ranking[m_places[line]]; }
    /// With the tests as they really were; 0 if it has none.
    int realRankOf(LineId line) const { return m_realRanks[line]; }
    const TestCase& testAt(int column) const { return whatIf.bug().evidence().tests[tests[column]]; }

    WhatIf whatIf;
    const Formula* formula = &formulas().front();
    /// The columns: failing tests, then passing ones by how like the first of those they are.
    std::vector<int> tests;
    std::vector<WhatIf::Line> ranking;
    QString file;
    QStringList text;

private:
    std::vector<int> m_places;
    std::vector<int> m_realRanks;
    const Formula* m_realFormula = nullptr;
};

} // namespace faultline
