#pragma once

#include "cli/Command.h"
#include "memory/Entry.h"

namespace faultline {

/// The options that say what an entry says.
QList<QCommandLineOption> adviceOptions();
/// `advice` with what the options change.
Advice adviceFrom(const Invocation& invocation, Advice advice);

QJsonObject entryAsJson(const Entry& entry, const QStringList& flags = {});
QString entryAsLine(const Entry& entry);
/// As JSON or as a line for each, whichever --format asks for.
void printEntries(const QList<Entry>& entries, const Invocation& invocation);
QString entryAsText(const Entry& entry, const QStringList& flags);

} // namespace faultline
