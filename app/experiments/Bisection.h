#pragma once

#include "experiments/FailureProbe.h"

namespace faultline {

/// Chooses the versions to try in a line of history, so that each try halves the chance that is left. Versions are
/// numbered from the newest, which fails. Nobody has to name one that passes.
class Bisection {
public:
    using Verdict = FailureProbe::Verdict;

    /// `weights` has each version's chance of being the one that broke the test. `likelyGood` are tried first. No
    /// version beyond `testsBirth` is tried before that one has been, as a test's first version nearly always passes.
    Bisection(QList<double> weights, QList<int> likelyGood, int testsBirth);

    /// Missing once there is nothing worth trying.
    std::optional<int> next() const;
    void note(int version, Verdict verdict);
    /// Before the likeliest of the commits that are newer than `bad`, if any of those is untried. The test may have
    /// been mended and broken again there.
    std::optional<int> nextAmongNewer() const;

    /// The newest version that passed, if any did.
    std::optional<int> good() const;
    /// The oldest that failed and is newer than that. The versions between the two are untried, or gave no answer.
    int bad() const;
    int oldestTried() const { return m_verdicts.lastKey(); }

private:
    /// The version from `first` to `last` that has half of the chance on either side, among the culprits from `first` -
    /// 1 to `lastCulprit`.
    int split(int first, int last, int lastCulprit) const;
    std::optional<int> nextBefore(int good) const;
    std::optional<int> nextFurtherBack() const;

    const QList<double> m_weights;
    const QList<int> m_likelyGood;
    const int m_testsBirth;
    QMap<int, Verdict> m_verdicts = {{0, FailureProbe::Fails}};
    int m_unanswered = 0;
    bool m_wasAnswered = true;
};

} // namespace faultline
