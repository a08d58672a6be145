#include "workflows/ApplyFix.h"

#include "investigation/saving/ReceivedFolder.h"
#include "support/Error.h"
#include "support/Tr.h"

namespace faultline {

ApplyResult applyFix(const ApplyRequest& request)
{
    if (isReceived(request.projectFolder) || request.edits.isEmpty())
        throw Error(ErrorCode::BadRequest, Tr::tr("A saved file's fix cannot be applied. Copy its diff instead."));
    return {applyEdits(request.edits, request.projectFolder)};
}

} // namespace faultline
