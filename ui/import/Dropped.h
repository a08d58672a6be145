#pragma once

#include "workflows/ImportInvestigation.h"

class QMimeData;

namespace faultline {

/// Sorts paths into a project and reports. A folder comes first as the project; without one, the project is the
/// nearest that holds the first report, or else `fallbackProject`.
ImportRequest requestFor(QStringList paths, const QString& fallbackProject);

/// The same for what was dropped or pasted: files, or a stack trace as text. Nothing if it is neither.
std::optional<ImportRequest> requestFor(const QMimeData& data, const QString& fallbackProject);

} // namespace faultline
