#include "bug/ImportBug.h"
#include "cli/Discovery.h"
#include "git/Repository.h"
#include "investigation/Recall.h"
#include "learning/SolvedBugs.h"
#include "source/Indexer.h"
#include "stages/model/Names.h"
#include "support/Files.h"
#include "support/Text.h"

#include <QJsonArray>
#include <QRegularExpression>

namespace faultline {
namespace {

std::optional<Fix> fixFrom(const Invocation& invocation, const Task& task)
{
    const int given = invocation.has("commit") + invocation.has("patch") + invocation.has("working-tree");
    if (given > 1)
        throw UsageError(Tr::tr("Give one of --commit, --patch and --working-tree."));
    if (given == 0 && (invocation.has("method") || invocation.has("line")))
        return std::nullopt;
    const SourceIndex sources(invocation.projectFolder(), task);
    if (invocation.has("commit"))
        return fixInCommit(sources, invocation.value("commit"), task);
    if (invocation.has("patch"))
        return fixInPatch(sources, invocation.value("patch"));
    if (given == 0 && Repository(sources.folder()).headIfKnown(task).isEmpty())
        throw UsageError(Tr::tr("Say where the bug was: --method, --line, --commit or --patch."));
    return fixInWorkingTree(sources, task);
}

/// A suspect if one has that name, and otherwise any method of the project.
MethodRef methodNamed(const QString& name, const Investigation& investigation, const Task& task)
{
    std::vector<MethodRef> methods;
    for (const ScoredMethod& scored : investigation.confirmation()->methods())
        methods.push_back(scored.method);
    if (const MethodRef suspect = matchMethod(name, methods))
        return suspect;
    const SourceIndex& sources = investigation.bug().sources();
    const QByteArray word =
        name.section('@', 0, 0).section('(', 0, 0).section(QRegularExpression("[.:#]"), -1).toUtf8();
    for (const QString& path : sources.paths()) {
        task.throwIfCancelled();
        if (!isIndexable(path) || !sources.textOf(path).contains(word))
            continue;
        for (int index = 0; index < int(sources.file(path).methods.size()); ++index)
            methods.push_back({&sources.file(path), index});
    }
    if (const MethodRef method = matchMethod(name, methods))
        return method;
    throw Error(ErrorCode::NotFound, Tr::tr("The project has no method called %1.").arg(name));
}

Fault faultAt(const QString& place, const SourceIndex& sources)
{
    const SourceFile& file = sources.file(sources.matcher().match(place.section(':', 0, -2)).file());
    const int line = place.section(':', -1).toInt();
    if (line < 1 || line > file.lineCount)
        throw Error(ErrorCode::NotFound, Tr::tr("The project has no line %1. Give it as FILE:LINE.").arg(place));
    return faultIn({&file, file.methodAt(line)}, {line});
}

/// Empty unless each report is a file of its own.
QString stampOfReports(const Evidence& evidence)
{
    QFileInfoList files;
    for (const ReportRead& report : evidence.reports)
        files << QFileInfo(report.name);
    return std::ranges::all_of(files, &QFileInfo::isFile) ? fingerprintOf(stampOf(files)) : QString();
}

ExitStatus importFolder(const Invocation& invocation)
{
    if (!invocation.has("sources"))
        throw UsageError(Tr::tr("--import needs --sources."));
    const std::vector<SolvedBug> bugs =
        onlyNamed(readSolvedBugs(invocation.value("import"), invocation.value("sources")), invocation.list("only"));
    QStringList problems;
    const int count =
        importSolvedBugs(bugs, invocation.projectFolder(), invocation.has("share"), problems, invocation.progress());
    invocation.warnOf(problems);
    invocation.print({{"version", 1}, {"imported", count}, {"warnings", QJsonArray::fromStringList(problems)}},
                     Tr::tr("Imported %n solved bug(s).", nullptr, count) + '\n');
    return count > 0 ? Answered : NoAnswer;
}

ExitStatus confirm(const Invocation& invocation)
{
    invocation.wantsJson();
    if (invocation.has("import"))
        return importFolder(invocation);
    const Task task = invocation.progress();
    Solution solution{{}, fixFrom(invocation, task), invocation.value("title"), invocation.has("share")};
    const QStringList reports =
        invocation.operands().isEmpty() ? findAndName(invocation, task).paths() : invocation.operands();
    Investigation investigation(
        importBug(invocation.projectFolder(), reports, task, solution.fix.value_or(Fix()).treeBefore), {});
    investigation.run(Stage::Confirmation, task);
    solution.run = stampOfReports(investigation.bug().evidence());
    for (const QString& name : invocation.values("method"))
        solution.faults << faultIn(methodNamed(name, investigation, task));
    for (const QString& place : invocation.values("line"))
        solution.faults << faultAt(place, investigation.bug().sources());
    const SolvedRecord record = recordSolved(investigation, solution, task);
    invocation.tell(Tr::tr("Recorded as solved, with the fault in %1.").arg(firstFew(record.culprits(), 8)));
    if (!record.isShared && SolvedStore(invocation.projectFolder()).hasSharedCopy(record))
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
