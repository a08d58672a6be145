#pragma once

#include "collect/RunPlan.h"
#include "teaching/ExerciseSet.h"

namespace faultline {

struct Planting {
    int faults = 0;
    /// 0 for no limit.
    int seconds = 600;
    quint32 seed = 0;
};

/// Makes small mistakes in the project's code, in a sandbox, and adds those that a few tests notice. Each is in another
/// method. Gives how many it has added, which is fewer if the candidates or the time run out. Throws an Error if the
/// tests cannot be run.
int plantFaults(const RunPlan& plan, const Planting& planting, ExerciseSet& exercises, const Task& task);

} // namespace faultline
