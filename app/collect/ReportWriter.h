#pragma once

#include "collect/RunPlan.h"
#include "collect/RunResults.h"

namespace faultline {

/// "junit.xml" or, for a shard, "junit-2-of-4.xml", so that all shards' files can share a folder.
QString outputName(const RunPlan& plan, const QString& stem, const QString& extension);

/// Writes JUnit XML, and LCOV with a section for each test, in place of any from before. Gives their paths.
QStringList writeReports(const RunResults& results, const Evidence& evidence, const RunPlan& plan,
                         const QString& folder, const Task& task);

} // namespace faultline
