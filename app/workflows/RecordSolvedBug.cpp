#include "workflows/RecordSolvedBug.h"

#include "bug/ImportBug.h"
#include "investigation/RecordSolved.h"
#include "llm/TrackRecord.h"
#include "source/Indexer.h"
#include "stages/model/Names.h"
#include "stages/pinpoint/Clues.h"
#include "support/Files.h"
#include "support/Text.h"
#include "support/Tr.h"

#include <QRegularExpression>

namespace faultline {
namespace {

std::optional<Fix> fixFor(const SolvedBugRequest& request, const Task& task)
{
    const SourceIndex* asRead = request.investigation ? &request.investigation->bug().sources() : nullptr;
    const QString folder = asRead ? asRead->folder() : request.projectFolder;
    switch (request.fixSource) {
    case FixSource::None:
        break;
    case FixSource::EditsSinceImport:
        if (asRead)
            return fixSinceRead(*asRead, task);
        break;
    case FixSource::WorkingTree:
        return fixInWorkingTree(SourceIndex(folder, task), task);
    case FixSource::Commit:
        return fixInCommit(SourceIndex(folder, task), request.fixName, task);
    case FixSource::Patch:
        return fixInPatch(SourceIndex(folder, task), request.fixName);
    }
    return std::nullopt;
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

/// Only where the model's first pick was not the ranker's, and no experiment had told it the cause.
void addToTrackRecord(const Investigation& investigation, const SolvedRecord& record)
{
    const Opinion* opinion = investigation.confirmation()->opinion();
    if (!opinion || (investigation.clues() && investigation.clues()->cause))
        return;
    const Hypothesis& first = opinion->hypotheses.first();
    const MethodRef method = methodWithKey(first.method, investigation.bug().sources());
    const double claim = std::max(first.confidence, first.share);
    if (!method || claim == 0 ||
        investigation.confirmation()->rankComparisonOf(method).value_or(RankComparison()).builtInRank == 1)
        return;
    const bool wasRight = std::ranges::any_of(record.faults, [&](const Fault& fault) {
        return fault.file == method.file->path && fault.method == method.qualifiedName();
    });
    TrackRecord::add(investigation.settings().profile, opinion->transcript.model, record.id, claim, wasRight);
}

/// Empty unless each report is a file of its own.
QString stampOfReports(const Evidence& evidence)
{
    QFileInfoList files;
    for (const ReportRead& report : evidence.reports)
        files << QFileInfo(report.name);
    return std::ranges::all_of(files, &QFileInfo::isFile) ? fingerprintOf(stampOf(files)) : QString();
}

} // namespace

SolvedBugResult recordSolvedBug(const SolvedBugRequest& request, const Task& task)
{
    Solution solution{request.faults, fixFor(request, task), request.title, request.shares};
    std::optional<Investigation> investigation = request.investigation;
    if (!investigation) {
        investigation.emplace(
            importBug(request.projectFolder, request.reports, task, solution.fix.value_or(Fix()).treeBefore),
            StageInputs());
        solution.run = stampOfReports(investigation->bug().evidence());
    }
    investigation->catchUp(task);
    const SourceIndex& sources = investigation->bug().sources();
    for (const QString& name : request.methodNames)
        solution.faults << faultIn(methodNamed(name, *investigation, task));
    for (const QString& place : request.places)
        solution.faults << faultAt(place, sources);
    const SolvedRecord record = recordAsItWas(*investigation, solution, task);
    addToTrackRecord(*investigation, record);
    return {record, !record.isShared && SolvedStore(sources.folder()).hasSharedCopy(record)};
}

} // namespace faultline
