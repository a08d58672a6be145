// Of the kinds of rule that were tried on real bugs, only this one can be told from luck by a single project's bugs:
// lowering a method that the ranker keeps suspecting in vain. See docs/memory.md.
#include "learning/Learning.h"
#include "memory/EntryWarnings.h"
#include "support/Text.h"

namespace faultline {
namespace {

constexpr int rivalsTried = 5;
constexpr double learnedFactor = 10;
/// The most that luck alone may have had to do with a proposal.
constexpr double mostLuck = 0.05;
constexpr int leastBugsHelped = 2;
/// Few people read further, so a gain below this rank is none.
constexpr int ranksRead = 10;

Advice adviceToLower(MethodRef method)
{
    const QString name = recordNameOf(method);
    return {PromptStep::Methods,
            Tr::tr("%1 often ranks high, but has not been at fault. Look first at the code around it.").arg(name),
            {.lower = {name}, .factor = learnedFactor}};
}

class RuleLearner {
public:
    RuleLearner(const Replays& replays, const QList<Entry>& entries)
        : m_replays(replays), m_approved(approvedAmong(entries))
    {
        for (const Entry& entry : entries)
            m_tried << gistOf(entry.advice) << gistOf(entry.latest());
        rankAll();
    }

    QList<Proposal> learnFrom(size_t bug, const Task& task)
    {
        QList<Proposal> proposals;
        for (const MethodRef rival : m_replays[bug]->rivalsWith(m_approved).mid(0, rivalsTried)) {
            task.throwIfCancelled();
            const Advice idea = adviceToLower(rival);
            if (m_tried.contains(gistOf(idea)))
                continue;
            m_tried << gistOf(idea);
            const double luck = chanceOfInnocence(idea.rule.lower.first(), bug);
            const int helped = luck <= mostLuck ? othersHelpedBy(idea, bug) : 0;
            if (helped < leastBugsHelped)
                continue;
            const QString note =
                Tr::tr("It moves the fault up within the first ten in %n other solved bug(s), and down in none.",
                       nullptr, helped) +
                ' ' +
                Tr::tr(
                    "The ranker kept suspecting the method in vain. Luck alone would do that less than 1 time in %1.")
                    .arg(grouped(qint64(1 / std::max(luck, 0.001))));
            proposals << Proposal{idea, {{}, builtInLearner, {m_replays[bug]->id}, note}};
            m_approved << ApprovedEntry{{}, idea};
            rankAll();
        }
        return proposals;
    }

private:
    void rankAll()
    {
        m_orders.clear();
        for (const auto& replay : m_replays)
            m_orders.push_back(replay->orderWith(m_approved));
    }

    /// By the ranker's own chances, that `target` is at fault in none of the bugs but `source`. It is 1 if it was in
    /// one.
    double chanceOfInnocence(const QString& target, size_t source) const
    {
        double chance = 1;
        for (size_t bug = 0; bug < m_replays.size(); ++bug) {
            double own = 0;
            bool isFindable = false;
            for (const ScoredMethod& each : m_orders[bug]) {
                const bool isFaulty = m_replays[bug]->isFaulty(each.method);
                isFindable = isFindable || isFaulty;
                if (!target.endsWith(each.method->name) || !TargetNames(each.method).isMeantBy(target))
                    continue;
                if (isFaulty)
                    return 1;
                own += each.score;
            }
            // Where the fault is no suspect at all, every suspect is innocent.
            if (bug != source && isFindable)
                chance *= 1 - own;
        }
        return chance;
    }

    /// 0 if it harms any.
    int othersHelpedBy(const Advice& idea, size_t source) const
    {
        const QList<ApprovedEntry> approved = m_approved + QList<ApprovedEntry>{{{}, idea}};
        int helped = 0;
        for (size_t bug = 0; bug < m_replays.size(); ++bug) {
            const int before = m_replays[bug]->rankWith(m_approved);
            const int after = m_replays[bug]->rankWith(approved);
            if (after > before)
                return 0;
            if (bug != source && after < before && after <= ranksRead)
                ++helped;
        }
        return helped;
    }

    const Replays& m_replays;
    QList<ApprovedEntry> m_approved;
    QSet<QString> m_tried;
    std::vector<std::vector<ScoredMethod>> m_orders;
};

} // namespace

QList<Proposal> learnWithoutModel(const Replays& replays, const QList<Entry>& entries, const Task& task)
{
    task.report(Tr::tr("Looking for rules"));
    RuleLearner learner(replays, entries);
    QList<Proposal> proposals;
    for (size_t bug = 0; bug < replays.size(); ++bug)
        proposals << learner.learnFrom(bug, task);
    return proposals;
}

} // namespace faultline
