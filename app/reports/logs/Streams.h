#pragma once

#include <QStringList>

#include "support/Task.h"

namespace faultline {

/// Separates the outputs that were written into one log, and removes what prefixes their lines.
/// There is no list of prefixes: whatever stands before a line that a tool is known to print is one.
QList<QStringList> streamsOf(const QStringList& lines, const Task& task);

} // namespace faultline
