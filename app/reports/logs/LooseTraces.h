#pragma once

#include "evidence/TestCase.h"

#include <QStringList>

namespace faultline {

/// The stack traces in output that is no test tool's. Each is given once, however often it was printed.
QList<Failure> looseTracesIn(const QStringList& lines);

} // namespace faultline
