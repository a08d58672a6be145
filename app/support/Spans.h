#pragma once

#include <algorithm>
#include <span>

namespace faultline {

/// The first `count` of the items, or all if there are fewer.
template <typename Items>
auto atMost(size_t count, const Items& items)
{
    const std::span all(items);
    return all.first(std::min(count, all.size()));
}

} // namespace faultline
