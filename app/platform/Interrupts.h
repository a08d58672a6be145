#pragma once

#include "support/Task.h"

namespace faultline {

/// Does `work`. Ctrl+C, or the system's request to end, cancels `task` and takes effect only once `work` has returned,
/// so that the tests' processes and scratch files go before Faultline does.
void runInterruptibly(const Task& task, const std::function<void()>& work);

} // namespace faultline
