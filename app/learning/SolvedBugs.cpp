#include "learning/SolvedBugs.h"

#include "bug/ImportBug.h"
#include "investigation/RecordSolved.h"
#include "memory/SameBug.h"
#include "support/Error.h"
#include "support/Text.h"
#include "support/Tr.h"

#include <QDir>
#include <QJsonArray>
#include <QJsonDocument>
#include <QJsonObject>

namespace faultline {
namespace {

Fault faultFrom(const QJsonObject& json)
{
    Fault fault{json["file"].toString().replace('\\', '/'), json["start"].toVariant().toInt(),
                json["end"].toVariant().toInt()};
    for (const QJsonValue line : json["lines"].toArray())
        fault.lines << line.toVariant().toInt();
    fault.method = json["method"].toString();
    return fault;
}

bool isPlainName(const QString& name)
{
    return !name.isEmpty() && !name.startsWith('.') && !name.contains('/');
}

QString reportsOf(const QString& folder, const SolvedBug& bug)
{
    const QDir project(folder + '/' + bug.project);
    for (const char* extension : {".tar.zst", ".tar.gz", ".tgz", ".tar", ".zip", ".xml", ""}) {
        if (project.exists(bug.id + extension))
            return project.filePath(bug.id + extension);
    }
    return project.filePath(bug.id + ".tar.zst");
}

} // namespace

bool SolvedBug::isFaulty(const Suspect& suspect) const
{
    // A long statement must not win by its size.
    constexpr int linesCounted = 8;
    const auto methodAt = [&](int line) { return suspect.method.file->methodAt(line); };
    // Beside a faulty method, a change outside methods is mostly an import or a field that the fix needs.
    const bool isOutsideMethods = std::ranges::all_of(faults, [](const Fault& fault) { return fault.end == 0; });
    return std::ranges::any_of(faults, [&](const Fault& fault) {
        return fault.file == suspect.file() && std::ranges::any_of(fault.lines, [&](int line) {
                   switch (suspect.level) {
                   case Level::Method:
                       if (isOutsideMethods)
                           return suspect.method->isLooseCode && methodAt(line) == suspect.method.index;
                       return fault.start <= suspect.line() && suspect.endLine() <= fault.end &&
                              suspect.line() <= line && line <= suspect.endLine();
                   case Level::Line:
                       return suspect.line() <= line &&
                              line <= std::min(suspect.endLine(), suspect.line() + linesCounted - 1);
                   case Level::Class:
                       return suspect.method.file->methods[methodAt(line)].owner == suspect.method->owner;
                   case Level::File:
                       break;
                   }
                   return true;
               });
    });
}

std::vector<SolvedBug> readSolvedBugs(const QString& folder, const QString& sources)
{
    QFile list(folder + "/bugs.jsonl");
    if (!list.open(QIODevice::ReadOnly))
        throw cannotOpen(list.fileName(), list.errorString());
    std::vector<SolvedBug> bugs;
    QSet<QString> ids;
    int number = 0;
    for (const QString& line : decodeText(list.readAll()).split('\n')) {
        ++number;
        if (line.trimmed().isEmpty())
            continue;
        const QJsonObject json = QJsonDocument::fromJson(line.toUtf8()).object();
        SolvedBug bug{json["id"].toVariant().toString(), json["project"].toString()};
        for (const QJsonValue fault : json["faults"].toArray())
            bug.faults << faultFrom(fault.toObject());
        if (!isPlainName(bug.id) || !isPlainName(bug.project) || ids.contains(bug.id) || !json["faults"].isArray())
            throw Error(
                ErrorCode::BadInput,
                Tr::tr("%1: line %2 is not a JSON object with a new \"id\", a \"project\" and a list of \"faults\".")
                    .arg(list.fileName(), QString::number(number)));
        ids.insert(bug.id);
        bug.patch = json["fix"].toString();
        bug.date = json["date"].toString();
        bug.open = [source = sources + '/' + bug.id, reports = reportsOf(folder, bug)](const Task& task) {
            return importBug(source, {reports}, task);
        };
        bugs.push_back(std::move(bug));
    }
    if (bugs.empty())
        throw Error(ErrorCode::NothingToDo, Tr::tr("%1: it lists no bugs.").arg(list.fileName()));
    return bugs;
}

std::vector<SolvedBug> solvedBugsOf(const QString& projectFolder, QStringList& problems)
{
    const SolvedStore store(projectFolder);
    std::vector<SolvedBug> bugs;
    QList<SolvedRecord> distinct;
    // Teammates may each have shared the same bug, and it must not count twice.
    for (const SolvedRecord& record : store.list(problems)) {
        if (!findSameBug(store, distinct, record, sourceOf(store, record)))
            distinct << record;
    }
    std::ranges::stable_sort(distinct, {}, &SolvedRecord::date);
    for (const SolvedRecord& record : std::as_const(distinct))
        bugs.push_back({record.id, QDir(QDir(projectFolder).absolutePath()).dirName(),
                        [store, record](const Task& task) { return store.open(record, task); }, record.faults,
                        record.patch, record.date, record.title});
    return bugs;
}

int importSolvedBugs(const std::vector<SolvedBug>& bugs, const QString& projectFolder, bool shares,
                     QStringList& problems, const Task& task)
{
    const SolvedStore store(projectFolder);
    QList<SolvedRecord> known = store.list(problems);
    int count = 0;
    for (const SolvedBug& solved : bugs) {
        task.report(Tr::tr("Importing %1").arg(solved.id));
        std::optional<Investigation> investigation;
        try {
            investigation.emplace(solved.open(task.silenced()), StageInputs())
                .run(Stage::Confirmation, task.silenced());
        } catch (const Error& error) {
            problems << error.message();
            continue;
        }
        const Bug& bug = investigation->bug();
        if (bug.symptoms().empty() || solved.faults.isEmpty()) {
            problems << Tr::tr("%1 has no failing test, or no fault.").arg(solved.id);
            continue;
        }
        SolvedRecord record{.id = solved.id,
                            .title = bug.evidence().tests[bug.symptoms().front().test].name,
                            .date = solved.date,
                            .facts = FailureFacts::of(bug),
                            .faults = solved.faults,
                            .patch = solved.patch,
                            .isShared = shares};
        for (Fault& fault : record.faults) {
            const SourceFile& file = bug.sources().file(fault.file);
            if (fault.method.isEmpty() && file.isParsed)
                fault.method = file.qualifiedName(file.methodAt(fault.lines.value(0)));
        }
        if (const SolvedRecord* same = findSameBug(store, known, record, sourceOf(bug))) {
            if (same->id != solved.id)
                problems << Tr::tr("%1 is the same bug as %2, and shares its record.").arg(solved.id, same->id);
            if (shares)
                store.share(*same, task);
        } else {
            record.id = unusedId(solved.id, known);
            storeSolved(store, record, *investigation, task.silenced());
            known << record;
        }
        ++count;
    }
    return count;
}

std::vector<int> bugsNamed(const std::vector<SolvedBug>& bugs, const QStringList& names)
{
    std::vector<int> found;
    QStringList unused = names;
    for (int index = 0; index < int(bugs.size()); ++index) {
        if (names.contains(bugs[index].id) || names.contains(bugs[index].project))
            found.push_back(index);
        unused.removeAll(bugs[index].id);
        unused.removeAll(bugs[index].project);
    }
    if (!unused.isEmpty())
        throw Error(ErrorCode::NotFound, Tr::tr("No solved bug or project is called %1.").arg(firstFew(unused)));
    return found;
}

std::vector<SolvedBug> onlyNamed(const std::vector<SolvedBug>& bugs, const QStringList& names)
{
    std::vector<SolvedBug> named;
    for (const int index : bugsNamed(bugs, names))
        named.push_back(bugs[index]);
    return names.isEmpty() ? bugs : named;
}

const QStringList& shownIds()
{
    static const QStringList ids = {"all", "whole-run", "report", "trace", "names", "message"};
    return ids;
}

std::shared_ptr<const Bug> withOnly(EvidenceShown shown, const std::shared_ptr<const Bug>& bug, const Task& task)
{
    if (shown == EvidenceShown::Everything || bug->symptoms().empty())
        return bug;
    Evidence evidence;
    if (shown == EvidenceShown::TraceOnly) {
        const TestCase& first = bug->evidence().tests[bug->symptoms().front().test];
        evidence.tests = {{{}, Tr::tr("Stack trace"), Outcome::Failed, {{.text = first.failures.value(0).text}}}};
    } else if (shown == EvidenceShown::NamesOnly || shown == EvidenceShown::MessageOnly) {
        for (const Symptom& symptom : bug->symptoms()) {
            const TestCase& test = bug->evidence().tests[symptom.test];
            const Failure failure{symptom.trace.first().type, symptom.trace.first().message.section('\n', 0, 0)};
            evidence.tests.push_back({{}, test.functionName(), Outcome::Failed, {failure}});
            if (shown == EvidenceShown::NamesOnly)
                evidence.tests.back() = {test.className, test.name, Outcome::Failed, {failure}, {test.definition.file}};
        }
    } else {
        evidence.tests = bug->evidence().tests;
        evidence.hasTestReport = true;
    }
    if (shown == EvidenceShown::WholeRunCoverage) {
        evidence.spectrum.lines = bug->lines();
        evidence.hasCoverage = true;
        evidence.knowsCoverableLines = bug->evidence().knowsCoverableLines;
    }
    evidence.spectrum.rows.resize(evidence.tests.size());
    return std::make_shared<const Bug>(std::move(evidence), bug->sharedSources(), task);
}

int worstCaseRank(const std::vector<Suspect>& suspects, const SolvedBug& bug)
{
    const auto hit = std::ranges::find_if(suspects, [&](const Suspect& suspect) { return bug.isFaulty(suspect); });
    if (hit == suspects.end())
        return 0;
    return 1 + int(std::ranges::count_if(
                   suspects, [&](const Suspect& each) { return each.score >= hit->score && !bug.isFaulty(each); }));
}

} // namespace faultline
