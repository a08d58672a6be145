#include "investigation/RankedGroups.h"

#include "support/Tr.h"

namespace faultline {

std::vector<RankedGroup> rankGroups(const Investigation& whole, Level level, int count, const Task& task)
{
    Grouping grouping = whole.edits().grouping;
    std::vector<RankedGroup> groups;
    for (const Group& group : groupFailures(whole.wholeRun(), grouping, task)) {
        grouping.focus = namesOf(whole.wholeRun(), group);
        groups.push_back({group, whole.regrouped(grouping)});
    }
    task.report(Tr::tr("Ranking each group of failures"));
    forEachInParallel(int(groups.size()), task, [&](int index) {
        Investigation& own = groups[index].investigation;
        own.catchUp(task.silenced());
        groups[index].suspects = own.confirmation()->suspects(level, count, task.silenced());
    });
    return groups;
}

QString titleOf(const Bug& run, const Group& group)
{
    const QString said = headline(*run.symptomOf(group.front()));
    return said.isEmpty() ? run.evidence().tests[group.front()].name : said;
}

} // namespace faultline
