#include "memory/SolvedStore.h"

#include "memory/MovedProjects.h"
#include "source/Fix.h"
#include "source/IgnoredTextFilter.h"
#include "support/Application.h"
#include "support/Database.h"
#include "support/Files.h"
#include "support/Text.h"
#include "support/Tr.h"

#include <QDir>

namespace faultline {
namespace {

constexpr qint64 maxPackBytes = 256 << 20;

QString solvedStorePath()
{
    return dataFolder() + "/solved.sqlite";
}

template <typename Work>
auto withSolvedStore(Work work)
{
    return Database::with(solvedStorePath(),
                          {{"CREATE TABLE solved (project TEXT NOT NULL, id TEXT NOT NULL, record TEXT NOT NULL, "
                            "pack BLOB NOT NULL, PRIMARY KEY (project, id))"},
                           // "amends" is the fingerprint of the shared record that this one stands in for.
                           {"ALTER TABLE solved ADD COLUMN amends TEXT",
                            "CREATE TABLE folders (project TEXT PRIMARY KEY, identity TEXT NOT NULL)"}},
                          work);
}

} // namespace

SolvedStore::SolvedStore(const QString& projectFolder) : m_folder(QDir(projectFolder).canonicalPath())
{
    if (m_folder.isEmpty())
        m_folder = projectFolder;
}

QString SolvedStore::sharedPath(const SolvedRecord& record, const char* extension) const
{
    return memoryPath(m_folder, "solved/" + record.id + extension);
}

QList<SolvedRecord> SolvedStore::list(QStringList& problems) const
{
    QMap<QString, SolvedRecord> records;
    QHash<QString, QString> amended;
    try {
        if (QFile::exists(solvedStorePath())) {
            withSolvedStore([&](Database& store) {
                followMovedProject(store, m_folder);
                for (QSqlQuery row = store.run("SELECT id, record, amends FROM solved WHERE project = ?", {m_folder});
                     Database::next(row);) {
                    const QString id = row.value(0).toString();
                    records[id] = SolvedRecord::parse(id, row.value(1).toString(), id);
                    amended[id] = row.value(2).toString();
                }
            });
        }
    } catch (const Error& error) {
        problems << error.message();
    }
    forEachMarkdownFile(m_folder, "solved", problems, [&](const QString& id, const QString& text, const QString& path) {
        if (amended.value(id) != fingerprintOf(text.toUtf8()))
            records.insert(id, SolvedRecord::parse(id, text, path))->isShared = true;
    });
    return records.values();
}

QByteArray SolvedStore::stamp() const
{
    return stampOf({QFileInfo(solvedStorePath())}) +
           stampOf(QDir(m_folder + "/.faultline/solved").entryInfoList(QDir::Files));
}

QByteArray SolvedStore::packOf(const SolvedRecord& record) const
{
    if (record.isShared)
        return readBytes(sharedPath(record, ".pack"), maxPackBytes);
    return withSolvedStore([&](Database& store) {
        return store.valueOf("SELECT pack FROM solved WHERE project = ? AND id = ?", {m_folder, record.id})
            .toByteArray();
    });
}

std::shared_ptr<const Bug> SolvedStore::open(const SolvedRecord& record, const Task& task) const
{
    const QByteArray pack = packOf(record);
    try {
        return unpackBug(pack, m_folder, task);
    } catch (const Error& error) {
        throw error.about(record.isShared ? sharedPath(record, ".pack") : solvedStorePath());
    }
}

QHash<QString, QByteArray> SolvedStore::sourceOf(const SolvedRecord& record) const
{
    return unpackSource(packOf(record));
}

void SolvedStore::save(const SolvedRecord& record, const QByteArray& pack) const
{
    const QString shared = sharedPath(record, ".md");
    const QString amends = QFile::exists(shared) ? fingerprintOf(readText(shared, maxPackBytes).toUtf8()) : QString();
    withSolvedStore([&](Database& store) {
        store.run("INSERT OR REPLACE INTO solved VALUES (?, ?, ?, ?, ?)",
                  {m_folder, record.id, QString::fromUtf8(record.toBytes()), pack, amends});
        followMovedProject(store, m_folder);
    });
}

bool SolvedStore::hasSharedCopy(const SolvedRecord& record) const
{
    return QFile::exists(sharedPath(record, ".md"));
}

OutgoingFiles SolvedStore::filesToShare(const SolvedRecord& record, const Task& task) const
{
    const IgnoreRules rules(m_folder);
    const QStringList packed = sourceOf(record).keys();
    // A pack leaves out the ignored files from the start.
    const QStringList ignored = OutgoingFiles::among(packed + open(record, task)->reachedFiles(), rules, task).ignored;
    return {OutgoingFiles::among(packed, rules, task).included, ignored};
}

void SolvedStore::share(SolvedRecord record, const Task& task) const
{
    share(std::move(record), IgnoreRules(m_folder), task);
}

void SolvedStore::share(SolvedRecord record, const IgnoreRules& rules, const Task& task) const
{
    if (record.isShared)
        return;
    const std::shared_ptr<const Bug> bug = open(record, task);
    QStringList paths = sourceOf(record).keys();
    paths.sort();
    const IgnoredTextFilter ignored(bug->sources(), paths + bug->lines().files(), rules, task);
    record.patch = withoutIgnoredFiles(record.patch, rules, task);
    for (QString& message : record.facts.messages)
        message = ignored.removedFrom(message);
    // The pack first, so that a record never lacks its own.
    writeAtomically(sharedPath(record, ".pack"), packBug(*bug, paths, rules, task));
    writeAtomically(sharedPath(record, ".md"), record.toBytes());
    withSolvedStore([&](Database& store) {
        store.run("UPDATE solved SET amends = NULL WHERE project = ? AND id = ?", {m_folder, record.id});
    });
}

void SolvedStore::remove(const SolvedRecord& record) const
{
    for (const char* extension : {".md", ".pack"})
        removeFile(sharedPath(record, extension));
    withSolvedStore([&](Database& store) {
        store.run("DELETE FROM solved WHERE project = ? AND id = ?", {m_folder, record.id});
    });
}

} // namespace faultline
