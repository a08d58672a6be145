#include "cli/SolvedBugOptions.h"

#include "ranking/signals/SignalTable.h"
#include "support/Folders.h"
#include "support/Tr.h"

#include <QDir>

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
    return {{"project",
             Tr::tr("A project whose solved bugs are taken; by default the current folder. It may be repeated."),
             Tr::tr("folder")},
            {"sources",
             Tr::tr("For a folder with bugs.jsonl instead: the folder that holds each bug's source, under its id."),
             Tr::tr("folder")},
            {"without", Tr::tr("Signal families to switch off, separated by commas: %1.").arg(familyIds().join(", ")),
             Tr::tr("families")}};
}

bool takesProjectsOwnBugs(const Invocation& invocation)
{
    return !invocation.has("sources");
}

QStringList projectFoldersFrom(const Invocation& invocation)
{
    QStringList folders;
    for (const QString& folder : invocation.operands() + invocation.values("project")) {
        if (QFile::exists(folder + "/bugs.jsonl"))
            throw UsageError(Tr::tr("Name one folder of solved bugs, and give --sources."));
        folders << existingProjectFolder(folder);
    }
    folders.removeDuplicates();
    return folders.isEmpty() ? QStringList{QDir::currentPath()} : folders;
}

std::vector<SolvedBug> solvedBugsFrom(const Invocation& invocation)
{
    if (!takesProjectsOwnBugs(invocation)) {
        if (invocation.operands().size() != 1 || invocation.has("project"))
            throw UsageError(Tr::tr("Name one folder of solved bugs, and give --sources."));
        return readSolvedBugs(invocation.operands().first(), invocation.value("sources"));
    }
    std::vector<SolvedBug> bugs;
    for (const QString& folder : projectFoldersFrom(invocation)) {
        QStringList problems;
        const std::vector<SolvedBug> own = solvedBugsOf(folder, problems);
        invocation.warnOf(problems);
        if (own.empty())
            throw Error(
                ErrorCode::NothingToDo,
                Tr::tr("%1 has no solved bug. Record some with faultline-cli confirm --history 20.").arg(folder));
        bugs.insert(bugs.end(), own.begin(), own.end());
    }
    return bugs;
}

QList<QCommandLineOption> scheduleOptions()
{
    return {{"batch", Tr::tr("For a model: how many solved bugs to learn from; 5 by default."), Tr::tr("count"), "5"},
            {"rounds", Tr::tr("For a model: the most rounds of learning; 3 by default."), Tr::tr("count"), "3"}};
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
