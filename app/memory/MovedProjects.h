#pragma once

#include "support/Database.h"

namespace faultline {

/// Gives a project the solved bugs that were stored under a path which is gone, if it is the folder that was there or
/// a checkout of the same repository. Also notes what will tell its own folder again.
void followMovedProject(Database& solvedStore, const QString& projectFolder);

} // namespace faultline
