#include "memory/ProvenBugs.h"

#include "bug/Pack.h"
#include "memory/SameBug.h"
#include "platform/Caches.h"
#include "support/Files.h"

#include <QDir>

namespace faultline {
namespace {

constexpr qsizetype provenBugsKept = 20;

} // namespace

QString ProvenBugs::pathOf(const QString& id, const char* extension) const
{
    return cacheOfProject(m_project) + "/proven/" + id + extension;
}

QFileInfoList ProvenBugs::recordFiles() const
{
    return QDir(pathOf({}, "")).entryInfoList({"*.md"}, QDir::Files, QDir::Time);
}

QByteArray ProvenBugs::packOf(const SolvedRecord& record) const
{
    return readBytes(pathOf(record.id, ".pack"), Pack::maxBytes);
}

QByteArray ProvenBugs::stamp() const
{
    return stampOf(recordFiles());
}

void ProvenBugs::add(const SolvedRecord& record, const QByteArray& pack) const
{
    makeCacheOfProject(m_project);
    writeAtomically(pathOf(record.id, ".pack"), pack);
    writeAtomically(pathOf(record.id, ".md"), record.toBytes());
    for (const QFileInfo& file : recordFiles().mid(provenBugsKept))
        remove({file.completeBaseName()});
}

QList<SolvedRecord> ProvenBugs::list(const QList<SolvedRecord>& solved) const
{
    const SolvedStore store(m_project);
    QList<SolvedRecord> records;
    for (const QFileInfo& file : recordFiles()) {
        try {
            const SolvedRecord record = SolvedRecord::parse(
                file.completeBaseName(), readText(file.filePath(), MarkdownFile::maxBytes), file.filePath());
            const SourceThen source = [&](const QString& path) { return unpackSource(packOf(record)).value(path); };
            if (std::ranges::count(solved, record.id, &SolvedRecord::id) == 0 &&
                !findSameBug(store, solved, record, source))
                records << record;
        } catch (const Error&) {
            // It is only an offer, and the cache may be emptied at any time.
        }
    }
    return records;
}

void ProvenBugs::accept(const SolvedRecord& record) const
{
    SolvedStore(m_project).save(record, packOf(record));
    remove(record);
}

void ProvenBugs::remove(const SolvedRecord& record) const
{
    for (const char* extension : {".md", ".pack"})
        QFile::remove(pathOf(record.id, extension));
}

} // namespace faultline
