#pragma once

#include "evidence/Evidence.h"
#include "source/SourceIndex.h"

namespace faultline {

/// Moves the coverage and the stack frames of compiled JavaScript to its source. What cannot be moved and would point
/// at the wrong function is left out, with a warning. The coverage's paths must be the project's already.
void mapCompiledCode(Evidence& evidence, const SourceIndex& sources);

/// The method that a frame is in; -1 if its line holds several, as in minified code, and its name does not tell which.
int methodOfFrame(const SourceFile& file, const Frame& frame);

/// The warning for sources that were edited after the code that ran was compiled from them.
QString staleBuildWarning();

} // namespace faultline
