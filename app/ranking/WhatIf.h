#pragma once

#include "bug/Bug.h"
#include "ranking/Formula.h"

namespace faultline {

/// A spectrum to play with: tests can be switched off or given the other outcome. The bug stays as it is.
class WhatIf {
public:
    enum State { Passing, Failing, Off };
    struct Line {
        LineId id = 0;
        double score = 0;
        int rank = 0;
        bool isTied = false;
    };

    explicit WhatIf(std::shared_ptr<const Bug> bug);

    const Bug& bug() const { return *m_bug; }
    State realStateOf(int test) const;
    State stateOf(int test) const { return m_states.value(test, realStateOf(test)); }
    void set(int test, State state);
    /// The tests that are not as they really were.
    QList<int> altered() const { return m_states.keys(); }

    Counts counts(LineId line) const
    {
        return {m_runs[line][Failing], m_runs[line][Passing], m_totals[Failing], m_totals[Passing]};
    }
    /// The lines that a failing test ran, best first.
    std::vector<Line> ranking(const Formula& formula) const;

private:
    std::shared_ptr<const Bug> m_bug;
    QHash<int, State> m_states;
    /// By State. Only differences are kept for Off.
    std::vector<std::array<int, 3>> m_runs;
    std::array<int, 3> m_totals{};
};

} // namespace faultline
