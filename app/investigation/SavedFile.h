#pragma once

#include "investigation/State.h"

namespace faultline {

inline const QString savedFileExtension = QStringLiteral(".faultline");

/// Whether the path is that of a file which saveInvestigation wrote, by its name or its first bytes.
bool isSavedFile(const QString& path);

/// One file with the evidence, the source that was read, the user's choices and notes, the memory entries in force
/// and what a model concluded. It has no model profile, key or prompt. All stages must have run.
void saveInvestigation(const QString& path, const Investigation& investigation, const ViewState& view,
                       const Task& task);

/// The file may come from anyone. Its project is a folder of the user's data that holds only its memory entries, so
/// nothing in it leads to the user's own files. Throws an Error that names the file.
Reopened openSavedFile(const QString& path, const Task& task);

/// Whether a project's folder is such a stand-in.
bool isReceived(const QString& projectFolder);

} // namespace faultline
