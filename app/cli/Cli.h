#pragma once

#include <QStringList>
#include <QTextStream>

namespace faultline {

/// Runs faultline-cli with the arguments after the program's name, and returns its exit status.
int runCli(const QStringList& arguments, QTextStream& out, QTextStream& err);

} // namespace faultline
