#pragma once

#include "investigation/saving/SavePlan.h"

namespace faultline {

inline const QString savedFileExtension = QStringLiteral(".faultline");

/// Whether the path is that of a file which saveInvestigation wrote, by its name or its first bytes.
bool isSavedFile(const QString& path);

/// One file with the evidence, the listed source, the user's choices and notes, the memory entries in force and what a
/// model concluded. It has no model profile or key.
void saveInvestigation(const QString& path, const SavePlan& plan, const Task& task);

/// Both steps, where nobody looks at the plan between them. Git is then asked about each file only once.
OutgoingFiles planAndSave(const QString& path, Investigation investigation, ViewState view, bool keepsPrompts,
                          const Task& task);

/// The file may come from anyone. Its project is a folder of the user's data that holds only its memory entries, so
/// nothing in it leads to the user's own files. Throws an Error that names the file.
OpenedInvestigation openSavedFile(const QString& path, const Task& task);

} // namespace faultline
