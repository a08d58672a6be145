#pragma once

#include "common/Legend.h"
#include "session/Results.h"
#include "source/LineMark.h"

namespace faultline {

/// Each line of a file that coverage or the ranking knows, by its number.
QHash<int, LineMark> heatMarksOf(const Results& results, const QString& path);

/// The ramp, with what its ends stand for.
Legend::Key heatKeyOf(const ScoreScale& scale);
/// The same with the other marks of a line.
Legend::Key keyOfHeatMarks(const Results& results);

} // namespace faultline
