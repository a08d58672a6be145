#include "learning/Learning.h"
#include "memory/EntryWarnings.h"

namespace faultline {
namespace {

constexpr int rivalsTried = 3;
constexpr double learnedFactor = 10;
/// With this many solved bugs, helping one other may be luck.
constexpr size_t manyBugs = 15;

/// What might have put the fault first, narrowest first.
QList<Advice> ideasFrom(const Replay& replay, const QList<ApprovedEntry>& approved)
{
    QList<Advice> ideas;
    for (const MethodRef rival : replay.rivalsWith(approved).mid(0, rivalsTried)) {
        const QString method = recordNameOf(rival);
        ideas << Advice{
            PromptStep::Methods,
            Tr::tr("%1 often ranks high, but has not been at fault. Look first at the code around it.").arg(method),
            {.lower = {method}, .factor = learnedFactor}};
        ideas << Advice{PromptStep::Classes,
                        Tr::tr("The class %1 often ranks high, but has not been at fault.").arg(rival.owner().name),
                        {.lower = {rival.owner().name}, .factor = learnedFactor}};
    }
    return ideas;
}

bool lowersAFault(const Rule& rule, const Replay& replay)
{
    return std::ranges::any_of(replay.candidates, [&](const Candidate& each) {
        return replay.isFaulty(each.scored.method) && TargetNames(each.scored.method).isMeantBy(rule.lower.first());
    });
}

class RuleLearner {
public:
    RuleLearner(const Replays& replays, QList<ApprovedEntry> approved, const QList<Entry>& entries)
        : m_replays(replays), m_approved(std::move(approved))
    {
        for (const Entry& entry : entries)
            m_tried << gistOf(entry.advice) << gistOf(entry.latest());
        rankAll();
    }

    /// The bugs that it gets wrong by least come first, as one rule may mend them.
    std::vector<int> misses() const
    {
        std::vector<int> bugs;
        for (int bug = 0; bug < int(m_replays.size()); ++bug) {
            if (!m_rivals[bug].isEmpty())
                bugs.push_back(bug);
        }
        std::ranges::stable_sort(bugs, {}, [&](int bug) { return m_rivals[bug].size(); });
        return bugs;
    }

    std::optional<Proposal> learnFrom(int bug, const Task& task)
    {
        for (const Advice& idea : ideasFrom(*m_replays[bug], m_approved)) {
            task.throwIfCancelled();
            if (m_tried.contains(gistOf(idea)))
                continue;
            if (const int helped = othersHelpedBy(idea, bug); helped >= (m_replays.size() < manyBugs ? 1 : 2)) {
                m_tried << gistOf(idea);
                m_approved << ApprovedEntry{{}, idea};
                rankAll();
                return Proposal{
                    idea,
                    {{},
                     builtInLearner,
                     {m_replays[bug]->id},
                     Tr::tr("It moves the fault up in %n other solved bug(s), and down in none.", nullptr, helped)}};
            }
        }
        return std::nullopt;
    }

private:
    void rankAll()
    {
        m_rivals.clear();
        for (const auto& replay : m_replays)
            m_rivals.push_back(replay->rivalsWith(m_approved));
    }

    /// Those that it brings into the first five or higher in them; 0 if it harms any.
    int othersHelpedBy(const Advice& idea, int source) const
    {
        if (std::ranges::any_of(m_replays, [&](const auto& replay) { return lowersAFault(idea.rule, *replay); }))
            return 0;
        const QList<ApprovedEntry> approved = m_approved + QList<ApprovedEntry>{{{}, idea}};
        int helped = 0;
        for (int bug = 0; bug < int(m_replays.size()); ++bug) {
            if (bug == source || m_rivals[bug].isEmpty())
                continue;
            const qsizetype after = m_replays[bug]->rivalsWith(approved).size();
            if (after > m_rivals[bug].size())
                return 0;
            if (after < m_rivals[bug].size() && after < 5)
                ++helped;
        }
        return helped;
    }

    const Replays& m_replays;
    QList<ApprovedEntry> m_approved;
    QSet<QString> m_tried;
    std::vector<QList<MethodRef>> m_rivals;
};

} // namespace

QList<Proposal> learnWithoutModel(const Replays& replays, const QList<Entry>& entries, LearningSchedule schedule,
                                  const Task& task)
{
    QList<Proposal> proposals;
    const QList<ApprovedEntry> approved = approvedAmong(entries);
    if (const std::optional<Proposal> tuning = tuneRanker(replays, approved, task))
        proposals << *tuning;
    // Rules are judged without the new weights, which have seen every bug, and which the team may reject.
    RuleLearner learner(replays, approved, entries);
    QSet<int> studied;
    for (int round = 1; round <= schedule.rounds; ++round) {
        task.report(Tr::tr("Learning, round %1 of %2").arg(round).arg(schedule.rounds));
        std::vector<int> batch = learner.misses();
        std::erase_if(batch, [&](int bug) { return studied.contains(bug); });
        if (batch.empty())
            break;
        for (const int bug : std::span(batch).first(std::min<size_t>(batch.size(), schedule.batch))) {
            studied << bug;
            if (const std::optional<Proposal> proposal = learner.learnFrom(bug, task))
                proposals << *proposal;
        }
    }
    return proposals;
}

} // namespace faultline
