#pragma once

#include <QStringList>

namespace faultline {

// What a file's path says, before it is read.

/// It is meant to be a report, so the user is told if it cannot be read as one.
bool hasNameOfReport(const QString& path);
/// It has such a name, or one that reports share with many other files. Those are passed over in silence.
bool hasNameWorthChecking(const QString& path);

/// What a report's path may say of the one test that it covers, the likeliest reading first.
QStringList testNamesIn(const QString& reportPath);

} // namespace faultline
