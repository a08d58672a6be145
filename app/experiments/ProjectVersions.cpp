#include "experiments/ProjectVersions.h"

#include "source/Indexer.h"
#include "source/InlineTests.h"
#include "support/Files.h"
#include "support/Tr.h"

namespace faultline {
namespace {

QByteArray withUnixLineEnds(QByteArray bytes)
{
    return bytes.replace("\r\n", "\n");
}

} // namespace

ProjectVersions::ProjectVersions(const SourceIndex& sources, const QString& head, const Task& task)
    : m_repository(sources.folder()), m_head(head), m_task(task), m_uncommitted{.parents = {head}}
{
    readDisk(sources);
}

void ProjectVersions::readDisk(const SourceIndex& sources)
{
    const QHash<QString, QByteArray> committed = m_repository.blobsAt(m_head, m_task);
    QStringList paths = committed.keys() + m_repository.trackedFiles(m_task);
    for (const QString& path : m_repository.trackedAndNewFiles(m_task)) {
        if (isIndexable(path) && sources.contains(path))
            paths << path;
    }
    paths.sort();
    paths.removeDuplicates();
    QHash<QString, QByteArray> differing;
    for (const QString& path : std::as_const(paths)) {
        m_task.throwIfCancelled();
        const QFileInfo file(m_repository.folder() + '/' + path);
        if (file.isSymLink() || file.size() > SourceTree::maxFileBytes) {
            m_untouched << path;
        } else if (!file.isFile()) {
            if (committed.contains(path))
                m_uncommitted.changes << FileChange{path, path, committed[path], {}};
        } else if (const QByteArray bytes = readBytes(file.filePath(), SourceTree::maxFileBytes);
                   blobNameOf(bytes) == committed.value(path)) {
            m_today[path] = committed[path];
        } else {
            differing[path] = bytes;
        }
    }
    QByteArrayList blobs;
    for (const QString& path : differing.keys())
        blobs << committed.value(path);
    prefetch(blobs);
    for (auto [path, bytes] : differing.asKeyValueRange()) {
        const QByteArray before = m_contents.value(committed.value(path));
        if (before.startsWith("version https://git-lfs")) {
            m_untouched << path;
            continue;
        }
        if (before.contains('\n') && !before.contains('\r') && bytes.contains("\r\n") &&
            bytes.count("\r\n") == bytes.count('\n')) {
            m_converted << path;
            bytes = withUnixLineEnds(bytes);
        }
        const bool isUnchanged = committed.contains(path) && bytes == before;
        m_today[path] = isUnchanged ? committed[path] : blobNameOf(bytes);
        m_contents[m_today[path]] = bytes;
        if (!isUnchanged)
            m_uncommitted.changes << FileChange{path, path, committed.value(path), m_today[path]};
    }
    std::ranges::sort(m_uncommitted.changes, {}, &FileChange::path);
}

void ProjectVersions::prefetch(QByteArrayList blobs)
{
    blobs.removeIf([&](const QByteArray& blob) { return m_contents.contains(blob); });
    m_contents.insert(m_repository.readBlobs(blobs, m_task));
}

void ProjectVersions::prefetch(const QList<FileChange>& changes)
{
    QByteArrayList blobs;
    for (const FileChange& change : changes)
        blobs << change.before << change.after << m_today.value(change.path);
    prefetch(blobs);
}

std::optional<QByteArray> ProjectVersions::contentOf(const QByteArray& blob, const QString& path)
{
    if (blob.isEmpty())
        return std::nullopt;
    prefetch(QByteArrayList{blob});
    if (!m_contents.contains(blob))
        throw Error(ErrorCode::NotFound,
                    Tr::tr("Git lacks an earlier version of %1, as in a partial clone.").arg(path));
    return m_converted.contains(path) ? withUnixLineEnds(m_contents[blob]).replace("\n", "\r\n") : m_contents[blob];
}

QByteArray ProjectVersions::withTestsOf(const QByteArray& product, const QByteArray& tests, const QString& path)
{
    if (!mayHoldInlineTests(path) || product.isEmpty() || tests.isEmpty())
        return product;
    // These throw if git lacks the blob.
    contentOf(product, path);
    contentOf(tests, path);
    const QByteArray bytes = withInlineTestsOf(path, m_contents.value(product), m_contents.value(tests));
    return m_contents.insert(blobNameOf(bytes), bytes).key();
}

bool ProjectVersions::staysAsItIs(const QString& path) const
{
    // A file that was once committed may be the user's own by now, with secrets in it.
    return m_untouched.contains(path) ||
           (!m_today.contains(path) && QFileInfo(m_repository.folder() + '/' + path).isFile());
}

ChangeSet ProjectVersions::changesTo(const QString& commit, bool keepsTodaysTests)
{
    if (commit.isEmpty())
        return {};
    const QHash<QString, QByteArray> then = m_repository.blobsAt(commit, m_task);
    QHash<QString, QByteArray> wanted;
    for (const QString& path : then.keys() + m_today.keys()) {
        if (then.value(path) != m_today.value(path) && !staysAsItIs(path) && !(keepsTodaysTests && isTestPath(path)))
            wanted[path] = then.value(path);
    }
    prefetch(wanted.values());
    ChangeSet changes;
    for (const auto& [path, blob] : wanted.asKeyValueRange())
        changes.files[path] = contentOf(keepsTodaysTests ? withTestsOf(blob, m_today.value(path), path) : blob, path);
    return changes;
}

} // namespace faultline
