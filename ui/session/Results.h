#pragma once

#include "investigation/Investigation.h"
#include "investigation/ProjectMap.h"
#include "ranking/HeatScale.h"

namespace faultline {

/// One ranking in the shapes that the views need, all made off the GUI thread. It never changes.
class Results {
public:
    /// All stages must have run.
    Results(const Investigation& ranked, const Task& task);

    const Bug& bug() const { return *m_bug; }
    const std::shared_ptr<const Bug>& sharedBug() const { return m_bug; }
    const Confirmation& confirmation() const { return *m_confirmation; }
    const std::vector<Suspect>& suspects(Level level) const { return m_suspects[size_t(level)]; }
    HeatScale scale(Level level) const;
    /// The suspect that holds a place, or null.
    const Suspect* suspectAt(const Location& location, Level level) const;
    /// A file's lines that have a score.
    QList<const Suspect*> linesOf(const QString& file) const { return m_linesByFile.value(file); }

    MapNode map;
    std::vector<Group> groups;
    /// Those that a memory entry moves or names.
    QSet<MethodRef> inMemory;
    /// As they were when it was ranked.
    ChangedLines changes;
    QStringList dismissed;

private:
    /// The confirmation and the suspects point into it.
    std::shared_ptr<const Bug> m_bug;
    std::shared_ptr<const Confirmation> m_confirmation;
    std::array<std::vector<Suspect>, 4> m_suspects;
    QHash<QString, QList<const Suspect*>> m_linesByFile;
};

} // namespace faultline
