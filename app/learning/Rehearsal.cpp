#include "learning/Rehearsal.h"

#include "investigation/ModelReport.h"
#include "learning/Evaluation.h"

namespace faultline {
namespace {

template <typename Bugs, typename Rank>
Rehearsal rehearse(const Entry& entry, const QList<Entry>& entries, const Bugs& bugs, Rank rankOf)
{
    QList<Entry> others = entries;
    others.removeIf([&](const Entry& each) { return each.id == entry.id; });
    const auto lessonsWith = [&](const Advice& advice) {
        QList<Lesson> lessons = lessonsOf(others) << Lesson{entry.id, advice};
        std::ranges::stable_sort(lessons, {}, &Lesson::id);
        return lessons;
    };
    const QList<Lesson> without =
        entry.change && entry.status == Status::Approved ? lessonsWith(entry.advice) : lessonsOf(others);
    const QList<Lesson> with = lessonsWith(entry.latest());
    Rehearsal result;
    for (const auto& bug : bugs) {
        const auto [id, before] = rankOf(bug, without);
        result.rows << Rehearsal::Row{id, before, rankOf(bug, with).second, entry.origin.bugs.contains(id)};
    }
    std::ranges::stable_sort(result.rows, {}, [](const Rehearsal::Row& row) { return row.before == row.after; });
    return result;
}

} // namespace

QString Rehearsal::Row::describe() const
{
    const QString ranks = before ? QString("%1 → %2").arg(before).arg(after) : Tr::tr("not among the suspects");
    return isSource ? Tr::tr("%1, learned from it").arg(ranks) : ranks;
}

QString Rehearsal::summary() const
{
    std::array<int, 3> counts{};
    for (const Row& row : rows)
        counts[row.after < row.before ? 0 : row.after > row.before ? 1 : 2] += !row.isSource;
    const int judged = counts[0] + counts[1] + counts[2];
    if (judged == 0)
        return rows.isEmpty() ? Tr::tr("There is no solved bug to try it on.")
                              : Tr::tr("It was learned from every solved bug, so they cannot judge it.");
    return Tr::tr("Of %n solved bug(s) that it was not learned from: %1 better, %2 worse, %3 the same.", nullptr,
                  judged)
        .arg(counts[0])
        .arg(counts[1])
        .arg(counts[2]);
}

Rehearsal rehearseRule(const Entry& entry, const QList<Entry>& entries, const Replays& replays, const Task& task)
{
    return rehearse(entry, entries, replays, [&](const auto& replay, const QList<Lesson>& lessons) {
        task.throwIfCancelled();
        return std::pair(replay->id, replay->rankWith(lessons));
    });
}

Rehearsal rehearseWithModel(const Entry& entry, const QList<Entry>& entries, const std::vector<SolvedBug>& bugs,
                            Conversation& conversation, const Task& task)
{
    Transcript transcript;
    Rehearsal result = rehearse(entry, entries, bugs, [&](const SolvedBug& solved, const QList<Lesson>& lessons) {
        task.report(Tr::tr("Replaying %1").arg(solved.id));
        return std::pair(solved.id, rankWithModel(solved, {.engine = Engine::Memfl, .lessons = lessons}, conversation,
                                                  transcript, task.silenced()));
    });
    result.transcript = transcript;
    return result;
}

int rankWithModel(const SolvedBug& solved, const Choices& choices, Conversation& conversation, Transcript& transcript,
                  const Task& task)
{
    Investigation investigation(solved.open(task), choices);
    investigation.runWith(conversation, task);
    transcript += wholeTranscript(investigation);
    return worstCaseRank(rankSuspects(investigation.confirmation()->methods(), Level::Method, true), solved);
}

} // namespace faultline
