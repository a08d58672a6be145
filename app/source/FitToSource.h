#pragma once

#include "evidence/Evidence.h"
#include "source/SourceIndex.h"

namespace faultline {

/// Brings evidence, whose paths have been matched, in line with source that has changed since the run, and warns of it.
/// Faultline's own runs record their source. For other reports the version that ran is looked for in git, and lines
/// that fit no known version are left out.
void fitToSource(Evidence& evidence, const SourceIndex& sources, const Task& task);

} // namespace faultline
