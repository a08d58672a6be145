#pragma once

#include <QList>

#include <functional>

namespace faultline {

/// Delta debugging: as few of the numbers below `count` as `holds` accepts, in rising order. It must accept them all,
/// and is not asked about that. Earlier numbers are tried first. After `maxTries` it gives the fewest so far.
QList<int> smallestSubset(int count, const std::function<bool(const QList<int>&)>& holds, int maxTries);

/// The same for a list of things.
template <typename Item, typename Predicate>
QList<Item> fewestOf(const QList<Item>& items, const Predicate& holds, int maxTries)
{
    const auto pick = [&](const QList<int>& numbers) {
        QList<Item> picked;
        for (const int number : numbers)
            picked << items[number];
        return picked;
    };
    return pick(smallestSubset(
        int(items.size()), [&](const QList<int>& numbers) { return holds(pick(numbers)); }, maxTries));
}

} // namespace faultline
