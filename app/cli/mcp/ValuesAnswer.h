#pragma once

#include "evidence/RecordedValues.h"
#include "source/SourceFile.h"

#include <QJsonObject>

namespace faultline::mcp {

/// Those with a value at these lines first, and among them the later ones, as a test mostly fails just after its last
/// calls. Each keeps its arguments, its result and what happened near the lines, so that shortening does not take that.
QList<RecordedCall> callsForLines(const QList<RecordedCall>& recorded, LineSpan lines);

/// The calls in the order given, each as lines such as "21: days = 8 | Passing test: days = 3". A row for each value,
/// as in the JSON export, would not fit. Null if there are no calls.
QJsonValue valuesAnswer(const RecordedValues& recorded, const QList<RecordedCall>& calls);

} // namespace faultline::mcp
