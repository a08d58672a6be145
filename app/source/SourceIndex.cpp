#include "source/SourceIndex.h"

#include "source/Indexer.h"
#include "support/Folders.h"
#include "support/Tr.h"

namespace faultline {
namespace {

/// Adds the names that manifests give to their folders. The user's own prefixes come first.
PathMap withModuleNames(PathMap prefixes, const SourceTree& tree)
{
    for (const Language& language : allLanguages()) {
        if (!language.readModuleName)
            continue;
        for (const QString& path : tree.paths()) {
            if (fileNameOf(path) != language.moduleManifest)
                continue;
            const QString name = language.readModuleName(tree.read(path).text);
            if (!name.isEmpty() && !prefixes.contains(name))
                prefixes.insert(name, folderOf(path));
        }
    }
    return prefixes;
}

} // namespace

SourceIndex::SourceIndex(std::shared_ptr<const SourceTree> tree, const PathMap& prefixes)
    : m_tree(std::move(tree)), m_matcher(folder(), paths(), withModuleNames(prefixes, *m_tree))
{
}

SourceIndex::SourceIndex(const QString& folder, const Task& task)
    : SourceIndex(std::make_shared<const DiskTree>(folder, task))
{
}

QByteArray SourceIndex::textOf(const QString& path) const
{
    if (const SourceFile* known = loadedFile(path))
        return known->text;
    return m_tree->read(path).text;
}

const SourceFile* SourceIndex::loadedFile(const QString& path) const
{
    const std::lock_guard lock(m_mutex);
    const auto known = m_files.find(path);
    return known == m_files.end() ? nullptr : known->second.get();
}

std::unique_ptr<SourceFile> SourceIndex::parse(const QString& path) const
{
    if (const std::lock_guard lock(m_mutex); m_prepared.contains(path))
        return std::move(m_prepared.extract(path).mapped());
    const SourceTree::Content content = m_tree->read(path);
    auto file = indexSource(path, content.text);
    file->problem = content.problem;
    return file;
}

void SourceIndex::prepare(std::unique_ptr<SourceFile> file) const
{
    const QString path = file->path;
    const std::lock_guard lock(m_mutex);
    m_prepared.try_emplace(path, std::move(file));
}

const SourceFile& SourceIndex::file(const QString& path) const
{
    if (const SourceFile* known = loadedFile(path))
        return *known;
    auto file = parse(path);
    const std::lock_guard lock(m_mutex);
    return *m_files.try_emplace(path, std::move(file)).first->second;
}

void SourceIndex::load(const QStringList& paths, const Task& task) const
{
    task.report(Tr::tr("Indexing %n source file(s)", nullptr, int(paths.size())));
    forEachInParallel(int(paths.size()), task, [&](int index) { file(paths[index]); });
}

std::vector<const SourceFile*> SourceIndex::loadedFiles() const
{
    const std::lock_guard lock(m_mutex);
    std::vector<const SourceFile*> files;
    for (const auto& [path, file] : m_files)
        files.push_back(file.get());
    return files;
}

QStringList SourceIndex::productPaths() const
{
    QStringList own = paths();
    own.removeIf([](const QString& path) { return !isIndexable(path) || isTestPath(path); });
    return own;
}

} // namespace faultline
