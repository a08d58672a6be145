#include "memory/Entries.h"

#include "git/Repository.h"
#include "memory/MarkdownFile.h"
#include "support/Application.h"
#include "support/Files.h"
#include "support/Text.h"

#include <QDir>
#include <QLockFile>

namespace faultline {
namespace {

QString pathOf(const QString& projectFolder, const QString& id)
{
    return memoryPath(projectFolder, "entries/" + id + ".md");
}

} // namespace

Entries Entries::read(const QString& projectFolder, const QList<Entry>& known)
{
    QHash<QString, const Entry*> byId;
    for (const Entry& entry : known)
        byId[entry.id] = &entry;
    Entries entries;
    forEachMarkdownFile(
        projectFolder, "entries", entries.problems, [&](const QString& id, const QString& text, const QString& path) {
            entries.list << (byId.contains(id) && byId[id]->source == text ? *byId[id] : Entry::parse(id, text, path));
        });
    return entries;
}

QByteArray Entries::stamp(const QString& projectFolder)
{
    return stampOf(QDir(projectFolder + "/.faultline/entries").entryInfoList(QDir::Files));
}

const Entry& Entries::named(const QString& id) const
{
    if (const auto exact = std::ranges::find(list, id, &Entry::id); exact != list.end())
        return *exact;
    for (const QString& problem : problems) {
        if (problem.contains('/' + id + ".md"))
            throw Error(ErrorCode::BadInput, problem);
    }
    const auto holds = [&](const Entry& entry) { return id.size() >= 4 && entry.id.contains(id); };
    const auto count = std::ranges::count_if(list, holds);
    if (count != 1)
        throw Error(
            ErrorCode::NotFound,
            (count ? Tr::tr("Several entries' ids hold \"%1\".") : Tr::tr("There is no entry \"%1\".")).arg(id));
    return *std::ranges::find_if(list, holds);
}

EntryFileChange EntryFileChange::of(const Entry& entry)
{
    if (entry.latest().text.trimmed().isEmpty() && !entry.latest().rule.hasEffect())
        throw Error(ErrorCode::BadRequest, Tr::tr("An entry needs a text or a rule."));
    const QString text = decodeText(entry.toText().toUtf8());
    if (text.toUtf8().size() > MarkdownFile::maxBytes)
        throw Error(
            ErrorCode::TooLarge,
            Tr::tr("%1: it is larger than the limit of %2 KB.").arg(entry.id, grouped(MarkdownFile::maxBytes >> 10)));
    Entry::parse(entry.id, text, entry.id);
    return {entry.id, entry.source, text};
}

void writeEntryFiles(const QString& projectFolder, const QList<EntryFileChange>& revisions)
{
    // Keeps another Faultline out between the check and the write. It lies outside the project, so git never sees it.
    QDir().mkpath(cacheFolder());
    QLockFile lock(cacheFolder() + "/memory.lock");
    if (!lock.tryLock(40000) && lock.error() == QLockFile::LockFailedError)
        throw Error(ErrorCode::Conflict, Tr::tr("Another Faultline is writing memory. Try again."));
    for (const EntryFileChange& revision : revisions) {
        const QString path = pathOf(projectFolder, revision.id);
        if ((QFile::exists(path) ? readText(path, MarkdownFile::maxBytes) : QString()) != revision.before)
            throw Error(ErrorCode::Conflict,
                        Tr::tr("%1: it has changed on disk, so nothing was saved. Look at it again.").arg(path));
    }
    for (const EntryFileChange& revision : revisions) {
        const QString path = pathOf(projectFolder, revision.id);
        if (revision.after.isEmpty())
            removeFile(path);
        else
            writeAtomically(path, revision.after.toUtf8());
    }
}

QString authorIn(const QString& projectFolder)
{
    const QString name = emptyIfGitFails([&] { return Repository(projectFolder).userName(Task()); });
    return name.isEmpty() ? qEnvironmentVariable("USER", qEnvironmentVariable("LOGNAME", "unknown")) : name;
}

} // namespace faultline
