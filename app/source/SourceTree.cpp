#include "source/SourceTree.h"

#include "source/Encoding.h"
#include "support/Folders.h"
#include "support/Tr.h"

#include <QDir>

#include <algorithm>

namespace faultline {
namespace {

QStringList sortedUnion(QStringList sortedPaths, const QStringList& more)
{
    if (more.isEmpty())
        return sortedPaths;
    sortedPaths << more;
    sortedPaths.sort();
    sortedPaths.removeDuplicates();
    return sortedPaths;
}

/// Build folders hold copies of the sources, which would tie with them.
bool holdsCopies(const QString& folder)
{
    return folder.endsWith("/build/lib") || folder.endsWith("/target/classes") || folder.endsWith("/CMakeFiles") ||
           (folder.endsWith("/target") && QFile::exists(folder + "/CACHEDIR.TAG"));
}

} // namespace

SourceTree::SourceTree(const QString& folder, QStringList sortedPaths)
    : m_folder(QDir(folder).absolutePath()), m_paths(std::move(sortedPaths))
{
}

bool SourceTree::contains(const QString& path) const
{
    return std::ranges::binary_search(m_paths, path);
}

SourceTree::Content SourceTree::read(const QString& path) const
{
    if (!contains(path))
        return {.problem = Tr::tr("%1 is not in the project's folder.").arg(path)};
    return readListed(path);
}

QDateTime SourceTree::timeWritten(const QString& /*path*/) const
{
    return {};
}

bool SourceTree::isLeftOut(const QString& folder)
{
    return isForeignFolder(folder) || holdsCopies(folder);
}

SourceTree::Content SourceTree::tooLarge(const QString& path)
{
    return {.problem = Tr::tr("%1 is larger than the limit of %2 MB.").arg(path, QString::number(maxFileBytes >> 20))};
}

DiskTree::DiskTree(const QString& folder, const Task& task)
    : SourceTree(folder, filesBelow(QDir(folder).absolutePath(), task, holdsCopies))
{
}

QDateTime DiskTree::timeWritten(const QString& path) const
{
    return contains(path) ? QFileInfo(folder() + '/' + path).lastModified() : QDateTime();
}

SourceTree::Content DiskTree::readListed(const QString& path) const
{
    QFile file(folder() + '/' + path);
    if (!file.open(QIODevice::ReadOnly))
        return {.problem = Tr::tr("%1 cannot be read (%2).").arg(path, file.errorString())};
    if (file.size() > maxFileBytes)
        return tooLarge(path);
    return {sourceTextOf(file.readAll())};
}

SavedTree::SavedTree(QHash<QString, QByteArray> texts, std::shared_ptr<const SourceTree> base)
    : SourceTree(base->folder(), sortedUnion(base->paths(), texts.keys())), m_texts(std::move(texts)),
      m_base(std::move(base))
{
}

std::shared_ptr<const SavedTree> SavedTree::overDisk(QHash<QString, QByteArray> texts, const QString& folder,
                                                     const Task& task)
{
    return std::make_shared<const SavedTree>(std::move(texts), std::make_shared<const DiskTree>(folder, task));
}

QDateTime SavedTree::timeWritten(const QString& path) const
{
    return m_texts.contains(path) ? QDateTime() : m_base->timeWritten(path);
}

QStringList SavedTree::changedSinceSaved() const
{
    QStringList changed;
    for (const auto& [path, text] : m_texts.asKeyValueRange()) {
        if (m_base->read(path).text != text)
            changed << path;
    }
    changed.sort();
    return changed;
}

SourceTree::Content SavedTree::readListed(const QString& path) const
{
    return m_texts.contains(path) ? Content{m_texts[path]} : m_base->read(path);
}

} // namespace faultline
