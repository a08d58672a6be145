#pragma once

#include "teaching/Lessons.h"

namespace faultline {

/// Leads through a run: the failure, both kinds of memory, and each stage with its prompts. Only the last steps name
/// the fault, and they hide it. For a worker thread.
QList<Lesson::Step> stepsThrough(Investigation investigation, const Task& task);

} // namespace faultline
