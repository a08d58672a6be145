#include "workflows/ImportPastBugs.h"

#include "learning/SolvedBugs.h"
#include "support/Tr.h"

namespace faultline {

QString PastBugsResult::summary() const
{
    return Tr::tr("Imported %n solved bug(s).", nullptr, imported);
}

PastBugsResult importPastBugs(const PastBugsRequest& request, const Task& task)
{
    const std::vector<SolvedBug> bugs =
        onlyNamed(readSolvedBugs(request.bugsFolder, request.sourcesFolder), request.only);
    PastBugsResult result;
    result.imported = importSolvedBugs(bugs, request.projectFolder, request.shares, result.problems, task);
    return result;
}

} // namespace faultline
