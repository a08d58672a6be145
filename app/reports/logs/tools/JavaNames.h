#pragma once

#include <QString>

namespace faultline {

/// The class with its package, if a frame of the trace gives that; otherwise the class as it is.
QString qualifiedByTrace(const QString& className, const QString& trace);

} // namespace faultline
