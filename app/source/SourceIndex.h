#pragma once

#include "source/PathMatcher.h"
#include "source/SourceFile.h"
#include "support/Task.h"

#include <map>
#include <mutex>

namespace faultline {

/// A project's files, each read and parsed when first asked for. Safe to share between threads.
/// It reads only regular files that it found below the project's folder, whatever path it is given.
class SourceIndex {
public:
    static constexpr qint64 maxFileBytes = 16 << 20;

    /// `savedTexts` stand in for what is on disk, so that a saved investigation keeps its line numbers.
    SourceIndex(const QString& folder, const Task& task, QHash<QString, QByteArray> savedTexts = {},
                const PathMap& prefixes = {});

    const QString& folder() const { return m_folder; }
    /// Sorted, and relative to the folder.
    const QStringList& paths() const { return m_paths; }
    const PathMatcher& matcher() const { return m_matcher; }
    bool contains(const QString& path) const { return std::ranges::binary_search(m_paths, path); }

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

    /// The saved files that differ on disk or have gone.
    QStringList changedSinceSaved() const;

private:
    std::unique_ptr<SourceFile> parse(const QString& path) const;
    QByteArray readFromDisk(const QString& path, QString& problem) const;
    PathMap withModuleNames(PathMap prefixes) const;

    QString m_folder;
    QHash<QString, QByteArray> m_savedTexts;
    QStringList m_pathsOnDisk;
    QStringList m_paths;
    PathMatcher m_matcher;
    mutable std::mutex m_mutex;
    mutable std::map<QString, std::unique_ptr<SourceFile>> m_files;
    mutable std::map<QString, std::unique_ptr<SourceFile>> m_prepared;
};

} // namespace faultline
