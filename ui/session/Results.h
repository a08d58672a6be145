#pragma once

#include "investigation/Investigation.h"
#include "investigation/ProjectMap.h"
#include "ranking/HeatScale.h"

namespace faultline {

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
    std::vector<Group> groups;

private:
    std::array<std::vector<Suspect>, 4> m_suspects;
    QHash<QString, QList<const Suspect*>> m_linesByFile;
};

} // namespace faultline
