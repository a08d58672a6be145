#pragma once

#include "support/Task.h"

namespace faultline {

/// Notes in the user's settings the commit that is checked out, as all the tests have just passed.
void rememberGreenCommit(const QString& projectFolder, const Task& task);
/// Empty if there is none. It is only a hint, as the run may have had uncommitted changes.
QString lastGreenCommit(const QString& projectFolder);

} // namespace faultline
