#pragma once

#include "experiments/Cause.h"
#include "investigation/Investigation.h"
#include "investigation/ProjectMap.h"
#include "investigation/ScoreScale.h"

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
    /// A class or file has the score of its best method.
    const ScoreScale& scale(Level level) const { return m_scales[level == Level::Line]; }
    /// The suspect that holds a place, or null.
    const Suspect* suspectAt(const Location& location, Level level) const;
    /// The first line that is proven, even if the user has ruled it out, and otherwise the first suspect. May be null.
    const Suspect* bestLine() const;
    /// Where to open a suspect. In a long statement, such as a table, the proven line may be far from the first.
    Location placeToShow(const Suspect& suspect) const;

    struct ScoredSpan : LineSpan {
        double score = 0;
    };
    /// A file's statements that have a score.
    QList<ScoredSpan> linesOf(const QString& file) const { return m_linesByFile.value(file); }

    /// The heatmap numbers so many methods.
    static constexpr int leaderCount = 5;

    MapNode map;
    MapNode mapOfSuspects;
    std::vector<Group> groups;
    /// Those that a memory entry moves or names.
    QSet<MethodRef> inMemory;
    /// As they were when it was ranked.
    ChangedLines changes;
    QStringList dismissed;
    /// The lines that experiments have shown to be the cause.
    QList<LineRange> proven;

private:
    /// The confirmation and the suspects point into it.
    std::shared_ptr<const Bug> m_bug;
    std::shared_ptr<const Confirmation> m_confirmation;
    std::array<std::vector<Suspect>, 4> m_suspects;
    std::array<ScoreScale, 2> m_scales;
    QHash<QString, QList<ScoredSpan>> m_linesByFile;
    /// Each statement's first proven line.
    QHash<Location, int> m_provenLines;
};

/// With its class, and in words where code has no name of its own.
QString shownNameOf(const Suspect& suspect);

} // namespace faultline
