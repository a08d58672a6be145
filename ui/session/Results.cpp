#include "session/Results.h"

#include <cmath>

namespace faultline {

Results::Results(Investigation finished, const Task& task) : investigation(std::move(finished))
{
    const Bug& bug = investigation.bug();
    // The heatmap shows coverage even when nothing failed.
    bug.sources().load(bug.lines().files(), task);
    const Confirmation& confirmation = *investigation.confirmation();
    const std::vector<ScoredMethod> all = confirmation.allMethods(task);
    forEachInParallel(int(m_suspects.size()) + 2, task, [&](int part) {
        if (part == 0)
            groups = groupFailures(investigation.wholeRun(), investigation.choices().grouping, task);
        else if (part == 1)
            map = mapProject(bug, confirmation.methods(), task);
        else
            m_suspects[part - 2] = rankSuspects(all, Level(part - 2), confirmation.isCondensed());
    });
    for (const Suspect& line : suspects(Level::Line)) {
        if (line.score > 0)
            m_linesByFile[line.file()] << &line;
    }
}

HeatScale Results::scale(Level level) const
{
    const bool hasTop = !suspects(level).empty() && suspects(level).front().score > 0;
    return {hasTop ? suspects(level).front().score : 1, investigation.confirmation()->isCondensed()};
}

const Suspect* Results::suspectAt(const Location& location, Level level) const
{
    const SourceFile* file = investigation.bug().sources().loadedFile(location.file);
    if (!file)
        return nullptr;
    const MethodRef method{file, file->methodAt(location.line)};
    const auto found = std::ranges::find_if(suspects(level), [&](const Suspect& suspect) {
        if (suspect.method.file != file)
            return false;
        return std::array{suspect.method == method, suspect.focusLine == location.line,
                          suspect.method->owner == method->owner, true}[size_t(level)];
    });
    return found == suspects(level).end() ? nullptr : &*found;
}

} // namespace faultline
