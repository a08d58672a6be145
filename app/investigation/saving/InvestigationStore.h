#pragma once

#include "investigation/saving/RunChanges.h"
#include "investigation/saving/StateCodec.h"

#include <QDateTime>

namespace faultline {

struct StoredInvestigation {
    qint64 id = 0;
    QString projectFolder;
    QString firstFailure;
    QString summary;
    QDateTime updated;

    bool operator==(const StoredInvestigation&) const = default;
};

/// The user's investigations, in SQLite. Each call has its own connection, so any thread may make it, and
/// each change is one transaction. Errors name the store's file.
class InvestigationStore {
public:
    /// In the user's data folder.
    InvestigationStore();
    explicit InvestigationStore(QString path) : m_path(std::move(path)) {}

    /// Saves the evidence, and the source files parsed so far. Replaces an unedited twin, if there is one.
    /// `remark` follows the totals in its summary.
    StoredAs add(const Investigation& investigation, const Task& task, const ViewState& view = {},
                 const QString& remark = {}) const;
    /// Makes the latest one with the same evidence and source the newest of all. False if there is none.
    bool raiseTwinOf(const Investigation& investigation, const Task& task) const;
    /// Saves what has changed since `before` in the choices, the notes and the records, beside what another window has
    /// saved meanwhile. If that has removed or replaced the investigation, one with any of the user's work is added
    /// again.
    StoredAs update(const StoredAs& before, const Investigation& investigation, const ViewState& view) const;
    void remove(qint64 id) const;
    /// Newest first.
    QList<StoredInvestigation> entries() const;
    OpenedInvestigation open(qint64 id, const Task& task) const;
    /// Against the investigation of the same project that was made before it, if there is one.
    std::optional<RunChanges> changesIn(qint64 id) const;

private:
    QString m_path;
};

} // namespace faultline
