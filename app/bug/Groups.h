#pragma once

#include "bug/Bug.h"

namespace faultline {

/// What the user has said of the failing tests, by their full names.
struct Grouping {
    /// Groups that stay as they are. The other failures are grouped automatically.
    QList<QStringList> made;
    QStringList setAside;
    /// If not empty, only these are investigated.
    QStringList focus;

    /// Each takes the tests out of any group that they are in.
    void gather(const QStringList& tests);
    void putAside(const QStringList& tests);
    void release(const QStringList& tests);

    /// The failing tests that play no part in the ranking. Never all of them.
    QSet<int> leftOut(const Bug& run) const;

    bool operator==(const Grouping&) const = default;
};

/// Failing tests that probably have one cause, in order of names.
using Group = std::vector<int>;

/// The largest first. Tests that are set aside are in none.
std::vector<Group> groupFailures(const Bug& run, const Grouping& grouping, const Task& task);

QStringList namesOf(const Bug& run, const Group& tests);

} // namespace faultline
