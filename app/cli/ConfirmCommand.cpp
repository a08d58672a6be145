#include "cli/FindReports.h"
#include "git/Repository.h"
#include "support/Text.h"
#include "support/Tr.h"
#include "workflows/ImportPastBugs.h"
#include "workflows/RecordSolvedBug.h"

#include <QJsonArray>

namespace faultline {
namespace {

FixSource fixSourceFrom(const Invocation& invocation, const Task& task)
{
    if (invocation.countOf({"commit", "patch", "working-tree"}) > 1)
        throw UsageError(Tr::tr("Give one of --commit, --patch and --working-tree."));
    if (invocation.has("commit"))
        return FixSource::Commit;
    if (invocation.has("patch"))
        return FixSource::Patch;
    if (invocation.has("working-tree"))
        return FixSource::WorkingTree;
    if (invocation.countOf({"method", "line"}) > 0)
        return FixSource::None;
    if (Repository(invocation.projectFolder()).headIfKnown(task).isEmpty())
        throw UsageError(Tr::tr("Say where the bug was: --method, --line, --commit or --patch."));
    return FixSource::WorkingTree;
}

ExitStatus importFolder(const Invocation& invocation)
{
    if (!invocation.has("sources"))
        throw UsageError(Tr::tr("--import needs --sources."));
    const PastBugsResult result = importPastBugs({.projectFolder = invocation.projectFolder(),
                                                  .bugsFolder = invocation.value("import"),
                                                  .sourcesFolder = invocation.value("sources"),
                                                  .only = invocation.list("only"),
                                                  .shares = invocation.has("share")},
                                                 invocation.progress());
    invocation.warnOf(result.problems);
    invocation.print(
        {{"version", 1}, {"imported", result.imported}, {"warnings", QJsonArray::fromStringList(result.problems)}},
        result.summary() + '\n');
    return result.imported > 0 ? Answered : NoAnswer;
}

ExitStatus confirm(const Invocation& invocation)
{
    invocation.checkFormat();
    if (invocation.has("import"))
        return importFolder(invocation);
    const Task task = invocation.progress();
    SolvedBugRequest request{.reports = invocation.operands(),
                             .methodNames = invocation.values("method"),
                             .places = invocation.values("line"),
                             .fixSource = fixSourceFrom(invocation, task),
                             .fixName = invocation.value(invocation.has("commit") ? "commit" : "patch"),
                             .title = invocation.value("title"),
                             .shares = invocation.has("share")};
    request.projectFolder = invocation.projectFolder();
    if (request.reports.isEmpty())
        request.reports = findAndListReports(invocation, task).paths();

    const SolvedBugResult result = recordSolvedBug(request, task);
    const SolvedRecord& record = result.record;
    invocation.tell(Tr::tr("Recorded as solved, with the fault in %1.").arg(firstFew(record.culprits(), 8)));
    if (result.hasOlderSharedCopy)
        invocation.tell(Tr::tr("The shared record in .faultline/solved is unchanged. Add --share to update it."));
    invocation.print({{"version", 1},
                      {"id", record.id},
                      {"faults", QJsonArray::fromStringList(record.culprits())},
                      {"shared", record.isShared}},
                     record.id + '\n');
    return Answered;
}

} // namespace

Command confirmCommand()
{
    const QList<QCommandLineOption> options = {
        projectOption(),
        {"method", Tr::tr("A faulty method, such as Invoice.total or Invoice.total@41. It may be repeated."),
         Tr::tr("name")},
        {"line", Tr::tr("A faulty line, as FILE:LINE. It may be repeated."), Tr::tr("place")},
        {"commit", Tr::tr("The commit that fixed it."), Tr::tr("revision")},
        {"patch", Tr::tr("The fix as a unified diff, applied or not."), Tr::tr("file")},
        {"working-tree", Tr::tr("The fix is what is not committed. This is the default if nothing else is named.")},
        {"title", Tr::tr("What to call the bug."), Tr::tr("text")},
        {"share", Tr::tr("Also write it to .faultline/solved, to be committed.")},
        {"import", Tr::tr("Record a folder of past bugs instead, laid out as for evaluate."), Tr::tr("folder")},
        {"sources", Tr::tr("For --import: the folder that holds each bug's source."), Tr::tr("folder")},
        {"only", Tr::tr("For --import: only these projects or bugs, separated by commas."), Tr::tr("names")},
        formatOption(),
    };
    return {"confirm", Tr::tr("[REPORT...]"), Tr::tr("Record where the bug behind a failing run was."), options,
            confirm};
}

} // namespace faultline
