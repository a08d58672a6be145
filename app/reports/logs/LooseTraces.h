#pragma once

#include "evidence/TestCase.h"
#include "support/Task.h"

#include <QStringList>

namespace faultline {

/// The stack traces in output that is no test tool's. Each is given once, however often it was printed.
QList<Failure> looseTracesIn(const QStringList& lines, const Task& task);

} // namespace faultline
