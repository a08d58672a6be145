#pragma once

#include "memory/Entry.h"

namespace faultline {

/// The files in a project's .faultline/entries.
struct Entries {
    /// In order of ids.
    QList<Entry> list;
    /// One for each file that cannot be read, with its line and cause. Such a file is never written.
    QStringList problems;

    /// Files that are as they were in `known` are not parsed again.
    static Entries read(const QString& projectFolder, const QList<Entry>& known = {});
    /// Changes whenever `read` might, and costs far less.
    static QByteArray stamp(const QString& projectFolder);
    /// By its id, or a part of it that no other has. Throws an Error if there is none.
    const Entry& named(const QString& id) const;
};

/// A change to one entry's file. An empty text stands for no file.
struct EntryFileChange {
    QString id;
    QString before;
    QString after;

    /// Throws an Error if the entry could not be read back, as with a conflict marker in its text.
    static EntryFileChange of(const Entry& entry);
    EntryFileChange inverse() const { return {id, after, before}; }
};

/// Writes each file atomically. If one is no longer as its revision expects, it throws an Error before writing any.
void writeEntryFiles(const QString& projectFolder, const QList<EntryFileChange>& revisions);

/// The user's name in git, or else their login.
QString authorIn(const QString& projectFolder);

} // namespace faultline
