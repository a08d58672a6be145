#pragma once

#include "investigation/saving/OpenedInvestigation.h"

namespace faultline {

struct ImportRequest {
    QString projectFolder;
    /// With none, and no pasted text, they are looked for in the project. A saved file among them is opened instead.
    QStringList reports;
    QString pastedText;
    /// The git revision from which on code counts as changed; empty for the last commit.
    QString since;
    bool usesMemory = true;
    EngineSettings settings;
    /// Otherwise a saved file keeps the engine that it was saved with.
    bool replacesSavedEngine = false;

    bool opensSavedFile() const;
};

struct ImportResult {
    OpenedInvestigation opened;
    /// Of git and of memory. Those of the reports are in the evidence.
    QStringList warnings;
};

/// Joins the reports to the project's source, its recent changes and its memory. No stage runs yet.
ImportResult importInvestigation(const ImportRequest& request, const Task& task);

} // namespace faultline
