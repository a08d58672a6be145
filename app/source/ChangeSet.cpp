#include "source/ChangeSet.h"

#include "source/Encoding.h"
#include "support/Error.h"
#include "support/Files.h"
#include "support/Tr.h"

namespace faultline {
namespace {

QStringList pathsAfter(const ChangeSet& changes, QStringList paths)
{
    paths.removeIf([&](const QString& path) { return changes.files.contains(path); });
    for (const auto& [path, content] : changes.files.asKeyValueRange()) {
        if (content)
            paths << path;
    }
    paths.sort();
    return paths;
}

} // namespace

ChangedTree::ChangedTree(ChangeSet changes, std::shared_ptr<const SourceTree> base)
    : SourceTree(base->folder(), pathsAfter(changes, base->paths())), m_changes(std::move(changes)),
      m_base(std::move(base))
{
}

SourceTree::Content ChangedTree::readListed(const QString& path) const
{
    const std::optional<QByteArray> changed = m_changes.files.value(path);
    return changed ? Content{sourceTextOf(*changed)} : m_base->read(path);
}

void ChangeSet::edit(const QString& projectFolder, const SourceFile& file, const QByteArray& text)
{
    write(file.path, withSourceText(bytesOnDisk(projectFolder, file), text));
}

QByteArray bytesOnDisk(const QString& projectFolder, const SourceFile& file)
{
    const QByteArray bytes = readBytes(projectFolder + '/' + file.path, SourceTree::maxFileBytes);
    if (sourceTextOf(bytes) != file.text)
        throw Error(ErrorCode::Conflict,
                    Tr::tr("%1 has changed since it was read. Run the tests again first.").arg(file.path));
    return bytes;
}

} // namespace faultline
