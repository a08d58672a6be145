#pragma once

#include "investigation/Investigation.h"

namespace faultline {

struct RankRequest {
    Investigation investigation;
    /// Failing tests that have one of these in their names are left out.
    QStringList setAside;
    /// Only this group of failures is investigated, counted from 1; 0 for all.
    int group = 0;
};

/// Runs every stage with the built-in engine or the formula, and with what a model has said already.
Investigation rankInvestigation(const RankRequest& request, const Task& task);

} // namespace faultline
