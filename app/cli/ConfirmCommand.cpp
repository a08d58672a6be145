#include "cli/EntryText.h"
#include "cli/FindReports.h"
#include "cli/RunOptions.h"
#include "git/Repository.h"
#include "memory/ProvenBugs.h"
#include "memory/SolvedStore.h"
#include "platform/Interrupts.h"
#include "support/Text.h"
#include "support/Tr.h"
#include "workflows/ImportPastBugs.h"
#include "workflows/RecordHistory.h"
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

ExitStatus recordFromHistory(const Invocation& invocation)
{
    HistoryLimits limits{invocation.number("history", 1)};
    if (invocation.has("history-budget"))
        limits.seconds = invocation.number("history-budget", 0);
    HistoryRequest request{planFrom(invocation), limits, invocation.has("share")};
    request.chosen.plan.sandbox = sandboxFrom(invocation);
    if (!invocation.wantsJson())
        request.onRecorded = [&](const SolvedRecord& record) { invocation.print(solvedAsLine(record)); };
    invocation.tell(Tr::tr("Undoing past fixes, and running the tests on each: %1").arg(request.chosen.plan.command));

    const Task task = invocation.progress();
    HistoryResult result;
    runInterruptibly(task, [&] {
        try {
            result = recordHistory(request, task);
        } catch (const Cancelled&) {
            invocation.tell(Tr::tr("Stopped. The bugs found so far are kept, and the same command goes on from here."));
            throw;
        }
    });
    invocation.warnOf(result.warnings);
    invocation.tell(result.summary);
    QStringList unread;
    const QString folder = invocation.projectFolder();
    const QList<SolvedRecord> proven = ProvenBugs(folder).list(SolvedStore(folder).list(unread));
    if (!proven.isEmpty())
        invocation.tell(Tr::tr("Pinpoint has proven the cause of %n more failure(s), which confirm --proven records:",
                               nullptr, int(proven.size())));
    for (const SolvedRecord& record : proven)
        invocation.tell("  " + solvedAsLine(record).trimmed());

    const HistoryBugs& bugs = result.bugs;
    QJsonObject leftOut;
    for (int verdict = TriedFixes::NoFix; verdict < TriedFixes::Count; ++verdict)
        leftOut[verdictIds[verdict]] = bugs.verdicts[verdict];
    invocation.print({{"version", 1},
                      {"recorded", solvedAsJson(bugs.recorded)},
                      {"known", bugs.known},
                      {"leftOut", leftOut},
                      {"finished", bugs.ending != HistoryBugs::OutOfTime},
                      {"proven", solvedAsJson(proven)},
                      {"warnings", QJsonArray::fromStringList(result.warnings)}},
                     {});
    return bugs.known + bugs.recorded.size() > 0 ? Answered : NoAnswer;
}

/// Those that the operands name, or else all.
ExitStatus recordProven(const Invocation& invocation)
{
    const SolvedStore store(invocation.projectFolder());
    const ProvenBugs proven(invocation.projectFolder());
    QStringList unread;
    QList<SolvedRecord> records = proven.list(store.list(unread));
    const QStringList ids = invocation.operands();
    records.removeIf([&](const SolvedRecord& record) { return !ids.isEmpty() && !ids.contains(record.id); });
    if (records.isEmpty() || records.size() < ids.size())
        throw Error(ErrorCode::NothingToDo,
                    Tr::tr("No such failure that Pinpoint has proven is waiting to be recorded."));
    QString text;
    for (SolvedRecord& record : records) {
        proven.accept(record);
        if (invocation.has("share"))
            store.share(record, Task());
        record.isShared = invocation.has("share");
        text += solvedAsLine(record);
    }
    invocation.print({{"version", 1}, {"recorded", solvedAsJson(records)}}, text);
    return Answered;
}

ExitStatus confirm(const Invocation& invocation)
{
    invocation.checkFormat();
    const int ways = invocation.countOf({"history", "proven", "import"});
    const bool namesOneBug = invocation.countOf({"commit", "patch", "working-tree", "method", "line", "title"}) > 0;
    if (ways > 1 || (invocation.countOf({"history", "proven"}) > 0 && namesOneBug) ||
        (invocation.has("history") && !invocation.operands().isEmpty()))
        throw UsageError(Tr::tr("--history, --proven and --import each find their bugs themselves. Give one alone."));
    if (invocation.has("history"))
        return recordFromHistory(invocation);
    for (const QCommandLineOption& option : testCommandOptions() + sandboxOptions()) {
        if (invocation.has(option.names()[0]))
            throw UsageError(Tr::tr("--%1 goes with --history.").arg(option.names()[0]));
    }
    if (invocation.has("proven"))
        return recordProven(invocation);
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
        {"history",
         Tr::tr("Record the repository's newest fixes instead, until there are this many. Each is undone in a sandbox, "
                "and kept if tests then fail."),
         Tr::tr("count")},
        {"history-budget",
         Tr::tr(
             "For --history: stop after this long, %1 by default and 0 for never. The same command goes on from there.")
             .arg(HistoryLimits().seconds),
         Tr::tr("seconds")},
        {"proven",
         Tr::tr("Record the failures whose cause Pinpoint has proven instead: all, or those whose ids are given.")},
        {"import", Tr::tr("Record a folder of past bugs instead, laid out as for evaluate."), Tr::tr("folder")},
        {"sources", Tr::tr("For --import: the folder that holds each bug's source."), Tr::tr("folder")},
        {"only", Tr::tr("For --import: only these projects or bugs, separated by commas."), Tr::tr("names")},
        formatOption(),
    };
    return {"confirm", Tr::tr("[REPORT...]"), Tr::tr("Record where a bug was, or find solved bugs in the history."),
            options + testCommandOptions() + sandboxOptions(), confirm};
}

} // namespace faultline
