#include "experiments/Bisection.h"

#include <cmath>
#include <numeric>

namespace faultline {
namespace {

/// So many versions may fail to build, or fail in another way, before the search gives up.
constexpr int maxUnanswered = 10;

} // namespace

Bisection::Bisection(QList<double> weights, QList<int> likelyGood, int testsBirth)
    : m_weights(std::move(weights)), m_likelyGood(std::move(likelyGood)), m_testsBirth(testsBirth)
{
}

void Bisection::note(int version, Verdict verdict)
{
    m_verdicts[version] = verdict;
    m_wasAnswered = verdict == FailureProbe::Passes || verdict == FailureProbe::Fails;
    if (!m_wasAnswered)
        ++m_unanswered;
}

std::optional<int> Bisection::good() const
{
    const QList<int> passing = m_verdicts.keys(FailureProbe::Passes);
    return passing.isEmpty() ? std::nullopt : std::optional(passing.first());
}

int Bisection::bad() const
{
    QList<int> failing = m_verdicts.keys(FailureProbe::Fails);
    if (const std::optional<int> passing = good())
        failing.removeIf([&](int version) { return version > *passing; });
    return failing.last();
}

int Bisection::split(int first, int last, int lastCulprit) const
{
    const double total = std::accumulate(m_weights.begin() + first - 1, m_weights.begin() + lastCulprit + 1, 0.0);
    int best = first;
    double leastImbalance = total;
    double newer = 0;
    for (int version = first; version <= last; ++version) {
        newer += m_weights[version - 1];
        if (const double imbalance = std::abs(total - 2 * newer); imbalance < leastImbalance) {
            leastImbalance = imbalance;
            best = version;
        }
    }
    return best;
}

std::optional<int> Bisection::next() const
{
    if (m_unanswered >= maxUnanswered)
        return std::nullopt;
    const std::optional<int> passing = good();
    return passing ? nextBefore(*passing) : nextFurtherBack();
}

std::optional<int> Bisection::nextBefore(int good) const
{
    // Versions that gave no answer cut the range into gaps. The one with the most chance is searched first.
    std::optional<int> chosen;
    double most = -1;
    for (auto newer = m_verdicts.constFind(bad()); newer.key() < good; ++newer) {
        const int first = newer.key() + 1;
        const int last = std::next(newer).key() - 1;
        const double chance = std::accumulate(m_weights.begin() + first - 1, m_weights.begin() + last + 1, 0.0);
        if (first <= last && chance > most) {
            most = chance;
            // A version beside one that does not build seldom builds either.
            chosen = m_wasAnswered ? split(first, last, last) : (first + last) / 2;
        }
    }
    return chosen;
}

std::optional<int> Bisection::nextFurtherBack() const
{
    for (const int version : m_likelyGood) {
        if (version > bad() && !m_verdicts.contains(version))
            return version;
    }
    int first = bad() + 1;
    while (m_verdicts.contains(first))
        ++first;
    const int oldest = int(m_weights.size()) - 1;
    if (first > oldest)
        return std::nullopt;
    if (const auto older = m_verdicts.upperBound(first); older != m_verdicts.end()) {
        const int last = older.key() - 1;
        if (first <= m_testsBirth && m_testsBirth <= last)
            return split(first, m_testsBirth, m_testsBirth);
        return m_wasAnswered ? split(first, last, last) : (first + last) / 2;
    }
    // The steps grow, however the chances lie, so that a test that never passed is known in a few runs.
    const int last = first <= m_testsBirth ? std::min(m_testsBirth, oldest) : oldest;
    const int leastStep = int(std::pow(3, std::min<qsizetype>(m_verdicts.size(), 10) - 2));
    return std::min(last, std::max(split(first, last, last - 1), first - 1 + leastStep));
}

std::optional<int> Bisection::nextAmongNewer() const
{
    std::optional<int> chosen;
    for (int version = 1; version < bad(); ++version) {
        if (!m_verdicts.contains(version) && (!chosen || m_weights[version - 1] > m_weights[*chosen - 1]))
            chosen = version;
    }
    return chosen;
}

} // namespace faultline
