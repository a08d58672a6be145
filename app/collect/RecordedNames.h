#pragma once

#include "evidence/TestCase.h"

namespace faultline {

/// A test's name as it is recorded: one line, with nothing that a report cannot hold.
QString cleanName(const QString& name);
/// The test's full name in that form.
QString recordedName(const TestCase& test);

/// Whether `name` is that of `test`, or of a subtest of it at any depth, as "TestSum/empty" is of "TestSum".
bool isTestOrSubtest(const QString& name, const QString& test);
/// The same in either direction. A tool may report a table's rows only while one of them fails, and otherwise the test
/// around them, so in another run each stands for the other.
bool standForEachOther(const QString& one, const QString& other);

/// For a tool that picks tests by a regular expression. Unlike QRegularExpression::escape it leaves letters and spaces
/// alone, as not every dialect allows a backslash before those.
QString escapedForPattern(QString name);

} // namespace faultline
