#pragma once

#include "evidence/RecordedValues.h"

#include <QMap>

namespace faultline {

// Recorded values in words.

/// "total = 0, 3, 7 · returns 7" for each line that has values.
QMap<int, QString> valuesByLine(const QList<RecordedValue>& values);
/// The same, each followed by the passing test's values where those differ.
QMap<int, QStringList> valuesBesidePassing(const RecordedCall& call);

/// "fine_for, call 2 of 3".
QString titleOf(const RecordedCall& call);
/// Which tests were watched.
QString describe(const RecordedValues& values);

/// The last call of each function.
QList<RecordedCall> lastCalls(const RecordedValues& values);
/// For showing beside a file's source: those calls, with the one at `chosen` in place of its function's last.
QMap<int, QStringList> valueNotes(const RecordedValues& values, int chosen, const QString& file);
/// For reports: the first few of those, as lines of text.
QStringList valuesAsLines(const RecordedValues& values);

} // namespace faultline
