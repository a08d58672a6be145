#pragma once

#include <QStringList>

namespace faultline {

/// "X was not found", and how to get it.
QString missingProgram(const QString& program);

/// The cause of a tool's failure and the command that cures it, where the output shows a known one; else empty.
QString knownCause(const QStringList& command, const QString& output);

/// Why a step failed: a known cause, or else the lines of its output that matter most.
QString diagnose(const QStringList& command, const QString& output);

} // namespace faultline
