#include "investigation/saving/SavedFile.h"

#include "bug/Pack.h"
#include "investigation/HandedOnFiles.h"
#include "investigation/RankedGroups.h"
#include "investigation/Recall.h"
#include "memory/Entries.h"
#include "source/IgnoredTextFilter.h"
#include "source/Indexer.h"
#include "stages/pinpoint/Clues.h"
#include "support/Application.h"
#include "support/Cbor.h"
#include "support/Error.h"
#include "support/Files.h"
#include "support/Folders.h"
#include "support/Text.h"
#include "support/Tr.h"

#include <QCborArray>
#include <QDir>
#include <QFile>
#include <QJsonArray>
#include <QRegularExpression>

namespace faultline {

namespace {

constexpr int formatVersion = 2;
/// Line ends in it show a file that was mangled as text.
constexpr QByteArrayView magic = "\x89"
                                 "Faultline\r\n\x1a\n";
constexpr qsizetype maxEntries = 10000;

QString receivedFolder()
{
    return dataFolder() + "/received/";
}

QString pathOfEntry(const QString& id)
{
    return ".faultline/entries/" + id + ".md";
}

/// Transcripts keep their figures. Their prompts, and the files that await a reply, are the sender's own business.
QJsonObject withoutPrompts(const QJsonObject& findings)
{
    QJsonObject kept;
    for (auto each = findings.begin(); each != findings.end(); ++each) {
        QJsonObject finding = each->toObject();
        Transcript transcript = Transcript::fromJson(finding["transcript"]);
        if (transcript.awaited())
            continue;
        for (Exchange& exchange : transcript.exchanges) {
            const bool hasFailed = exchange.state == Exchange::Failed;
            exchange = {.step = exchange.step,
                        .title = exchange.title,
                        .state = hasFailed ? Exchange::Failed : Exchange::Answered,
                        .problem = hasFailed ? Tr::tr("The model gave no answer that could be used.") : QString(),
                        .usage = exchange.usage};
        }
        finding["transcript"] = transcript.toJson();
        kept[each.key()] = finding;
    }
    return kept;
}

/// A warning's later lines are a tool's output and the command, and its addresses belong to a profile.
QJsonArray publicWarnings(const QJsonValue& warnings, const Bug& run)
{
    static const QRegularExpression address(R"(https?://[^\s,]*\w)");
    QJsonArray kept;
    for (const QJsonValue warning : warnings.toArray()) {
        const QString start = warning.toString().section('\n', 0, 0).replace(address, "…");
        kept << withoutLocalPaths(start, run.evidence(), run.sources().folder());
    }
    return kept;
}

QJsonObject publicFindings(Investigation investigation, const IgnoredTextFilter& ignored)
{
    QMap<QString, FailureRecord> records = investigation.records();
    for (FailureRecord& record : records) {
        if (record.clues)
            record.clues = std::make_shared<const Clues>(
                record.clues->without([&](const QString& path) { return ignored.covers(path); }));
    }
    investigation.setRecords(records);
    QJsonObject findings = withoutPrompts(encodeRecords(investigation));
    for (auto each = findings.begin(); each != findings.end(); ++each) {
        QJsonObject finding = each->toObject();
        finding["warnings"] = publicWarnings(finding.value("warnings"), investigation.wholeRun());
        *each = finding;
    }
    return ignored.removedFrom(findings);
}

QJsonObject publicState(const SavePlan& plan, const IgnoredTextFilter& ignored)
{
    QJsonObject state = encodeState(plan.investigation, plan.view);
    state.remove("profile");
    QJsonObject reviews = state["shelvedReviews"].toObject();
    for (auto review = reviews.begin(); review != reviews.end(); ++review)
        *review = ignored.removedFrom(review->toString());
    state["shelvedReviews"] = reviews;
    return state;
}

/// The changed lines are the planted ones, a model was told of them, and Pinpoint's repair takes them back.
Investigation asExercise(const Investigation& investigation)
{
    Choices choices = investigation.choices();
    const bool hadChanges = !std::exchange(choices.changes, {}).lines.isEmpty();
    if (hadChanges && usesModel(choices.engine))
        choices.engine = Engine::Builtin;
    QMap<QString, FailureRecord> records = hadChanges ? QMap<QString, FailureRecord>() : investigation.records();
    for (FailureRecord& record : records)
        record.clues.reset();
    Investigation exercise(investigation.sharedWholeRun(), choices);
    exercise.setRecords(records);
    return exercise;
}

/// Entries that are there already stay, as the reader may have edited them.
void installEntries(const QJsonObject& entries, const QString& folder)
{
    static const QRegularExpression plainName(R"(\A\w[\w .-]{0,99}\z)", QRegularExpression::UseUnicodePropertiesOption);
    if (entries.size() > maxEntries ||
        !std::ranges::all_of(entries.keys(), [](const QString& id) { return plainName.match(id).hasMatch(); }))
        throw cutOffOrDamaged();
    if (QFileInfo::exists(folder + "/.faultline"))
        return;
    QList<EntryFileChange> revisions;
    for (auto entry = entries.begin(); entry != entries.end(); ++entry)
        revisions << EntryFileChange{entry.key(), {}, entry->toString()};
    if (!revisions.isEmpty())
        writeEntryFiles(folder, revisions);
}

OpenedInvestigation read(const QByteArray& bytes, const Task& task)
{
    if (!bytes.startsWith(magic))
        throw Error(ErrorCode::BadInput, Tr::tr("it is not an investigation that Faultline saved."));
    const QCborMap map = parseCbor(bytes.sliced(magic.size())).toMap();
    const QJsonValue about = map[QLatin1String("about")].toJsonValue();
    if (map[QLatin1String("version")].toDouble() > formatVersion)
        throw newerFormat();
    if (!about["state"].isObject())
        throw cutOffOrDamaged();
    Pack pack = Pack::read(map);

    static const QRegularExpression unsafe(R"(^\W+|[^\w .-])", QRegularExpression::UseUnicodePropertiesOption);
    const QString name = about["project"].toString().remove(unsafe).left(60);
    const QString folder = receivedFolder() + fingerprintOf(bytes) + '/' + (name.isEmpty() ? "project" : name);
    if (!QDir().mkpath(folder))
        throw Error(ErrorCode::CannotWrite, Tr::tr("the folder %1 cannot be made.").arg(folder));
    installEntries(about["entries"].toObject(), folder);

    const auto sources = std::make_shared<const SourceIndex>(SavedTree::overDisk(pack.texts, folder, task));
    const auto bug = std::make_shared<const Bug>(std::move(pack.evidence), sources, task);
    auto [choices, view] = decodeState(about["state"].toObject());
    choices.profile.clear();
    recallMemory(*bug, choices);
    OpenedInvestigation reopened{{bug, choices}, view, {}, true};
    restoreRecords(withoutPrompts(about["findings"].toObject()), reopened.investigation);
    // Version 1 kept the teacher's edits.
    if (!view.notes.exercise.isEmpty() && !choices.changes.lines.isEmpty())
        reopened.investigation = asExercise(reopened.investigation);
    return reopened;
}

} // namespace

bool isSavedFile(const QString& path)
{
    QFile file(path);
    return QFileInfo(path).isFile() && (path.endsWith(savedFileExtension, Qt::CaseInsensitive) ||
                                        (file.open(QIODevice::ReadOnly) && file.read(magic.size()) == magic));
}

namespace {

SavePlan planWith(const IgnoreRules& rules, Investigation investigation, ViewState view, const Task& task)
{
    // A student who hands an exercise back has nothing to hide.
    const bool isStudents =
        isReceived(investigation.bug().sources().folder()) && investigation.choices().changes.lines.isEmpty();
    if (!view.notes.exercise.isEmpty() && !isStudents) {
        investigation = asExercise(investigation);
        view.location = {};
    }
    if (!investigation.isFresh(Stage::Confirmation))
        investigation.run(Stage::Confirmation, task);
    const Bug& run = investigation.wholeRun();
    QStringList paths = filesBehindRanking(investigation) + run.lines().files();
    // Without coverage, each set of failures leads to files of its own.
    if (!run.evidence().hasSpectrum()) {
        Investigation whole = investigation.regrouped({});
        whole.run(Stage::Confirmation, task);
        paths << filesOfSuspects(whole);
        for (const RankedGroup& group : rankGroups(investigation, Level::Method, 1, task))
            paths << filesOfSuspects(group.investigation);
    }
    // A note can be put on any file, and one of settings may hold keys.
    for (const Location& place : view.notes.atLines.keys() + QList{view.notes.exercise.fault}) {
        if (isIndexable(place.file))
            paths << place.file;
    }
    paths.removeIf([&](const QString& path) { return !run.sources().contains(path); });
    for (const ApprovedEntry& entry : investigation.choices().approved)
        paths << pathOfEntry(entry.id);
    return {investigation, view, OutgoingFiles::among(paths, rules, task)};
}

void saveWith(const IgnoreRules& rules, const QString& path, const SavePlan& plan, const Task& task)
{
    const Bug& run = plan.investigation.wholeRun();
    const IgnoredTextFilter ignored(run.sources(), plan.files.ignored, rules, task);
    QJsonObject entries;
    for (const Entry& entry : Entries::read(run.sources().folder()).list) {
        if (plan.files.included.contains(pathOfEntry(entry.id)))
            entries[entry.id] = entry.source;
    }
    const QJsonObject about = {{"project", fileNameOf(QDir::cleanPath(run.sources().folder()))},
                               {"state", publicState(plan, ignored)},
                               {"findings", publicFindings(plan.investigation, ignored)},
                               {"entries", entries}};
    task.report(Tr::tr("Saving the investigation"));
    QCborMap map;
    try {
        Evidence evidence = run.evidence();
        if (!plan.files.ignored.isEmpty())
            evidence.warnings << Warning{Tr::tr("The sender's git ignores some files, so they are left out. The "
                                                "ranking may differ from the sender's."),
                                         plan.files.ignored};
        map = Pack::write(std::move(evidence), run.sources(), plan.files.included, rules, task);
    } catch (const Error& error) {
        throw error.about(path);
    }
    map[QLatin1String("version")] = formatVersion;
    map[QLatin1String("about")] = QCborMap::fromJsonObject(about);
    writeAtomically(path, magic.toByteArray() + map.toCborValue().toCbor());
}

} // namespace

SavePlan planSave(Investigation investigation, ViewState view, const Task& task)
{
    const IgnoreRules rules(investigation.bug().sources().folder());
    return planWith(rules, std::move(investigation), std::move(view), task);
}

void saveInvestigation(const QString& path, const SavePlan& plan, const Task& task)
{
    // Having seen the plan, the user may have added one of its files to .gitignore.
    saveWith(IgnoreRules(plan.investigation.bug().sources().folder()), path, plan, task);
}

OutgoingFiles planAndSave(const QString& path, Investigation investigation, ViewState view, const Task& task)
{
    const IgnoreRules rules(investigation.bug().sources().folder());
    const SavePlan plan = planWith(rules, std::move(investigation), std::move(view), task);
    saveWith(rules, path, plan, task);
    return plan.files;
}

OpenedInvestigation openSavedFile(const QString& path, const Task& task)
{
    task.report(Tr::tr("Reading the saved investigation"));
    const QByteArray bytes = readBytes(path, Pack::maxBytes);
    try {
        return read(bytes, task);
    } catch (const Error& error) {
        throw error.about(path);
    }
}

bool isReceived(const QString& projectFolder)
{
    return projectFolder.startsWith(receivedFolder());
}

} // namespace faultline
