#pragma once

#include "collect/Batch.h"

namespace faultline {

/// Linking takes far longer than a few tests do. So one program is built, in which each changed function holds all its
/// variants, and each trial starts that program with a variable that chooses one.
void runGoBatch(Batch& batch, const Task& task);

} // namespace faultline
