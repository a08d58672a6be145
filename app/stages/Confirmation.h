#pragma once

#include "ranking/Suspects.h"
#include "stages/Condensation.h"

namespace faultline {

/// The third stage: the final order, with reasons.
class Confirmation {
public:
    /// What condensation kept comes first, then what it dropped, then what the user dropped.
    Confirmation(const Bug& bug, std::shared_ptr<const Assessment> assessment, const Condensation& condensation);
    /// The assessment as it is, for the bare formula.
    Confirmation(const Bug& bug, std::shared_ptr<const Assessment> assessment);

    const std::vector<ScoredMethod>& methods() const { return m_methods; }
    bool isCondensed() const { return m_isCondensed; }
    /// The best `count`, or all for 0. Code that no failing test ran comes last, and is parsed only if it is needed.
    std::vector<Suspect> suspects(Level level, int count, const Task& task) const;
    QList<Reason> reasons(const Suspect& suspect) const;
    /// Those of the signals, then that of the rules if any applied.
    QList<Contribution> contributions(const Suspect& suspect) const;
    /// Of lines at that level, and otherwise of methods.
    std::optional<Confidence> confidence(Level level) const { return m_confidences[level == Level::Line]; }

private:
    const Bug& m_bug;
    std::shared_ptr<const Assessment> m_assessment;
    std::vector<ScoredMethod> m_methods;
    QHash<MethodRef, Rulings> m_rules;
    std::array<std::optional<Confidence>, 2> m_confidences;
    bool m_isCondensed = false;
};

} // namespace faultline
