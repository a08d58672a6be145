#pragma once

#include <QStringList>

namespace faultline {

struct LineRange {
    QString file;
    int line = 0;
    int endLine = 0;
};

/// Why tests fail, as experiments have shown it.
struct Cause {
    enum Kind { None, Change, Order, Flaky };

    Kind kind = None;
    /// In whole sentences.
    QString summary;
    /// The full name of the failing test that was followed.
    QString test;
    /// How often tests were started, in all and until the commit was known.
    int runs = 0;
    int runsToCommit = 0;
    /// For a change: its full hash, or empty if it is not committed.
    QString commit;
    /// In today's files. For a change they are what must be undone. For an order they are only a lead: where the
    /// earlier tests seem to change what the failing one uses.
    QList<LineRange> lines;
    /// For a change: the diff that undoes it.
    QString undoing;
    /// For an order: the full names of the tests that must run first.
    QStringList tests;

    explicit operator bool() const { return kind != None; }
};

} // namespace faultline
