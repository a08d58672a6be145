#pragma once

#include <QString>

namespace faultline {

/// Text as one cell. What a spreadsheet would take for a formula gets a leading apostrophe.
QString csvCell(const QString& raw);

} // namespace faultline
