#include "investigation/SavedFile.h"

#include "investigation/Recall.h"
#include "memory/Entries.h"
#include "ranking/Pack.h"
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

constexpr int formatVersion = 1;
/// Line ends in it show a file that was mangled as text.
constexpr QByteArrayView magic = "\x89"
                                 "Faultline\r\n\x1a\n";
constexpr qsizetype maxEntries = 10000;

QString receivedFolder()
{
    return dataFolder() + "/received/";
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
        for (Exchange& exchange : transcript.exchanges)
            exchange = {
                .step = exchange.step, .title = exchange.title, .state = Exchange::Answered, .usage = exchange.usage};
        finding["transcript"] = transcript.toJson();
        finding.remove("warnings");
        kept[each.key()] = finding;
    }
    return kept;
}

/// Entries that are there already stay, as the reader may have edited them.
void installEntries(const QJsonObject& entries, const QString& folder)
{
    static const QRegularExpression plainName(R"(\A\w[\w .-]{0,99}\z)", QRegularExpression::UseUnicodePropertiesOption);
    if (entries.size() > maxEntries ||
        !std::ranges::all_of(entries.keys(), [](const QString& id) { return plainName.match(id).hasMatch(); }))
        throw Error(Tr::tr("it is cut off or damaged."));
    if (QFileInfo::exists(folder + "/.faultline"))
        return;
    QList<Revision> revisions;
    for (auto entry = entries.begin(); entry != entries.end(); ++entry)
        revisions << Revision{entry.key(), {}, entry->toString()};
    if (!revisions.isEmpty())
        applyRevisions(folder, revisions);
}

Reopened read(const QByteArray& bytes, const Task& task)
{
    if (!bytes.startsWith(magic))
        throw Error(Tr::tr("it is not an investigation that Faultline saved."));
    const QCborMap map = parseCbor(bytes.sliced(magic.size())).toMap();
    const QJsonValue about = map[QLatin1String("about")].toJsonValue();
    if (map[QLatin1String("version")].toDouble() > formatVersion)
        throw Error(Tr::tr("it was written by a newer Faultline. Upgrade to open it."));
    if (!about["state"].isObject())
        throw Error(Tr::tr("it is cut off or damaged."));
    Pack pack = Pack::read(map);

    static const QRegularExpression unsafe(R"(^\W+|[^\w .-])", QRegularExpression::UseUnicodePropertiesOption);
    const QString name = about["project"].toString().remove(unsafe).left(60);
    const QString folder = receivedFolder() + fingerprintOf(bytes) + '/' + (name.isEmpty() ? "project" : name);
    if (!QDir().mkpath(folder))
        throw Error(Tr::tr("the folder %1 cannot be made.").arg(folder));
    installEntries(about["entries"].toObject(), folder);

    const auto bug = std::make_shared<const Bug>(std::move(pack.evidence),
                                                 std::make_shared<const SourceIndex>(folder, task, pack.texts), task);
    auto [choices, view] = decodeState(about["state"].toObject());
    choices.profile.clear();
    recallMemory(*bug, choices);
    Reopened reopened{{bug, choices}, view, {}, true};
    restoreFindings(withoutPrompts(about["findings"].toObject()), reopened.investigation);
    return reopened;
}

} // namespace

bool isSavedFile(const QString& path)
{
    QFile file(path);
    return QFileInfo(path).isFile() && (path.endsWith(savedFileExtension, Qt::CaseInsensitive) ||
                                        (file.open(QIODevice::ReadOnly) && file.read(magic.size()) == magic));
}

void saveInvestigation(const QString& path, const Investigation& investigation, const ViewState& view, const Task& task)
{
    const Bug& run = investigation.wholeRun();
    run.sources().load(run.lines().files(), task);
    Choices choices = investigation.choices();
    choices.profile.clear();
    QJsonObject entries;
    for (const Entry& entry : Entries::read(run.sources().folder()).list) {
        if (std::ranges::count(choices.lessons, entry.id, &Lesson::id))
            entries[entry.id] = entry.source;
    }
    const QJsonObject about = {{"project", fileNameOf(QDir::cleanPath(run.sources().folder()))},
                               {"state", encodeState(choices, view)},
                               {"findings", withoutPrompts(encodeFindings(investigation))},
                               {"entries", entries}};
    task.report(Tr::tr("Saving the investigation"));
    QCborMap map;
    try {
        map = Pack::write(run.evidence(), run.sources());
    } catch (const Error& error) {
        throw Error(path + ": " + error.message());
    }
    map[QLatin1String("version")] = formatVersion;
    map[QLatin1String("about")] = QCborMap::fromJsonObject(about);
    writeAtomically(path, magic.toByteArray() + map.toCborValue().toCbor());
}

Reopened openSavedFile(const QString& path, const Task& task)
{
    task.report(Tr::tr("Reading the saved investigation"));
    const QByteArray bytes = readBytes(path, Pack::maxBytes);
    try {
        return read(bytes, task);
    } catch (const Error& error) {
        throw Error(path + ": " + error.message());
    }
}

bool isReceived(const QString& projectFolder)
{
    return projectFolder.startsWith(receivedFolder());
}

} // namespace faultline
