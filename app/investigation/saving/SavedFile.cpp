#include "investigation/saving/SavedFile.h"

#include "bug/Pack.h"
#include "investigation/RecallMemory.h"
#include "investigation/saving/PublicState.h"
#include "investigation/saving/ReceivedFolder.h"
#include "memory/Entries.h"
#include "source/IgnoredTextFilter.h"
#include "support/Cbor.h"
#include "support/Error.h"
#include "support/Files.h"
#include "support/Folders.h"
#include "support/Text.h"
#include "support/Tr.h"

#include <QCborArray>
#include <QDir>
#include <QFile>
#include <QRegularExpression>

namespace faultline {

namespace {

constexpr int formatVersion = 2;
/// Line ends in it show a file that was mangled as text.
constexpr QByteArrayView magic = "\x89"
                                 "Faultline\r\n\x1a\n";
constexpr qsizetype maxEntries = 10000;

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
    auto [inputs, view] = decodeState(about["state"].toObject());
    inputs.settings.profile.clear();
    inputs.memory = recallMemory(*bug);
    OpenedInvestigation reopened{{bug, inputs}, view};
    restoreRecords(withPublicTranscripts(about["findings"].toObject(), true), reopened.investigation);
    // Version 1 kept the teacher's edits.
    if (!view.notes.exercise.isEmpty() && !inputs.changes.lines.isEmpty())
        reopened.investigation = asExercise(reopened.investigation);
    return reopened;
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
                               {"state", publicState(plan.investigation, plan.view, ignored)},
                               {"findings", publicRecords(plan.investigation, plan.keepsPrompts, ignored)},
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

bool isSavedFile(const QString& path)
{
    return isFileOfKind(path, savedFileExtension, magic);
}

void saveInvestigation(const QString& path, const SavePlan& plan, const Task& task)
{
    // Having seen the plan, the user may have added one of its files to .gitignore.
    saveWith(IgnoreRules(plan.investigation.bug().sources().folder()), path, plan, task);
}

OutgoingFiles planAndSave(const QString& path, Investigation investigation, ViewState view, bool keepsPrompts,
                          const Task& task)
{
    const IgnoreRules rules(investigation.bug().sources().folder());
    SavePlan plan = planSave(std::move(investigation), std::move(view), rules, task);
    plan.keepsPrompts = keepsPrompts;
    saveWith(rules, path, plan, task);
    return plan.files;
}

OpenedInvestigation openSavedFile(const QString& path, const Task& task)
{
    task.report(Tr::tr("Reading the saved investigation"));
    return parseFile(path, Pack::maxBytes, [&](const QByteArray& bytes) { return read(bytes, task); });
}

} // namespace faultline
