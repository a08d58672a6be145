#include "learning/EntryEffect.h"

#include "investigation/AskModel.h"
#include "investigation/ModelUsage.h"

namespace faultline {
namespace {

QString idOf(const SolvedBug& bug)
{
    return bug.id;
}

QString idOf(const std::shared_ptr<const Replay>& replay)
{
    return replay->id;
}

template <typename Bugs, typename Rank>
EntryEffect measureEffect(const Entry& entry, const QList<Entry>& entries, const Bugs& bugs, Rank rankOf)
{
    QList<Entry> others = entries;
    others.removeIf([&](const Entry& each) { return each.id == entry.id; });
    const auto approvedWith = [&](const Advice& advice) {
        QList<ApprovedEntry> approved = approvedAmong(others) << ApprovedEntry{entry.id, advice};
        std::ranges::stable_sort(approved, {}, &ApprovedEntry::id);
        return approved;
    };
    const QList<ApprovedEntry> without =
        entry.change && entry.status == EntryStatus::Approved ? approvedWith(entry.advice) : approvedAmong(others);
    const QList<ApprovedEntry> with = approvedWith(entry.latest());
    EntryEffect result;
    for (const auto& bug : bugs) {
        if (entry.origin.bugs.contains(idOf(bug)))
            ++result.sources;
        else
            result.rows << EntryEffect::Row{idOf(bug), rankOf(bug, without), rankOf(bug, with)};
    }
    std::ranges::stable_sort(result.rows, {}, [](const EntryEffect::Row& row) { return row.before == row.after; });
    return result;
}

} // namespace

QString EntryEffect::Row::describe() const
{
    return before ? QString("%1 → %2").arg(before).arg(after) : Tr::tr("not among the suspects");
}

QString EntryEffect::summary() const
{
    int better = 0;
    int worse = 0;
    int same = 0;
    for (const Row& row : rows) {
        if (row.after < row.before)
            ++better;
        else if (row.after > row.before)
            ++worse;
        else
            ++same;
    }
    const int judged = better + worse + same;
    if (judged == 0)
        return sources == 0 ? Tr::tr("There is no solved bug to try it on.")
                            : Tr::tr("It was learned from every solved bug, so they cannot judge it.");
    return Tr::tr("Of %n solved bug(s) that it was not learned from: %1 better, %2 worse, %3 the same.", nullptr,
                  judged)
        .arg(better)
        .arg(worse)
        .arg(same);
}

EntryEffect effectOfRule(const Entry& entry, const QList<Entry>& entries, const Replays& replays, const Task& task)
{
    return measureEffect(entry, entries, replays, [&](const auto& replay, const QList<ApprovedEntry>& approved) {
        task.throwIfCancelled();
        return replay->rankWith(approved);
    });
}

EntryEffect effectWithModel(const Entry& entry, const QList<Entry>& entries, const std::vector<SolvedBug>& bugs,
                            Conversation& conversation, const Task& task)
{
    Transcript transcript;
    EntryEffect result =
        measureEffect(entry, entries, bugs, [&](const SolvedBug& solved, const QList<ApprovedEntry>& approved) {
            task.report(Tr::tr("Replaying %1").arg(solved.id));
            const StageInputs inputs{.settings = {Engine::Memfl}, .memory = {approved}};
            return rankWithModel(solved, inputs, conversation, transcript, task.silenced()).first;
        });
    result.transcript = transcript;
    return result;
}

std::pair<int, int> rankWithModel(const SolvedBug& solved, const StageInputs& inputs, Conversation& conversation,
                                  Transcript& transcript, const Task& task)
{
    Investigation investigation(solved.open(task), inputs);
    runWithModel(investigation, conversation, task);
    transcript += wholeTranscript(investigation);
    const std::vector<Suspect> suspects = rankSuspects(investigation.confirmation()->methods(), Level::Method, true);
    return {worstCaseRank(suspects, solved), int(suspects.size())};
}

} // namespace faultline
