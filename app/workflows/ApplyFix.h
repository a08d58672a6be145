#pragma once

#include "source/FileEdit.h"

namespace faultline {

struct ApplyRequest {
    QString projectFolder;
    /// Those of a TestedFix, or of an earlier result.
    QList<FileEdit> edits;
};

struct ApplyResult {
    /// Applying these takes the fix back.
    QList<FileEdit> undoing;
};

/// The only way in which Faultline writes to a project's source. It throws an Error, and writes nothing, if a file is
/// no longer as it was when the fix was tested.
ApplyResult applyFix(const ApplyRequest& request);

} // namespace faultline
