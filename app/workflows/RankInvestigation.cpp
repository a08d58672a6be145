#include "workflows/RankInvestigation.h"

#include "support/Error.h"
#include "support/Tr.h"

namespace faultline {
namespace {

Grouping groupingFor(const RankRequest& request, const Task& task)
{
    const Bug& run = request.investigation.wholeRun();
    Grouping grouping = request.investigation.edits().grouping;
    for (const QString& part : request.setAside) {
        const QStringList named = namesOf(run, run.evidence().failingTests()).filter(part);
        if (named.isEmpty())
            throw Error(ErrorCode::NotFound, Tr::tr("No failing test has \"%1\" in its name.").arg(part));
        grouping.putAside(named);
        if (grouping.leftOut(run).isEmpty())
            throw Error(ErrorCode::BadRequest, Tr::tr("At least one failing test must stay."));
    }
    if (request.group > 0) {
        const std::vector<Group> groups = groupFailures(run, grouping, task);
        if (request.group > int(groups.size()))
            throw Error(ErrorCode::NotFound,
                        Tr::tr("The failures form only %n group(s).", nullptr, int(groups.size())));
        grouping.focus = namesOf(run, groups[request.group - 1]);
    }
    return grouping;
}

} // namespace

Investigation rankInvestigation(const RankRequest& request, const Task& task)
{
    Investigation investigation = request.investigation.regrouped(groupingFor(request, task));
    investigation.run(Stage::Confirmation, task);
    return investigation;
}

} // namespace faultline
