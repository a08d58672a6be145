#pragma once

#include "memory/Entries.h"

namespace faultline {

/// Edits, approves, rejects or retires an entry in the name of a person.
using EntryRevision = std::function<void(Entry& entry, const QString& by)>;

struct ReviseRequest {
    QString projectFolder;
    QList<Entry> entries;
    EntryRevision revise;
};

struct ReviseResult {
    QList<Entry> entries;
    /// Of those that are new or have changed. Their inverses undo the step.
    QList<EntryFileChange> written;
};

/// If a file is no longer as its entry was read, it throws an Error and writes nothing.
ReviseResult reviseEntries(const ReviseRequest& request);

} // namespace faultline
