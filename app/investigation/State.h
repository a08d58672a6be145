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

struct Reopened {
    /// No stage has run yet.
    Investigation investigation;
    ViewState view;
    /// Files that differ on disk. The investigation has them as they were.
    QStringList changedFiles;
    /// It comes from a saved file, with its own engine and whatever a model said then.
    bool isRestored = false;
};

// The keys are part of two stored formats: the user's store and the saved file.
QJsonObject encodeState(const Choices& choices, const ViewState& view);
std::pair<Choices, ViewState> decodeState(const QJsonObject& state);

/// What cannot be worked out again: a model's opinions by stage, and the clues as "pinpoint".
QJsonObject encodeFindings(const Investigation& investigation);
void restoreFindings(const QJsonObject& findings, Investigation& investigation);

} // namespace faultline
