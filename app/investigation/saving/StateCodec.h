#pragma once

#include "investigation/Investigation.h"
#include "investigation/Notes.h"

namespace faultline {

/// Where the user was looking, and what they wrote down.
struct ViewState {
    Level level = Level::Method;
    Location location;
    Notes notes;
};

/// An investigation in the user's store, as one window last read or wrote it.
struct StoredAs {
    qint64 id = 0;
    QJsonObject state;
    QJsonObject findings;
};

struct OpenedInvestigation {
    /// No stage has run yet.
    Investigation investigation;
    ViewState view;
    /// Files that differ on disk. The investigation has them as they were.
    QStringList changedFiles;

    /// Its id is 0 unless it comes from the store.
    StoredAs storedAs;
};

// The keys are part of two stored formats: the user's store and the saved file.
QJsonObject encodeState(const Investigation& investigation, const ViewState& view);
std::pair<StageInputs, ViewState> decodeState(const QJsonObject& state);

/// The records, under keys such as "SET/review" for a model's opinion at a stage and "SET/pinpoint" for the clues.
/// Version 1 of both formats has only the present set's, with no "SET/".
QJsonObject encodeRecords(const Investigation& investigation);
void restoreRecords(const QJsonObject& findings, Investigation& investigation);

} // namespace faultline
