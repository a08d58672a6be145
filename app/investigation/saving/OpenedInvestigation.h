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

} // namespace faultline
