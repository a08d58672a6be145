#pragma once

#include "common/Legend.h"
#include "session/Results.h"
#include "source/LineMark.h"

namespace faultline {

/// One for each line of the file, in order.
std::vector<LineMark> heatMarksOf(const Results& results, const SourceFile& file);

/// The ramp, with what its ends stand for.
Legend::Key heatKeyOf(const ScoreScale& scale);
/// The same with the other marks of a line.
Legend::Key keyOfHeatMarks(const Results& results);

} // namespace faultline
