#pragma once

#include <QStringList>

namespace faultline {

/// `removed` items from position `before` gave way to `added` items from position `after`. Positions count from 0.
struct Hunk {
    int before = 0;
    int removed = 0;
    int after = 0;
    int added = 0;
};

/// The fewest changes, by Myers's method. Past 2,000 of them, all between the first and the last is one hunk.
QList<Hunk> diff(const QStringList& before, const QStringList& after);

} // namespace faultline
