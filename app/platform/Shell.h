#pragma once

#include "platform/Process.h"

namespace faultline {

/// Splits a command as the system's shell would, with quotes and variables, but runs nothing. Throws an Error if it
/// cannot.
QStringList splitCommand(const QString& command);

struct ParsedCommand {
    /// Those that are set in front of the program.
    QMap<QString, QString> variables;
    QStringList words;
};

ParsedCommand parseCommand(const QString& command);
/// The reverse of `splitCommand`.
QString joinCommand(const QStringList& words);

/// The command that has the shell run `script`.
QStringList shellCommand(const QString& script);
/// Whether the shell says that it could not start the script's program.
bool shellCouldNotStart(const ProcessResult& ended);
/// Turns each placeholder, a key of `variables`, into its variable, quoted as its place needs. So the variable's value
/// is never read as shell syntax.
QString withVariables(const QString& script, const QMap<QString, QString>& variables);

} // namespace faultline
