#include "cli/SolvedBugOptions.h"

#include "ranking/signals/SignalTable.h"
#include "support/Tr.h"

namespace faultline {
namespace {

QStringList familyIds()
{
    QStringList ids;
    for (const SignalFamily& family : signalFamilies())
        ids << family.id;
    return ids;
}

} // namespace

QList<QCommandLineOption> solvedBugOptions()
{
    return {
        {"sources", Tr::tr("The folder that holds each bug's source, in a folder named by its id."), Tr::tr("folder")},
        {"without", Tr::tr("Signal families to switch off, separated by commas: %1.").arg(familyIds().join(", ")),
         Tr::tr("families")}};
}

std::vector<SolvedBug> solvedBugsFrom(const Invocation& invocation)
{
    if (invocation.operands().size() != 1 || !invocation.has("sources"))
        throw UsageError(Tr::tr("Name one folder of solved bugs, and give --sources."));
    return readSolvedBugs(invocation.operands().first(), invocation.value("sources"));
}

QList<QCommandLineOption> scheduleOptions()
{
    return {{"batch", Tr::tr("How many solved bugs to learn from in a round; 5 by default."), Tr::tr("count"), "5"},
            {"rounds", Tr::tr("The most rounds of learning; 3 by default."), Tr::tr("count"), "3"}};
}

LearningSchedule scheduleFrom(const Invocation& invocation)
{
    return {invocation.number("batch", 1), invocation.number("rounds", 1)};
}

QStringList familiesLeftOut(const Invocation& invocation)
{
    QStringList ids;
    for (const int index : invocation.choices("without", familyIds()))
        ids << familyIds()[index];
    return ids;
}

} // namespace faultline
