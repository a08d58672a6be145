#pragma once

#include "bug/Counts.h"
#include "evidence/Location.h"
#include "ranking/Formula.h"

#include <QList>

namespace faultline {

/// Something behind a reason that the user can open: a test, or else a place in the source.
struct Link {
    QString text;
    Location location;
    int test = -1;
    /// Instead of those: the id of a memory entry or a solved bug.
    QString memory;
};

struct Reason {
    QString text;
    QList<Link> links;
    /// If a statement has this reason from its method: `text` as the method has it.
    QString methodsText;

    void markAsOfMethod();
};

/// "all 3 failing tests and 3 of 2,291 passing".
QString describeTests(const Counts& counts);
/// "Run by all 3 failing tests and 3 of 2,291 passing".
QString describeRuns(const Counts& counts);

/// "Invoice.java:41".
Link linkTo(const Location& location);

} // namespace faultline
