#pragma once

#include "ranking/Suspects.h"
#include "stages/Condensation.h"
#include "stages/OpinionWeights.h"

namespace faultline {

struct Clues;

/// What each side thinks of a method, where a model has had its say.
struct RankComparison {
    /// 0 for code that was no suspect.
    int builtInRank = 0;
    /// 0, and no hypothesis, if the model did not name it.
    int modelRank = 0;
    const Hypothesis* hypothesis = nullptr;
};

/// The third stage: the final order, with reasons.
class Confirmation {
public:
    /// What condensation kept comes first, then what it dropped, then what the user dropped.
    /// The `clues` of pinpointing are then weighed, and a model's `opinion` is mixed in. What they prove leads.
    Confirmation(const Bug& bug, std::shared_ptr<const Assessment> assessment, const Condensation& condensation,
                 std::shared_ptr<const Opinion> opinion = {}, std::shared_ptr<const Clues> clues = {});
    /// The assessment as it is, for the bare formula.
    Confirmation(const Bug& bug, std::shared_ptr<const Assessment> assessment, std::shared_ptr<const Clues> clues);

    /// What the user has ruled out goes last, whatever else speaks for it.
    void dismiss(const QStringList& dismissed);

    const std::vector<ScoredMethod>& methods() const { return m_methods; }
    /// The same, followed by the code that no failing test reached.
    std::vector<ScoredMethod> allMethods(const Task& task) const;
    bool isCondensed() const { return m_isCondensed; }
    /// The best `count`, or all for 0. Code that no failing test ran comes last, and is parsed only if it is needed.
    std::vector<Suspect> suspects(Level level, int count, const Task& task) const;
    QList<Reason> reasons(const Suspect& suspect) const;
    /// Those of the signals, then that of the rules if any applied.
    QList<Contribution> contributions(const Suspect& suspect) const;
    /// Of lines at that level, and otherwise of methods.
    std::optional<Confidence> confidence(Level level) const { return m_confidences[level == Level::Line]; }

    /// Null unless a model's opinion is in the order.
    const Opinion* opinion() const { return m_opinion.get(); }
    /// Whether the order rests on more than the calibrated ranker.
    bool isAdjusted() const { return m_opinion || m_clues; }
    /// Missing without such an opinion, and for code that is no suspect.
    std::optional<RankComparison> rankComparisonOf(MethodRef method) const;

private:
    QStringList listedFiles() const;
    void mixInOpinion(const QSet<MethodRef>& dropped);
    void gaugeConfidence();

    const Bug& m_bug;
    std::shared_ptr<const Assessment> m_assessment;
    std::vector<ScoredMethod> m_methods;
    /// Before a model or clues had their say; empty if neither has.
    std::vector<ScoredMethod> m_builtIn;
    QStringList m_dismissed;
    QHash<MethodRef, AppliedRules> m_rules;
    std::shared_ptr<const Opinion> m_opinion;
    QHash<MethodRef, RankComparison> m_opinions;
    OpinionShares m_shares;
    std::shared_ptr<const Clues> m_clues;
    std::array<std::optional<Confidence>, 2> m_confidences;
    bool m_isCondensed = false;
};

} // namespace faultline
