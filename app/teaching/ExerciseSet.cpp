#include "teaching/ExerciseSet.h"

#include "git/IgnoreRules.h"
#include "investigation/HandedOnFiles.h"
#include "source/LineMap.h"
#include "source/MovedLines.h"
#include "support/Tr.h"
#include "teaching/Homework.h"

namespace faultline {
namespace {

/// Where `host` has the correct form of the fault of `other`: the change from its own text to the faulty one.
struct Giveaway {
    QString path;
    Hunk hunk;
    QByteArrayList faultyText;
};

QList<Giveaway> giveawaysIn(const ExerciseDraft& host, const ExerciseDraft& other)
{
    QMap<QString, QList<int>> faultyLines;
    for (const Location& place : other.faultyLines) {
        if (host.paths.contains(place.file))
            faultyLines[place.file] << place.line;
    }
    QList<Giveaway> found;
    for (const auto& [path, lines] : faultyLines.asKeyValueRange()) {
        const QByteArray faulty = other.bug->sources().textOf(path);
        const LineMap map(host.bug->sources().textOf(path), faulty);
        for (const Hunk& hunk : map.hunks()) {
            // The fault of missing code is on the lines around the gap.
            const int margin = hunk.added == 0 ? 1 : 0;
            if (std::ranges::any_of(lines, [&](int line) {
                    return hunk.after - margin < line && line <= hunk.after + hunk.added + margin;
                }))
                found << Giveaway{path, hunk, faulty.split('\n').mid(hunk.after, hunk.added)};
        }
    }
    return found;
}

/// Whether the failures would still be what the source gives.
bool canBeCovered(const Giveaway& giveaway, const ExerciseDraft& host)
{
    const Bug& bug = *host.bug;
    const auto& [path, hunk, faultyText] = giveaway;
    const SourceFile& file = bug.sources().file(path);
    const bool shiftsLines = hunk.added != hunk.removed;
    if (!bug.evidence().hasSpectrum() || std::ranges::count(bug.evidence().moved, path, &MovedLines::path) > 0)
        return false;
    const int margin = shiftsLines ? 1 : 0;
    const int last = file.statementSpan(std::min(file.lineCount, hunk.before + hunk.removed + margin)).endLine;
    for (int line = file.statementSpan(std::max(1, hunk.before + 1 - margin)).line; line <= last; ++line) {
        // Coverage does not tell who reads a constant.
        const bool isOwn = hunk.before < line && line <= hunk.before + hunk.removed;
        if (bug.counts(path, line).failingRuns > 0 || host.faultyLines.contains(Location{path, line}) ||
            (isOwn && file.methods[file.methodAt(line)].isLooseCode && file.statementAt(line)))
            return false;
    }
    // A stack trace keeps its line numbers.
    return !shiftsLines || std::ranges::none_of(bug.symptoms(), [&](const Symptom& symptom) {
        return std::ranges::any_of(symptom.frames, [&](const ProjectFrame& frame) {
            return frame.method.file == &file && frame.line > giveaway.hunk.before;
        });
    });
}

bool givesAway(const ExerciseDraft& host, const ExerciseDraft& other)
{
    return !std::ranges::all_of(giveawaysIn(host, other),
                                [&](const Giveaway& each) { return canBeCovered(each, host); });
}

/// Changes a file's text, and gives the new number of each of its lines.
MovedLines cover(QList<Giveaway> giveaways, QByteArray& text)
{
    std::ranges::sort(giveaways, {}, [](const Giveaway& each) { return each.hunk.before; });
    const QByteArrayList before = text.split('\n');
    QByteArrayList after;
    MovedLines moved{giveaways.first().path, {0}};
    const auto keepUpTo = [&](qsizetype end) {
        while (moved.lines.size() <= end) {
            after << before[moved.lines.size() - 1];
            moved.lines << int(after.size());
        }
    };
    for (const Giveaway& each : std::as_const(giveaways)) {
        // Two bugs may share a fault.
        if (each.hunk.before < moved.lines.size() - 1)
            continue;
        keepUpTo(each.hunk.before);
        after << each.faultyText;
        moved.lines << QList<int>(each.hunk.removed, 0);
    }
    keepUpTo(before.size());
    text = after.join('\n');
    return moved;
}

} // namespace

QString ExerciseSet::add(ExerciseDraft draft, const Task& task)
{
    if (m_drafts.size() == Homework::maxExercises)
        return Tr::tr("%1 is left out, as a homework has at most %2 exercises.")
            .arg(draft.name)
            .arg(Homework::maxExercises);
    const SourceIndex& sources = draft.bug->sources();
    if (draft.bug->symptoms().empty())
        return Tr::tr("%1 is left out, as no test fails in it.").arg(draft.name);
    Investigation investigation(draft.bug, {});
    investigation.run(Stage::Confirmation, task);
    draft.paths = filesBehindRanking(investigation);
    for (const Location& place : std::as_const(draft.faultyLines))
        draft.paths << place.file;
    draft.paths.sort();
    draft.paths.removeDuplicates();
    draft.paths = IgnoreRules(sources.folder()).notIgnored(draft.paths, task);
    draft.faultyLines.removeIf([&](const Location& place) {
        return !draft.paths.contains(place.file) || place.line < 1 || place.line > sources.file(place.file).lineCount;
    });
    if (draft.faultyLines.isEmpty())
        return Tr::tr("%1 is left out, as it names no faulty line in a file that may be handed on.").arg(draft.name);
    for (const ExerciseDraft& other : std::as_const(m_drafts)) {
        task.throwIfCancelled();
        if (m_isForMarks && (givesAway(draft, other) || givesAway(other, draft))) {
            m_hasRefusedGiveaway = true;
            return Tr::tr("%1 is left out, as students could find an answer by comparing its source with that of %2.")
                .arg(draft.name, other.name);
        }
    }
    m_drafts << draft;
    return {};
}

ExerciseDraft ExerciseSet::finished(int index, const Task& task) const
{
    ExerciseDraft draft = m_drafts[index];
    QMap<QString, QList<Giveaway>> byFile;
    for (int other = 0; m_isForMarks && other < m_drafts.size(); ++other) {
        for (const Giveaway& each : giveawaysIn(draft, m_drafts[other]))
            byFile[each.path] << each;
    }
    if (byFile.isEmpty())
        return draft;
    QHash<QString, QByteArray> texts;
    QList<MovedLines> moved;
    for (const auto& [path, giveaways] : byFile.asKeyValueRange()) {
        texts[path] = draft.bug->sources().textOf(path);
        moved << cover(giveaways, texts[path]);
        for (Location& place : draft.faultyLines) {
            if (place.file == path)
                place.line = moved.last().lines.value(place.line);
        }
    }
    const auto sources =
        std::make_shared<const SourceIndex>(std::make_shared<const SavedTree>(texts, draft.bug->sources().tree()));
    Evidence evidence = draft.bug->evidence();
    moveLines(evidence, moved, *sources);
    draft.bug = std::make_shared<const Bug>(std::move(evidence), sources, task);
    return draft;
}

} // namespace faultline
