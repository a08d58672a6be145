#include "investigation/Recall.h"

#include "memory/Entries.h"
#include "memory/SolvedStore.h"
#include "support/Text.h"

#include <QDate>

namespace faultline {
namespace {

constexpr int precedentsTold = 2;

QList<Fault> faultsOf(const Fix& fix, const SourceIndex& sources)
{
    QList<Fault> faults;
    for (const auto& [path, change] : fix.files.asKeyValueRange()) {
        // Its line numbers mean nothing in another version of the file.
        const SourceFile& file = sources.file(path);
        if (file.text != change.before)
            continue;
        QMap<int, QList<int>> byMethod;
        for (const int line : change.changedLines()) {
            if (!file.isParsed || !onLines(file.tokens, line, line).empty() || file.statementAt(line))
                byMethod[file.methodAt(line)] << line;
        }
        for (const auto& [method, lines] : byMethod.asKeyValueRange())
            faults << faultIn({&file, method}, lines);
    }
    return faults;
}

} // namespace

QStringList recallMemory(const Bug& bug, Choices& choices)
{
    Entries entries = Entries::read(bug.sources().folder());
    choices.lessons = lessonsOf(entries.list);
    choices.precedents = precedentsAmong(SolvedStore(bug.sources().folder()).list(entries.problems), bug);
    return entries.problems;
}

QList<Precedent> precedentsAmong(const QList<SolvedRecord>& solved, const Bug& bug)
{
    if (solved.isEmpty())
        return {};
    const FailureFacts facts = FailureFacts::of(bug);
    const QString self = solvedIdOf(bug);
    std::multimap<double, Precedent, std::greater<>> alike;
    for (const SolvedRecord& record : solved) {
        const QString how = record.id == self ? QString() : likeness(facts, record.facts);
        if (how.isEmpty())
            continue;
        const auto shared = double(
            std::ranges::count_if(facts.tests, [&](const QString& test) { return record.facts.tests.contains(test); }));
        alike.emplace(shared / (double(facts.tests.size() + record.facts.tests.size()) - shared),
                      Precedent{record.id, record.title, how, record.culprits()});
    }
    QList<Precedent> precedents;
    for (const auto& [overlap, precedent] : alike)
        precedents << precedent;
    return precedents.mid(0, precedentsTold);
}

QString solvedIdOf(const Bug& bug)
{
    const FailureFacts facts = FailureFacts::of(bug);
    QByteArray content = (facts.tests + facts.messages + facts.productFrames).join('\n').toUtf8();
    for (const QString& path : bug.reachedFiles())
        content += QByteArray::number(qChecksum(bug.sources().textOf(path)));
    return "bug-" + fingerprintOf(content).left(8);
}

Fault faultIn(MethodRef method, QList<int> lines)
{
    if (lines.isEmpty()) {
        const std::vector<int> all = method.file->statementLines(method.index);
        lines = all.empty() ? QList{method->line} : QList<int>(all.begin(), all.end());
    }
    return {method.file->path, method->line, method->endLine, lines, method.qualifiedName()};
}

SolvedRecord recordSolved(const Bug& bug, const Solution& solution, const Task& task)
{
    if (bug.symptoms().empty())
        throw Error(Tr::tr("No test failed in these reports. Give those of the run that failed."));
    const SolvedStore store(bug.sources().folder());
    QStringList unread;
    const QList<SolvedRecord> known = store.list(unread);
    SolvedRecord record{solvedIdOf(bug), bug.evidence().tests[bug.symptoms().front().test].name,
                        QDate::currentDate().toString(Qt::ISODate), headCommit(bug.sources().folder(), task),
                        FailureFacts::of(bug)};
    if (const auto same = std::ranges::find(known, record.id, &SolvedRecord::id); same != known.end())
        record = *same;
    for (const Fault& fault :
         solution.faults + (solution.fix ? faultsOf(*solution.fix, bug.sources()) : QList<Fault>())) {
        record.faults.removeIf([&](const Fault& old) {
            return old.file == fault.file && old.start == fault.start && old.end == fault.end;
        });
        record.faults << fault;
    }
    if (record.faults.isEmpty())
        throw Error(Tr::tr("The fix changes no code of the source that failed. Name the faulty method."));
    if (solution.fix)
        record.patch = solution.fix->patch();
    if (!solution.title.trimmed().isEmpty())
        record.title = solution.title.simplified();
    record.isShared |= solution.shares;
    store.save(record, packBug(bug));
    return record;
}

SolvedRecord recordAsItWas(const Bug& bug, Solution solution, const Task& task)
{
    const Fix fix = solution.fix.value_or(Fix());
    if (std::ranges::all_of(fix.files.keys(),
                            [&](const QString& path) { return bug.sources().textOf(path) == fix.files[path].before; }))
        return recordSolved(bug, solution, task);
    const auto sources = std::make_shared<const SourceIndex>(bug.sources().folder(), task, fix.textsBefore);
    Investigation earlier(std::make_shared<const Bug>(bug.evidence(), sources, task), {});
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
    return recordSolved(earlier.bug(), solution, task);
}

} // namespace faultline
