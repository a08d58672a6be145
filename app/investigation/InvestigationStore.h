#pragma once

#include "investigation/RunChanges.h"
#include "investigation/State.h"

#include <QDateTime>

namespace faultline {

struct SavedEntry {
    qint64 id = 0;
    QString projectFolder;
    QString firstFailure;
    QString summary;
    QDateTime updated;
};

/// The user's investigations, in SQLite. Each call has its own connection, so any thread may make it, and
/// each change is one transaction. Errors name the store's file.
class InvestigationStore {
public:
    /// In the user's data folder.
    InvestigationStore();
    explicit InvestigationStore(QString path) : m_path(std::move(path)) {}

    /// Saves the evidence, and the source files parsed so far. Replaces an unedited twin, if there is one.
    qint64 add(const Investigation& investigation, const Task& task, const ViewState& view = {}) const;
    /// Saves the choices, and a model's opinions with their transcripts. Another window may have removed or replaced
    /// the investigation: if it holds any of the user's work, it is then added again. Gives its id from now on.
    qint64 update(qint64 id, const Investigation& investigation, const ViewState& view) const;
    void remove(qint64 id) const;
    /// Newest first.
    QList<SavedEntry> entries() const;
    Reopened open(qint64 id, const Task& task) const;
    /// Against the investigation of the same project that was made before it, if there is one.
    std::optional<RunChanges> changesIn(qint64 id) const;

private:
    QString m_path;
};

} // namespace faultline
