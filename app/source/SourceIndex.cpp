#include "source/SourceIndex.h"

#include "source/Encoding.h"
#include "source/Indexer.h"
#include "support/Folders.h"
#include "support/Tr.h"

#include <QDir>

namespace faultline {
namespace {

/// Build folders hold copies of the sources, which would tie with them.
bool holdsCopies(const QString& folder)
{
    return folder.endsWith("/build/lib") || folder.endsWith("/target/classes") || folder.endsWith("/CMakeFiles");
}

QStringList sortedUnion(QStringList paths, const QStringList& more)
{
    if (more.isEmpty())
        return paths;
    paths << more;
    paths.sort();
    paths.removeDuplicates();
    return paths;
}

} // namespace

SourceIndex::SourceIndex(const QString& folder, const Task& task, QHash<QString, QByteArray> savedTexts,
                         const PathMap& prefixes)
    : m_folder(QDir(folder).absolutePath()), m_savedTexts(std::move(savedTexts)),
      m_pathsOnDisk(filesBelow(m_folder, task, holdsCopies)), m_paths(sortedUnion(m_pathsOnDisk, m_savedTexts.keys())),
      m_matcher(m_folder, m_paths, withModuleNames(prefixes))
{
}

/// Adds the names that manifests give to their folders. The user's own prefixes come first.
PathMap SourceIndex::withModuleNames(PathMap prefixes) const
{
    for (const Language& language : allLanguages()) {
        if (!language.readModuleName)
            continue;
        for (const QString& path : m_pathsOnDisk) {
            if (fileNameOf(path) != language.moduleManifest)
                continue;
            QString problem;
            const QString name = language.readModuleName(readFromDisk(path, problem));
            if (!name.isEmpty() && !prefixes.contains(name))
                prefixes.insert(name, folderOf(path));
        }
    }
    return prefixes;
}

QByteArray SourceIndex::readFromDisk(const QString& path, QString& problem) const
{
    QFile file(m_folder + '/' + path);
    if (!std::ranges::binary_search(m_pathsOnDisk, path))
        problem = Tr::tr("%1 is not in the project's folder.").arg(path);
    else if (!file.open(QIODevice::ReadOnly))
        problem = Tr::tr("%1 cannot be read (%2).").arg(path, file.errorString());
    else if (file.size() > maxFileBytes)
        problem = Tr::tr("%1 is larger than the limit of %2 MB.").arg(path, QString::number(maxFileBytes >> 20));
    else
        return sourceTextOf(file.readAll());
    return {};
}

QByteArray SourceIndex::textOf(const QString& path) const
{
    if (const SourceFile* known = loadedFile(path))
        return known->text;
    QString problem;
    return m_savedTexts.contains(path) ? m_savedTexts[path] : readFromDisk(path, problem);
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
    QString problem;
    auto file = indexSource(path, m_savedTexts.contains(path) ? m_savedTexts[path] : readFromDisk(path, problem));
    file->problem = problem;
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

QStringList SourceIndex::changedSinceSaved() const
{
    QStringList changed;
    for (const auto& [path, text] : m_savedTexts.asKeyValueRange()) {
        if (QString problem; readFromDisk(path, problem) != text)
            changed << path;
    }
    changed.sort();
    return changed;
}

} // namespace faultline
