#pragma once

#include "evidence/Evidence.h"
#include "source/SourceIndex.h"

namespace faultline {

/// Adds each failing test's stack frames to its coverage, with the statements that lead up to them.
/// JaCoCo and gcov count a stretch of code only once it has been left, so they miss the lines before a throw or crash.
/// The evidence's paths must be the project's already.
void addThrownLines(Evidence& evidence, const SourceIndex& sources);

} // namespace faultline
