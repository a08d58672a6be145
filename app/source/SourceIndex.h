#pragma once

#include "source/PathMatcher.h"
#include "source/SourceFile.h"
#include "source/SourceTree.h"

#include <map>
#include <mutex>

namespace faultline {

/// The files of a SourceTree, each read and parsed when first asked for. Safe to share between threads.
class SourceIndex {
public:
    explicit SourceIndex(std::shared_ptr<const SourceTree> tree, const PathMap& prefixes = {});
    /// Of what is on disk.
    SourceIndex(const QString& folder, const Task& task);

    const std::shared_ptr<const SourceTree>& tree() const { return m_tree; }
    const QString& folder() const { return m_tree->folder(); }
    /// Sorted, and relative to the folder.
    const QStringList& paths() const { return m_tree->paths(); }
    /// Those of them that can be parsed, and are not test files.
    QStringList productPaths() const;
    const PathMatcher& matcher() const { return m_matcher; }
    bool contains(const QString& path) const { return m_tree->contains(path); }

    /// A file that cannot be read comes back empty, with its problem. It lives as long as the index.
    const SourceFile& file(const QString& path) const;
    /// The text that `file` has or would have, without parsing it.
    QByteArray textOf(const QString& path) const;
    /// Null unless the file has been parsed already.
    const SourceFile* loadedFile(const QString& path) const;
    /// Parses a file for a later call of `file`, until which it does not count as loaded.
    void prepare(const QString& path) const { prepare(parse(path)); }
    /// The same with one that has been parsed already.
    void prepare(std::unique_ptr<SourceFile> file) const;
    /// Parses on all cores.
    void load(const QStringList& paths, const Task& task) const;
    std::vector<const SourceFile*> loadedFiles() const;

private:
    std::unique_ptr<SourceFile> parse(const QString& path) const;

    std::shared_ptr<const SourceTree> m_tree;
    PathMatcher m_matcher;
    mutable std::mutex m_mutex;
    mutable std::map<QString, std::unique_ptr<SourceFile>> m_files;
    mutable std::map<QString, std::unique_ptr<SourceFile>> m_prepared;
};

} // namespace faultline
