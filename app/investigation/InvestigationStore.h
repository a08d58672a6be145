#pragma once

#include "investigation/Investigation.h"

#include <QDateTime>

namespace faultline {

struct SavedEntry {
    qint64 id = 0;
    QString projectFolder;
    QString firstFailure;
    QString summary;
    QDateTime updated;
};

/// Where the user was looking.
struct ViewState {
    Level level = Level::Method;
    Location location;
};

struct Reopened {
    /// No stage has run yet.
    Investigation investigation;
    ViewState view;
    /// Files that differ on disk. The investigation has them as they were.
    QStringList changedFiles;
};

/// The user's investigations, in SQLite. Each call has its own connection, so any thread may make it, and
/// each change is one transaction. Errors name the store's file.
class InvestigationStore {
public:
    /// In the user's data folder.
    InvestigationStore();
    explicit InvestigationStore(QString path) : m_path(std::move(path)) {}

    /// Saves the evidence, and the source files parsed so far. Replaces an unedited twin, if there is one.
    qint64 add(const Investigation& investigation, const Task& task) const;
    /// Saves the choices, and a model's opinions with their transcripts.
    void update(qint64 id, const Investigation& investigation, const ViewState& view) const;
    void remove(qint64 id) const;
    /// Newest first.
    QList<SavedEntry> entries() const;
    Reopened open(qint64 id, const Task& task) const;

private:
    QString m_path;
};

} // namespace faultline
