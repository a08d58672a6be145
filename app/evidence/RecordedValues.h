#pragma once

#include "evidence/Location.h"

#include <QStringList>

namespace faultline {

/// What one variable held after a line ran, or what left the function there. At a function's heading, it is what the
/// variable held on entry.
struct RecordedValue {
    enum Kind { Variable, Returned, Raised };

    int line = 0;
    Kind kind = Variable;
    QString name;
    /// In order, as a loop gives several. Secrets are masked.
    QStringList texts;
    /// So many more came before the last.
    int leftOut = 0;

    bool operator==(const RecordedValue&) const = default;
};

/// One call of a function.
struct RecordedCall {
    Location heading;
    /// Of the method. A function that is nested in it adds its own, if it has one.
    QString name;
    /// Counted from 1, among the function's calls that were recorded in that test.
    int number = 0;
    int count = 0;
    /// The recording reached its limit before the call ended.
    bool isCut = false;
    /// The recording reached its limit afterwards, so the test may have made later calls.
    bool isLastRecorded = false;
    QList<RecordedValue> values;
    /// The call of the passing test that is most like it; 0 if that test made none.
    int besideNumber = 0;
    QList<RecordedValue> beside;
};

/// The values in the leading suspects during one failing test, beside those during a passing one.
struct RecordedValues {
    /// Full names. There may be no passing one.
    QString failingTest;
    QString passingTest;
    /// A function's calls are together, in order, and the likeliest function is first.
    QList<RecordedCall> calls;
};

} // namespace faultline
