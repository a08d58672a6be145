#include "experiments/SmallestSubset.h"

#include <numeric>

namespace faultline {

QList<int> smallestSubset(int count, const std::function<bool(const QList<int>&)>& holds, int maxTries)
{
    QList<int> kept(count);
    std::iota(kept.begin(), kept.end(), 0);
    QList<QList<int>> tried;
    const auto takes = [&](const QList<int>& subset) {
        if (tried.size() >= maxTries || tried.contains(subset))
            return false;
        tried << subset;
        if (!holds(subset))
            return false;
        kept = subset;
        return true;
    };
    // Cuts `kept` into parts, and tries each alone or leaves each out.
    const auto shrinks = [&](qsizetype parts, bool leavesOut) {
        for (qsizetype turn = 0; turn < parts; ++turn) {
            const qsizetype part = leavesOut ? parts - 1 - turn : turn;
            const qsizetype first = part * kept.size() / parts;
            const qsizetype end = (part + 1) * kept.size() / parts;
            if (takes(leavesOut ? kept.first(first) + kept.sliced(end) : kept.mid(first, end - first)))
                return true;
        }
        return false;
    };
    for (qsizetype parts = 2; kept.size() > 1 && tried.size() < maxTries;) {
        parts = std::min(parts, kept.size());
        // Once neither half will do, the things that are needed lie in both, and no smaller part will do either.
        if (parts == 2 && shrinks(parts, false))
            continue;
        if (shrinks(parts, true))
            parts = std::max<qsizetype>(2, parts - 1);
        else if (parts == kept.size())
            break;
        else
            parts *= 2;
    }
    return kept;
}

} // namespace faultline
