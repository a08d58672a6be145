#pragma once

#include "investigation/Investigation.h"
#include "investigation/ProjectMap.h"

namespace faultline {

/// Turns scores into heat from 0 to 1.
struct HeatScale {
    double top = 1;
    /// Likelihoods fall away so fast that a linear scale would colour only the first few.
    bool isLogarithmic = false;

    double heatOf(double score) const;
    double scoreOf(double heat) const;
};

/// A finished investigation in the shapes that the views need, all made off the GUI thread.
struct Results {
    Results(Investigation finished, const Task& task);

    const std::vector<Suspect>& suspects(Level level) const { return m_suspects[size_t(level)]; }
    HeatScale scale(Level level) const;
    /// The suspect that holds a place, or null.
    const Suspect* suspectAt(const Location& location, Level level) const;
    /// A file's lines that have a score.
    QList<const Suspect*> linesOf(const QString& file) const { return m_linesByFile.value(file); }

    const Investigation investigation;
    MapNode map;

private:
    std::array<std::vector<Suspect>, 4> m_suspects;
    QHash<QString, QList<const Suspect*>> m_linesByFile;
};

} // namespace faultline
