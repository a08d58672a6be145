#include "investigation/RecordSolved.h"

#include "git/Repository.h"
#include "investigation/HandedOnFiles.h"
#include "memory/ProvenBugs.h"
#include "memory/SameBug.h"
#include "source/MovedLines.h"
#include "stages/pinpoint/Clues.h"
#include "support/Text.h"

#include <QDate>

namespace faultline {
namespace {

/// Two people who record the same bug get the same id.
QString idOf(const SolvedRecord& record, const Bug& bug)
{
    QByteArray content = (record.facts.tests + record.facts.messages).join('\n').toUtf8();
    for (const Fault& fault : record.faults)
        content += bug.sources().textOf(fault.file);
    return "bug-" + fingerprintOf(content).left(8);
}

QByteArray packOf(const SolvedRecord& record, const Investigation& investigation, const IgnoreRules& rules,
                  const Task& task)
{
    QStringList paths = filesBehindRanking(investigation);
    for (const Fault& fault : record.faults)
        paths << fault.file;
    return packBug(investigation.bug(), paths, rules, task);
}

/// With no id and no faults yet.
SolvedRecord newRecordOf(const Bug& bug, const Task& task)
{
    return {.title = bug.evidence().tests[bug.symptoms().front().test].name,
            .date = QDate::currentDate().toString(Qt::ISODate),
            .commit = Repository(bug.sources().folder()).headIfKnown(task),
            .facts = FailureFacts::of(bug)};
}

} // namespace

void offerProvenBug(const Investigation& investigation, const Task& task)
{
    const Bug& bug = investigation.bug();
    const Cause& cause = investigation.clues()->cause;
    if (cause.kind != Cause::Change)
        return;
    SolvedRecord record = newRecordOf(bug, task);
    QMap<std::pair<QString, int>, QList<int>> byMethod;
    for (const LineRange& range : cause.lines) {
        const SourceFile& file = bug.sources().file(range.file);
        for (int line = range.line; line <= std::min(range.endLine, file.lineCount); ++line) {
            if (!file.methods[file.methodAt(line)].isTestCode)
                byMethod[{range.file, file.methodAt(line)}] << line;
        }
    }
    for (const auto& [method, lines] : byMethod.asKeyValueRange())
        record.faults << faultIn({&bug.sources().file(method.first), method.second}, lines);
    if (record.faults.isEmpty())
        return;
    record.id = idOf(record, bug);
    record.patch = cause.undoing;
    const QString folder = bug.sources().folder();
    ProvenBugs(folder).add(record, packOf(record, investigation, IgnoreRules(folder), task));
}

void storeSolved(const SolvedStore& store, const SolvedRecord& record, const Investigation& investigation,
                 const Task& task)
{
    SolvedRecord own = record;
    own.isShared = false;
    const IgnoreRules rules(investigation.bug().sources().folder());
    store.save(own, packOf(record, investigation, rules, task));
    if (record.isShared)
        store.share(own, rules, task);
}

namespace {

SolvedRecord recordAsRead(const Investigation& investigation, const Solution& solution, const Task& task)
{
    const Bug& bug = investigation.bug();
    if (bug.symptoms().empty())
        throw Error(ErrorCode::NothingToDo,
                    Tr::tr("No test failed in these reports. Give those of the run that failed."));
    SolvedRecord record = newRecordOf(bug, task);
    record.isShared = solution.shares;
    record.run = solution.run;
    for (const Fault& fault :
         solution.faults + (solution.fix ? faultsOf(*solution.fix, bug.sources()) : QList<Fault>())) {
        record.faults.removeIf([&](const Fault& old) {
            return old.file == fault.file && old.start == fault.start && old.end == fault.end;
        });
        record.faults << fault;
    }
    if (record.faults.isEmpty())
        throw Error(ErrorCode::NothingToDo,
                    Tr::tr("The fix changes no code of the source that failed. Name the faulty method."));
    const SolvedStore store(bug.sources().folder());
    QStringList unread;
    const QList<SolvedRecord> known = store.list(unread);
    record.id = unusedId(idOf(record, bug), known);
    if (const SolvedRecord* same = findSameBug(store, known, record, sourceOf(bug))) {
        record.id = same->id;
        record.title = same->title;
        record.patch = same->patch;
    }
    if (solution.fix)
        record.patch = solution.fix->patch();
    if (!solution.title.trimmed().isEmpty())
        record.title = solution.title.simplified();
    storeSolved(store, record, investigation, task);
    return record;
}

/// With `tree` in place of the source that was read, which may have been fixed already.
SolvedRecord recordWithSource(const Bug& bug, std::shared_ptr<const SourceTree> tree, Solution solution,
                              const Task& task)
{
    const auto sources = std::make_shared<const SourceIndex>(std::move(tree));
    Investigation earlier(
        std::make_shared<const Bug>(carriedOn(bug.evidence(), bug.sources(), *sources), sources, task), {});
    earlier.run(Stage::Confirmation, task);
    for (const Fault& fault : std::exchange(solution.faults, {})) {
        const SourceFile& file = sources->file(fault.file);
        std::map<int, MethodRef> namesakes;
        for (int index = 0; index < int(file.methods.size()); ++index) {
            if (const MethodRef method{&file, index}; method.qualifiedName() == fault.method)
                namesakes[std::abs(method->line - fault.start)] = method;
        }
        if (!namesakes.empty())
            solution.faults << faultIn(namesakes.begin()->second);
    }
    return recordAsRead(earlier, solution, task);
}

} // namespace

SolvedRecord recordSolved(const Investigation& investigation, const Solution& solution, const Task& task)
{
    const Bug& bug = investigation.bug();
    const SolvedStore store(bug.sources().folder());
    QStringList unread;
    const QList<SolvedRecord> known = solution.fix ? QList<SolvedRecord>() : store.list(unread);
    // With no fix to go by, an earlier record of these reports knows best what the source was.
    const SolvedRecord* same = findSameBug(store, known, {.facts = FailureFacts::of(bug), .run = solution.run},
                                           [](const QString&) { return QByteArray(); });
    const QHash<QString, QByteArray> texts = same ? store.sourceOf(*same) : QHash<QString, QByteArray>();
    const bool isAsItWas = std::ranges::all_of(
        texts.keys(), [&](const QString& path) { return bug.sources().textOf(path) == texts[path]; });
    if (isAsItWas)
        return recordAsRead(investigation, solution, task);
    return recordWithSource(bug, SavedTree::overDisk(texts, bug.sources().folder(), task), solution, task);
}

SolvedRecord recordAsItWas(const Investigation& investigation, const Solution& solution, const Task& task)
{
    const Bug& bug = investigation.bug();
    const Fix fix = solution.fix.value_or(Fix());
    const bool isAsItWas = std::ranges::all_of(
        fix.files.keys(), [&](const QString& path) { return bug.sources().textOf(path) == fix.files[path].before; });
    return isAsItWas ? recordSolved(investigation, solution, task)
                     : recordWithSource(bug, fix.treeBefore, solution, task);
}

} // namespace faultline
