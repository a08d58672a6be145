#include "session/Results.h"

#include "stages/pinpoint/CauseLead.h"
#include "stages/pinpoint/Clues.h"
#include "support/Tr.h"

#include <cmath>

namespace faultline {

Results::Results(const Investigation& ranked, const Task& task)
    : changes(ranked.changes()), dismissed(ranked.edits().dismissed), m_bug(ranked.sharedBug()),
      m_confirmation(ranked.sharedConfirmation())
{
    const Bug& bug = *m_bug;
    // The heatmap shows coverage even when nothing failed.
    bug.sources().load(bug.lines().files(), task);
    const Confirmation& confirmation = *m_confirmation;
    const std::vector<ScoredMethod> all = confirmation.allMethods(task);
    forEachInParallel(int(m_suspects.size()) + 1, task, [&](int part) {
        if (part == 0) {
            groups = groupFailures(ranked.wholeRun(), ranked.edits().grouping, task);
            return;
        }
        const auto level = Level(part - 1);
        m_suspects[size_t(level)] = rankSuspects(all, level, confirmation.isCondensed());
        if (level <= Level::Line)
            m_scales[size_t(level)] = ScoreScale(ranked, suspects(level));
        if (level != Level::Method)
            return;
        QList<MethodRef> leaders;
        for (const Suspect& suspect : suspects(level)) {
            if (suspect.score > 0 && leaders.size() < leaderCount)
                leaders << suspect.method;
        }
        map = mapProject(bug, confirmation.methods(), leaders, task);
        mapOfSuspects = mapSuspects(bug, confirmation.methods(), leaders);
    });
    if (ranked.clues() && ranked.clues()->cause.kind == Cause::Change)
        proven = ranked.clues()->cause.lines;
    // A statement is listed under its first line.
    for (LineRange& range : proven) {
        const int exact = std::exchange(range.line, bug.sources().file(range.file).statementSpan(range.line).line);
        const Location statement{range.file, range.line};
        m_provenLines[statement] = std::min(exact, m_provenLines.value(statement, exact));
    }
    if (const Condensation* condensation = ranked.condensation()) {
        const auto isEntry = [](const Reason& reason) { return !reason.links.value(0).memory.isEmpty(); };
        for (const Condensation::MethodEntry& entry : condensation->methods) {
            if (std::ranges::any_of(entry.rules.reasons, isEntry))
                inMemory << entry.scored.method;
        }
    }
    for (const Suspect& line : suspects(Level::Line)) {
        if (line.score > 0)
            m_linesByFile[line.file()] << ScoredSpan{{line.line(), line.endLine()}, line.score};
    }
}

const Suspect* Results::suspectAt(const Location& location, Level level) const
{
    const SourceFile* file = m_bug->sources().loadedFile(location.file);
    if (!file)
        return nullptr;
    const MethodRef method{file, file->methodAt(location.line)};
    const int statement = file->statementSpan(location.line).line;
    const auto found = std::ranges::find_if(suspects(level), [&](const Suspect& suspect) {
        if (suspect.method.file != file)
            return false;
        switch (level) {
        case Level::Method:
            return suspect.method == method;
        case Level::Line:
            return suspect.focusLine == statement;
        case Level::Class:
            return suspect.method->owner == method->owner;
        case Level::File:
            break;
        }
        return true;
    });
    return found == suspects(level).end() ? nullptr : &*found;
}

const Suspect* Results::bestLine() const
{
    const std::vector<Suspect>& lines = suspects(Level::Line);
    const auto isProven = [this](const Suspect& line) { return isAmong(proven, line.place()); };
    if (const auto found = proven.isEmpty() ? lines.end() : std::ranges::find_if(lines, isProven); found != lines.end())
        return &*found;
    return lines.empty() ? nullptr : &lines.front();
}

Location Results::placeToShow(const Suspect& suspect) const
{
    return {suspect.file(), m_provenLines.value(suspect.place(), suspect.focusLine)};
}

QString shownNameOf(const Suspect& suspect)
{
    if (suspect.level > Level::Line || !suspect.method->isLooseCode || suspect.method->isData)
        return suspect.name();
    return Tr::tr("%1, outside its methods").arg(suspect.method.owner().name);
}

} // namespace faultline
