#pragma once

#include "support/Diff.h"

#include <optional>

namespace faultline {

/// Leads between the lines of two versions of a text, which count from 1. As it is made, they are the same.
class LineMap {
public:
    LineMap() = default;
    LineMap(const QByteArray& before, const QByteArray& after);

    const QList<Hunk>& hunks() const { return m_hunks; }
    /// The change that wrote this line of the later text.
    std::optional<Hunk> hunkAt(int laterLine) const;
    /// Whether this line of the earlier text is still there.
    bool isKept(int earlierLine) const;
    // A line that was changed leads to the nearest of those that took its place.
    int later(int earlierLine) const;
    int earlier(int laterLine) const;

private:
    QList<Hunk> m_hunks;
};

} // namespace faultline
