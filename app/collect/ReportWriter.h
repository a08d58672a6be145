#pragma once

#include "collect/Harvest.h"
#include "collect/Plan.h"

namespace faultline {

/// "junit.xml" or, for a shard, "junit-2-of-4.xml", so that all shards' files can share a folder.
QString outputName(const Plan& plan, const QString& stem, const QString& extension);

/// Writes JUnit XML, and LCOV with a section for each test, in place of any from before. Gives their paths.
QStringList writeReports(const Harvest& harvest, const Evidence& evidence, const Plan& plan, const QString& folder,
                         const Task& task);

} // namespace faultline
