#pragma once

#include "investigation/StageInputs.h"
#include "memory/SolvedRecord.h"

namespace faultline {

/// The approved entries of the bug's project, and the solved bugs that resemble it. Files that cannot be read are added
/// to `problems`.
RecalledMemory recallMemory(const Bug& bug, QStringList& problems);
RecalledMemory recallMemory(const Bug& bug);
QList<SimilarBug> similarBugsAmong(const QList<SolvedRecord>& solved, const Bug& bug);

} // namespace faultline
