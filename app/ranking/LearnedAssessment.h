#pragma once

#include "ranking/Assessment.h"
#include "ranking/Ranker.h"

namespace faultline {

/// Each method's and line's chance of holding the bug. Without per-test coverage, `extraFiles` are looked at
/// beside those that the failures lead to. `bug` must outlive the result.
std::shared_ptr<const Assessment> assessByRanker(const Bug& bug, std::shared_ptr<const Ranker> ranker,
                                                 const QStringList& extraFiles, const Task& task);

} // namespace faultline
