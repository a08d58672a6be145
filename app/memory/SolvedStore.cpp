#include "memory/SolvedStore.h"

#include "store/Database.h"
#include "support/Application.h"
#include "support/Files.h"
#include "support/Tr.h"

#include <QDir>

namespace faultline {
namespace {

constexpr qint64 maxPackBytes = 256 << 20;

QString storePath()
{
    return dataFolder() + "/solved.sqlite";
}

template <typename Work>
auto withStore(Work work)
{
    return Database::with(storePath(),
                          {{"CREATE TABLE solved (project TEXT NOT NULL, id TEXT NOT NULL, record TEXT NOT NULL, "
                            "pack BLOB NOT NULL, PRIMARY KEY (project, id))"}},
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
    try {
        if (QFile::exists(storePath())) {
            withStore([&](Database& store) {
                for (QSqlQuery row = store.run("SELECT id, record FROM solved WHERE project = ?", {m_folder});
                     Database::next(row);) {
                    const QString id = row.value(0).toString();
                    records[id] = SolvedRecord::parse(id, row.value(1).toString(), id);
                }
            });
        }
    } catch (const Error& error) {
        problems << error.message();
    }
    forEachDocument(m_folder, "solved", problems, [&](const QString& id, const QString& text, const QString& path) {
        records.insert(id, SolvedRecord::parse(id, text, path))->isShared = true;
    });
    return records.values();
}

QByteArray SolvedStore::stamp() const
{
    return stampOf({QFileInfo(storePath())}) +
           stampOf(QDir(m_folder + "/.faultline/solved").entryInfoList(QDir::Files));
}

QByteArray SolvedStore::packOf(const SolvedRecord& record) const
{
    if (record.isShared)
        return readBytes(sharedPath(record, ".pack"), maxPackBytes);
    return withStore([&](Database& store) {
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
        throw Error((record.isShared ? sharedPath(record, ".pack") : storePath()) + ": " + error.message());
    }
}

void SolvedStore::save(const SolvedRecord& record, const QByteArray& pack) const
{
    const QByteArray text = record.toBytes();
    withStore([&](Database& store) {
        store.run("INSERT OR REPLACE INTO solved VALUES (?, ?, ?, ?)",
                  {m_folder, record.id, QString::fromUtf8(text), pack});
    });
    if (!record.isShared)
        return;
    // The pack first, so that a record never lacks its own.
    writeAtomically(sharedPath(record, ".pack"), pack);
    writeAtomically(sharedPath(record, ".md"), text);
}

void SolvedStore::share(SolvedRecord record) const
{
    const QByteArray pack = packOf(record);
    if (!std::exchange(record.isShared, true))
        save(record, pack);
}

void SolvedStore::remove(const SolvedRecord& record) const
{
    for (const char* extension : {".md", ".pack"}) {
        if (QFile file(sharedPath(record, extension)); file.exists() && !file.remove())
            throw Error(Tr::tr("%1: it cannot be removed (%2).").arg(file.fileName(), file.errorString()));
    }
    withStore([&](Database& store) {
        store.run("DELETE FROM solved WHERE project = ? AND id = ?", {m_folder, record.id});
    });
}

} // namespace faultline
