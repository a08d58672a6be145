#include "investigation/exports/Export.h"

#include "support/Error.h"
#include "support/Tr.h"

namespace faultline {

QString asPatch(const Export& exported, const Task&)
{
    const QList<TestedFix> fixes = exported.publicClues().fixes;
    if (exported.investigation.isPassingRun())
        throw Error(ErrorCode::NothingToDo, exported.investigation.whyNoSuspects());
    if (fixes.isEmpty())
        throw Error(ErrorCode::NothingToDo,
                    exported.investigation.clues()
                        ? (Tr::tr("No fix has passed the tests.") + ' ' + exported.headline()).trimmed()
                        : Tr::tr("No fix has passed the tests. Pinpoint, or locate --fix, looks for one."));
    return fixes.first().diff;
}

} // namespace faultline
