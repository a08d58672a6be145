#pragma once

#include <QStringList>

namespace faultline {

struct ChangeSet;

/// An exact change to the bytes of one file, which fits only the version that it was made for.
struct FileEdit {
    QString path;
    /// Of that version; empty if there was no file.
    QString fingerprint;
    int offset = 0;
    int length = 0;
    /// In base 64, as it is stored in JSON.
    QString replacement;
    bool removesFile = false;
};

// Each compares the changes with the files on disk.

QList<FileEdit> editsOf(const ChangeSet& changes, const QString& projectFolder);
/// A unified diff, in UTF-8.
QString diffOf(const ChangeSet& changes, const QString& projectFolder);

/// Whether each file is still the version that its edit was made for.
bool editsFit(const QList<FileEdit>& edits, const QString& projectFolder);

/// Writes to the user's own files, and gives the edits that undo that. If any file is not the version that its edit was
/// made for, it throws an Error and writes nothing.
QList<FileEdit> applyEdits(const QList<FileEdit>& edits, const QString& projectFolder);

} // namespace faultline
