#include "support/Diff.h"

namespace faultline {
namespace {

constexpr int maxEdits = 2000;

/// Row d holds, for each diagonal k = -d, -d + 2, … d, how far into `before` d edits can reach.
using Frontiers = std::vector<std::vector<int>>;

bool comesByAdding(const Frontiers& rows, int edits, int place)
{
    return place == 0 || (place < edits && rows[edits - 1][place - 1] < rows[edits - 1][place]);
}

QList<Hunk> retrace(const Frontiers& rows, int place)
{
    QList<Hunk> hunks;
    for (int edits = int(rows.size()) - 1; edits > 0; --edits) {
        const int adds = comesByAdding(rows, edits, place);
        place -= 1 - adds;
        const int x = rows[edits - 1][place];
        const int y = x - (2 * place - (edits - 1));
        if (hunks.isEmpty() || hunks.first().before != x + 1 - adds || hunks.first().after != y + adds)
            hunks.prepend({});
        hunks.first() = {x, hunks.first().removed + 1 - adds, y, hunks.first().added + adds};
    }
    return hunks;
}

} // namespace

QList<Hunk> diff(const QStringList& before, const QStringList& after)
{
    Frontiers rows;
    for (int edits = 0; edits <= maxEdits; ++edits) {
        rows.emplace_back();
        for (int place = 0; place <= edits; ++place) {
            int x = edits == 0                          ? 0
                    : comesByAdding(rows, edits, place) ? rows[edits - 1][place]
                                                        : rows[edits - 1][place - 1] + 1;
            int y = x - (2 * place - edits);
            for (; x < before.size() && y < after.size() && before[x] == after[y]; ++y)
                ++x;
            rows.back().push_back(x);
            if (x == before.size() && y == after.size())
                return retrace(rows, place);
        }
    }
    const int start = rows[0][0];
    int shared = 0;
    while (start + shared < std::min(before.size(), after.size()) && before.rbegin()[shared] == after.rbegin()[shared])
        ++shared;
    return {{start, int(before.size()) - start - shared, start, int(after.size()) - start - shared}};
}

} // namespace faultline
