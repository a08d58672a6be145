#pragma once

#include "platform/ProjectSandbox.h"
#include "source/SourceFile.h"
#include "source/SourceTree.h"

namespace faultline {

/// Edits, new files and deletions, as the bytes that are to be on disk. Paths are relative to the project.
struct ChangeSet {
    FileContents files;

    void write(const QString& path, const QByteArray& bytes) { files[path] = bytes; }
    void remove(const QString& path) { files[path] = std::nullopt; }
    /// `text` is like the file's own, and is written in the encoding and line ends that the file has on disk.
    /// Throws an Error if the file there is no longer as it was read.
    void edit(const QString& projectFolder, const SourceFile& file, const QByteArray& text);

    bool isEmpty() const { return files.isEmpty(); }
};

/// The project as it would be with some changes made.
class ChangedTree final : public SourceTree {
public:
    ChangedTree(ChangeSet changes, std::shared_ptr<const SourceTree> base);

private:
    Content readListed(const QString& path) const override;

    ChangeSet m_changes;
    std::shared_ptr<const SourceTree> m_base;
};

/// Throws an Error if the file is no longer as it was read.
QByteArray bytesOnDisk(const QString& projectFolder, const SourceFile& file);

} // namespace faultline
