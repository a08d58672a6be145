#pragma once

#include "evidence/TestCase.h"

#include <QStringList>

namespace faultline {

/// The failure's chain of exceptions, in whichever language its text is. Never empty.
/// The members of an exception group follow it, each with its own frames.
Trace parseTrace(const Failure& failure);

/// A failure's text ends with what the test printed and logged, if the report has that. Likely secrets are masked
/// there.
QString withCapturedOutput(const QString& failureText, const QString& output);
QString capturedOutputIn(const QString& failureText);

/// Each gives no frames if the lines are not a trace in its language.
Trace parseJavaTrace(const QStringList& lines);
Trace parsePythonTrace(const QStringList& lines);
Trace parseGoTrace(const QStringList& lines);
Trace parseRustTrace(const QStringList& lines);
Trace parseDotNetTrace(const QStringList& lines);
Trace parseNodeTrace(const QStringList& lines);
Trace parseNativeTrace(const QStringList& lines);

/// The text of each member of the Python exception group in these lines, if there is one.
QStringList exceptionGroupMembers(const QStringList& lines);

} // namespace faultline
