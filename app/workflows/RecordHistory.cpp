#include "workflows/RecordHistory.h"

#include "git/Repository.h"
#include "learning/PastFixes.h"
#include "support/Text.h"
#include "support/Tr.h"

namespace faultline {
namespace {

QString describeLeftOut(const HistoryBugs& bugs)
{
    const auto& count = bugs.verdicts;
    const std::pair<int, QString> kinds[] = {
        {bugs.forgotten, Tr::tr("%n whose bug you have had Faultline forget", nullptr, bugs.forgotten)},
        {count[TriedFixes::NoFix],
         Tr::tr("%n that look(s) like a feature or a rewrite", nullptr, count[TriedFixes::NoFix])},
        {count[TriedFixes::NoTestFails], Tr::tr("%n that no test notices", nullptr, count[TriedFixes::NoTestFails])},
        {count[TriedFixes::SameBug], Tr::tr("%n that repeat(s) another", nullptr, count[TriedFixes::SameBug])},
        {count[TriedFixes::CannotRun], Tr::tr("%n whose tests cannot be run", nullptr, count[TriedFixes::CannotRun])}};
    QStringList parts;
    for (const auto& [number, words] : kinds) {
        if (number > 0)
            parts << words;
    }
    return parts.isEmpty() ? QString() : Tr::tr("Commits left out: %1.").arg(parts.join(", "));
}

QString describeEnding(const HistoryBugs& bugs)
{
    if (bugs.ending == HistoryBugs::OutOfTime)
        return Tr::tr("The time ran out. The same search goes on from here.");
    if (bugs.ending == HistoryBugs::Enough)
        return {};
    return Tr::tr("No other of the last %1 commits changes a few lines of code and a test, as a fix does.")
        .arg(grouped(commitsSearchedForFixes));
}

} // namespace

HistoryResult recordHistory(const HistoryRequest& request, const Task& task)
{
    const RunPlan& plan = request.chosen.plan;
    HistoryResult result{recordBugsFromHistory(plan, request.limits, request.shares, request.onRecorded, task)};
    const HistoryBugs& bugs = result.bugs;
    if (!bugs.recorded.isEmpty())
        rememberIfGiven(request.chosen);
    QStringList sentences = {Tr::tr("Recorded %n solved bug(s).", nullptr, int(bugs.recorded.size()))};
    if (bugs.known > 0)
        sentences << Tr::tr("%n had been recorded before.", nullptr, bugs.known);
    sentences << describeLeftOut(bugs) << describeEnding(bugs);
    if (bugs.ending == HistoryBugs::NoMoreFixes)
        sentences << Repository(plan.projectFolder).adviceIfShallow(task);
    result.summary = sentences.join(' ').simplified();
    if (bugs.verdicts[TriedFixes::CannotRun] > 0 && !bugs.problem.isEmpty())
        result.warnings << Tr::tr("The tests could not be run at %1").arg(bugs.problem);
    return result;
}

} // namespace faultline
